#include "core/models/classifier/discriminant.h"

#include <Eigen/Eigenvalues>

namespace ks {
namespace {

/// Student's t, whose long tails keep one odd feature from deciding.
float logDensity(const Eigen::ArrayXf &offset, const Eigen::ArrayXf &variance)
{
    constexpr float freedom = 10;
    return -(freedom + float(offset.size())) / 2 * std::log1p((offset.square() / variance).sum() / freedom) -
           variance.log().sum() / 2;
}

template <class Value>
Eigen::VectorXf chosen(std::span<const Value> all, const std::vector<int> &features)
{
    return Eigen::VectorXf::NullaryExpr(std::ssize(features),
                                        [&](Eigen::Index index) { return float(all[features[index]]); });
}

} // namespace

struct Discriminant::Moments
{
    Eigen::MatrixXd means;
    Eigen::MatrixXd total;
    Eigen::MatrixXd between;
    /// By person, then by class: their mean less the class's.
    std::map<int, std::map<int, Eigen::VectorXd>> offsets;
};

Discriminant::Discriminant(const Population &population, std::size_t view, std::vector<int> features,
                           const std::vector<int> &classes, int withoutFold)
    : m_view(view), m_features(std::move(features)), m_classes(classes)
{
    const ViewExamples &examples = population.views[view];
    const Eigen::Index size = std::ssize(m_features);
    const int classCount = int(examples.classStart.size()) - 1;
    const auto personOf = [&](int row) { return population.examples[examples.examples[row]].person; };
    Moments moments{Eigen::MatrixXd::Zero(size, classCount), Eigen::MatrixXd::Zero(size, size),
                    Eigen::MatrixXd::Zero(size, size)};
    double count = 0;
    for (int member = 0; member < classCount; ++member) {
        const std::vector<int> rows = population.rowsOf(view, member, withoutFold);
        m_known.push_back(!rows.empty());
        if (rows.empty())
            continue;
        Eigen::MatrixXd values(size, std::ssize(rows));
        for (Eigen::Index column = 0; column < values.cols(); ++column)
            values.col(column) = chosen(examples.featuresOf(rows[column]), m_features).cast<double>();
        moments.means.col(member) = values.rowwise().mean();
        values.colwise() -= moments.means.col(member);

        std::map<int, std::vector<Eigen::Index>> byPerson;
        for (Eigen::Index column = 0; column < values.cols(); ++column)
            byPerson[personOf(rows[column])].push_back(column);
        const double inNode = std::ranges::count(classes, member) > 0 ? 1 : 0;
        for (const auto &[person, columns] : byPerson) {
            const Eigen::VectorXd &offset = moments.offsets[person][member] =
                values(Eigen::all, columns).rowwise().mean();
            moments.between += inNode * double(columns.size()) * offset * offset.transpose();
        }
        if (inNode > 0)
            moments.total += values * values.transpose();
        count += inNode * double(rows.size());
    }

    constexpr double ridge = 1.05;
    moments.total /= std::max(count, 1.0);
    moments.total.diagonal() = moments.total.diagonal().array() * ridge + 1e-6;
    const Eigen::GeneralizedSelfAdjointEigenSolver<Eigen::MatrixXd> axes(moments.between / std::max(count, 1.0),
                                                                         moments.total);
    m_projection = axes.eigenvectors().transpose().cast<float>();
    m_means = (axes.eigenvectors().transpose() * moments.means).cast<float>();
    m_between = axes.eigenvalues().array().cast<float>().max(0.05F).min(0.9F);
    learnCarryOver(moments);
}

void Discriminant::learnCarryOver(const Moments &moments)
{
    Eigen::ArrayXf products = Eigen::ArrayXf::Zero(m_between.size());
    Eigen::ArrayXf squares = products + 1e-6F;
    for (const auto &[person, offsets] : moments.offsets) {
        Eigen::VectorXd sum = Eigen::VectorXd::Zero(m_between.size());
        for (const auto &[member, offset] : offsets)
            sum += offset;
        for (const auto &[member, offset] : offsets) {
            if (offsets.size() < 2 || std::ranges::count(m_classes, member) == 0)
                continue;
            const Eigen::ArrayXf elsewhere = m_projection * ((sum - offset) / double(offsets.size() - 1)).cast<float>();
            products += elsewhere * (m_projection * offset.cast<float>()).array();
            squares += elsewhere.square();
        }
    }
    m_carryOver = (products / squares).max(0).min(1);
}

Discriminant::Fit Discriminant::fit(std::span<const float> features, const PersonalMemory *memory,
                                    const std::vector<const Recollection *> &unheard) const
{
    const Eigen::ArrayXf position = m_projection * chosen(features, m_features);
    Eigen::MatrixXf own = Eigen::MatrixXf::Zero(m_means.rows(), m_means.cols());
    Eigen::ArrayXf weights = Eigen::ArrayXf::Zero(m_means.cols());
    Eigen::ArrayXf shift = Eigen::ArrayXf::Zero(position.size());
    for (int member = 0; memory != nullptr && member < m_means.cols(); ++member) {
        const auto summary = memory->summaries().find({m_view, member});
        if (summary == memory->summaries().end() || !m_known[member])
            continue;
        Eigen::VectorXf sums = chosen(std::span(summary->second.featureSums), m_features);
        auto weight = float(summary->second.weight);
        for (const Recollection *episode : unheard) {
            const std::vector<float> &values = episode->window.views[m_view].features;
            if (episode->classIndex == member && !values.empty()) {
                sums -= float(PersonalMemory::weightOf(*episode)) * chosen(std::span(values), m_features);
                weight -= float(PersonalMemory::weightOf(*episode));
            }
        }
        if (weight < 0.01F)
            continue;
        weights[member] = weight;
        own.col(member) = m_projection * (sums / weight);
        shift += m_carryOver * (own.col(member) - m_means.col(member)).array() / float(m_means.cols());
    }

    constexpr float noFit = -1e4F;
    // One person's windows are not independent, so many count as no more than a few.
    constexpr float mostWeight = 3;
    // A person does not always do a thing in the way that is remembered.
    constexpr float sameWay = 0.8F;
    const Eigen::ArrayXf ones = Eigen::ArrayXf::Ones(position.size());
    Fit result{Eigen::ArrayXf::Constant(m_means.cols(), noFit), Eigen::ArrayXf::Constant(m_means.cols(), noFit)};
    for (const int member : m_classes) {
        if (!m_known[member])
            continue;
        result.anyone[member] = result.thisPerson[member] = logDensity(position - m_means.col(member).array(), ones);
        if ((weights == 0).all())
            continue;
        const Eigen::ArrayXf expected = m_means.col(member).array() + shift;
        const Eigen::ArrayXf evidence = std::min(weights[member], mostWeight) * m_between;
        const Eigen::ArrayXf trust = evidence / (evidence + 1 - m_between);
        const float usual = logDensity(position - expected, ones);
        const float personal =
            logDensity(position - expected - trust * (own.col(member).array() - expected), 1 - m_between * trust);
        const float higher = std::max(usual, personal);
        result.thisPerson[member] =
            higher + std::log(sameWay * std::exp(personal - higher) + (1 - sameWay) * std::exp(usual - higher));
    }
    return result;
}

} // namespace ks
