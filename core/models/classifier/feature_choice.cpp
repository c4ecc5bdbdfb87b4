#include "core/models/classifier/feature_choice.h"

namespace ks {
namespace {

constexpr std::size_t mostRounds = 5;
constexpr int mostSearched = 30;

/// The node's classes that have examples in the view.
std::vector<int> presentClasses(const FeatureNeed &need)
{
    const std::vector<int> &starts = need.population.views[need.view].classStart;
    std::vector<int> classes = need.node.classes;
    std::erase_if(classes, [&](int member) { return starts[member] == starts[member + 1]; });
    return classes;
}

/// Some of a class's examples, a row each. They are stored in random order.
Eigen::MatrixXf sampleOf(const FeatureNeed &need, int member, int most, const std::vector<int> &features,
                         int withoutFold = -1)
{
    const ViewExamples &examples = need.population.views[need.view];
    std::vector<int> rows = need.population.rowsOf(need.view, member, withoutFold);
    rows.resize(std::min<std::size_t>(rows.size(), most));
    using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    return Rows::Map(examples.features.data(), std::ssize(examples.examples), examples.featureNames.size())(rows,
                                                                                                            features);
}

/// Sends each of the first hard examples to the class from which its features have the least mean standardised
/// distance.
void tryOnHardExamples(const FeatureNeed &need, const std::vector<int> &features, FeatureRound &round)
{
    const ViewExamples &examples = need.population.views[need.view];
    const std::size_t tried = std::min<std::size_t>(need.hardRows.size(), 20);
    if (tried == 0 || features.empty())
        return;
    std::vector<std::pair<float, int>> nearest(tried, {std::numeric_limits<float>::max(), 0});
    for (const int member : presentClasses(need)) {
        const Eigen::MatrixXf sample = sampleOf(need, member, 200, features);
        const Eigen::RowVectorXf mean = sample.colwise().mean();
        const Eigen::ArrayXf deviation = (sample.rowwise() - mean).array().square().colwise().mean().sqrt() + 1e-3F;
        for (std::size_t index = 0; index < tried; ++index) {
            const auto values =
                Eigen::ArrayXf::Map(examples.featuresOf(need.hardRows[index]).data(), examples.featureNames.size());
            nearest[index] = std::min(
                nearest[index], {((values(features) - mean.transpose().array()) / deviation).abs().mean(), member});
        }
    }
    for (std::size_t index = 0; index < tried; ++index) {
        const int right =
            need.node.childOf(need.population.examples[examples.examples[need.hardRows[index]]].classIndex);
        const int found = need.node.childOf(nearest[index].second);
        if (found != right)
            round.misses << fill("%1 taken for %2", need.node.children[right].name, need.node.children[found].name);
    }
    round.accuracy = 1 - double(round.misses.size()) / double(tried);
    round.misses.removeDuplicates();
}

QStringList namesOf(const FeatureNeed &need, std::span<const int> features)
{
    QStringList names;
    for (const int feature : features)
        names << need.population.views[need.view].featureNames[feature];
    return names;
}

} // namespace

std::vector<int> rankFeatures(const FeatureNeed &need, int withoutFold)
{
    const std::vector<int> classes = presentClasses(need);
    const Eigen::Index width = std::ssize(need.usable);
    const int mostOfClass = 1600 / std::max(int(classes.size()), 1);
    Eigen::MatrixXf residuals(mostOfClass * std::ssize(classes), width);
    Eigen::Index rows = 0;
    std::vector<Eigen::RowVectorXf> means;
    std::vector<Eigen::RowVectorXf> differences;
    for (const int member : classes) {
        const Eigen::MatrixXf sample = sampleOf(need, member, mostOfClass, need.usable, withoutFold);
        const Eigen::RowVectorXf mean = sample.colwise().mean();
        residuals.middleRows(std::exchange(rows, rows + sample.rows()), sample.rows()) = sample.rowwise() - mean;
        for (std::size_t other = 0; other < means.size(); ++other) {
            if (need.node.childOf(classes[other]) != need.node.childOf(member))
                differences.emplace_back(mean - means[other]);
        }
        means.push_back(mean);
    }
    if (differences.empty())
        return {};

    residuals.conservativeResize(rows, width);
    Eigen::MatrixXf apart(std::ssize(differences), width);
    for (Eigen::Index pair = 0; pair < apart.rows(); ++pair)
        apart.row(pair) = differences[pair];
    const Eigen::RowVectorXf scale = (residuals.colwise().squaredNorm().array() / float(rows) +
                                      5e-4F * apart.array().square().colwise().mean() + 1e-6F)
                                         .rsqrt();
    residuals *= scale.asDiagonal();
    apart *= scale.asDiagonal();

    constexpr float ridge = 0.05F;
    Eigen::ArrayXf variances = residuals.colwise().squaredNorm().array() / float(rows) + ridge;
    Eigen::ArrayXf distances = Eigen::ArrayXf::Zero(apart.rows());
    Eigen::MatrixXf factors = Eigen::MatrixXf::Zero(width, mostSearched);
    Eigen::ArrayXf taken = Eigen::ArrayXf::Zero(width);
    std::vector<int> ranked;
    for (int step = 0; step < std::min<Eigen::Index>(mostSearched, width); ++step) {
        // Relative to the nearest pair, so that the overlaps stay within a float's range.
        const Eigen::ArrayXXf gained =
            (apart.array().square().rowwise() / variances.transpose()).colwise() + (distances - distances.minCoeff());
        Eigen::Index best = 0;
        ((gained / -8).max(-60).exp().colwise().sum().transpose() + taken).minCoeff(&best);
        ranked.push_back(need.usable[best]);
        taken[best] = 1e9F;

        // What this feature explains of the others no longer counts for them.
        const float deviation = std::sqrt(variances[best]);
        const Eigen::VectorXf separation = apart.col(best) / deviation;
        factors.col(step) =
            (residuals.transpose() * residuals.col(best) / float(rows) - factors * factors.row(best).transpose()) /
            deviation;
        distances += separation.array().square();
        apart -= separation * factors.col(step).transpose();
        variances = (variances - factors.col(step).array().square()).max(ridge);
    }
    return ranked;
}

Proposer librarySearch(const FeatureNeed &need)
{
    return [ranked = namesOf(need, rankFeatures(need, -1))](const std::vector<FeatureRound> &earlier) {
        return FeatureRound{ranked.mid(0, mostSearched - 3 * qsizetype(mostRounds - 1 - earlier.size()))};
    };
}

Proposer languageModelProposer(const FeatureNeed &need, ChatClient &client, const Progress &progress)
{
    return [&](const std::vector<FeatureRound> &earlier) -> std::optional<FeatureRound> {
        std::vector<QStringList> groups;
        std::ranges::transform(need.node.children, std::back_inserter(groups), &DecisionNode::leafNames);
        const Question question =
            featureQuestion(groups, need.population.views[need.view].name, namesOf(need, need.usable), earlier);
        const Json answer = client.ask({&question, 1}, progress).front();
        if (answer.is_null())
            return {};
        FeatureRound round{.instruction = answer["instruction"].get<QString>().left(500)};
        for (const Json &feature : answer["features"])
            round.features << fill("%1 %2", feature["series"].get<QString>(), feature["measure"].get<QString>());
        return round;
    };
}

NodeView chooseFeatures(const FeatureNeed &need, const Proposer &propose)
{
    NodeView view;
    while (view.rounds.size() < mostRounds) {
        std::optional<FeatureRound> round = propose(view.rounds);
        if (!round)
            break;
        QStringList unknown;
        const std::vector<int> features = lookUpFeatures(need, round->features, unknown);
        for (const QString &name : std::as_const(unknown))
            round->errors << fill("no such feature: %1", name);
        if (features.empty())
            round->errors << "no usable feature";
        else
            view.features = features;
        tryOnHardExamples(need, features, *round);
        view.rounds.push_back(*round);
        if (round->errors.isEmpty() && round->accuracy.value_or(1) > 0.8)
            break;
    }
    return view;
}

std::vector<int> lookUpFeatures(const FeatureNeed &need, const QStringList &names, QStringList &unknown)
{
    std::vector<int> features;
    for (const QString &name : names) {
        const int feature = int(need.population.views[need.view].featureNames.indexOf(name));
        if (!std::ranges::binary_search(need.usable, feature))
            unknown << name;
        else if (std::ranges::count(features, feature) == 0)
            features.push_back(feature);
    }
    return features;
}

} // namespace ks
