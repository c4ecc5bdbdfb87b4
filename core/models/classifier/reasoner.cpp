// How a reasoner is fitted. descent.cpp has how it decides.

#include "core/models/classifier/reasoner.h"

#include "core/base/random.h"
#include "core/models/classifier/feature_choice.h"
#include <ranges>

namespace ks {

std::vector<int> balancedExamples(const Population &population, std::size_t count)
{
    // A class's examples are stored in random order.
    std::vector<std::pair<int, int>> ranked;
    std::map<int, int> seen;
    for (const Example &example : population.examples)
        ranked.emplace_back(seen[example.classIndex]++, int(ranked.size()));
    std::ranges::sort(ranked);
    std::vector<int> examples;
    for (const auto &[rank, example] : ranked | std::views::take(count))
        examples.push_back(example);
    std::ranges::sort(examples);
    return examples;
}

Reasoner::Reasoner(Classifier &classifier, ReasonerPlan plan, ChatClient *proposer, const Progress &progress)
    : m_classifier(classifier), m_plan(std::move(plan)),
      m_tree(buildDecisionTree(m_plan.ontology, m_plan.classes, m_plan.flat)), m_decisions(m_tree.decisions()),
      m_peopleOfClass(m_plan.classes.size())
{
    m_classifier.use(m_plan.sensors);
    for (const Example &example : population().examples)
        m_peopleOfClass[example.classIndex].insert(example.person);
    for (const ViewExamples &view : population().views) {
        auto &rows = m_rowsOfPerson.emplace_back();
        for (int row = 0; row < std::ssize(view.examples); ++row)
            rows[population().examples[view.examples[row]].person].push_back(row);
    }
    findUsualRanges();

    constexpr std::size_t calibrationWindows = 2400;
    const std::vector<int> examples = balancedExamples(population(), calibrationWindows);
    const std::vector<Query> queries = m_classifier.asStrangers(examples);
    Cases cases = gatherCases(examples, queries, progress.part(0, 0.5));

    const std::size_t views = population().views.size();
    for (DecisionNode *node : m_decisions) {
        node->views.resize(views);
        cases.try_emplace(node);
    }
    const auto fit = [&](std::size_t part) {
        fitView(*m_decisions[part / views], part % views, cases.at(m_decisions[part / views]), proposer,
                progress.part(0.5, 1).step(part, m_decisions.size() * views));
    };
    if (proposer == nullptr)
        inParallel(m_decisions.size() * views, fit);
    for (std::size_t part = 0; proposer != nullptr && part < m_decisions.size() * views; ++part)
        fit(part);

    inParallel(m_decisions.size(), [&](std::size_t index) {
        DecisionNode &node = *m_decisions[index];
        for (JudgedCase &known : cases.at(&node))
            addFeatureFits(node, queries[std::ranges::lower_bound(examples, known.example) - examples.begin()],
                           foldOf(known.example), nullptr, {}, known.evidence);
        fitJudge(node, cases.at(&node));
        if (m_plan.settings.contains(node.activity) && !m_plan.settings.at(node.activity).instruction.isEmpty())
            node.instruction = m_plan.settings.at(node.activity).instruction;
    });
}

int Reasoner::foldOf(int example) const
{
    return population().foldOf(population().examples[example].person);
}

void Reasoner::hideOwnPerson(int example, const Similarities &similarities) const
{
    const Example &own = population().examples[example];
    // Where nobody else has shown the activity, only the windows that share its signal are hidden.
    const bool alone = m_peopleOfClass[own.classIndex].size() == 1;
    for (std::size_t view = 0; view < similarities.size(); ++view) {
        if (similarities[view].empty())
            continue;
        for (const int row : m_rowsOfPerson[view].at(own.person)) {
            const Example &other = population().examples[population().views[view].examples[row]];
            if (!alone || (other.recording == own.recording && other.span.overlaps(own.span)))
                similarities[view][row] = -std::numeric_limits<float>::infinity();
        }
    }
}

Reasoner::Cases Reasoner::gatherCases(std::span<const int> examples, std::span<const Query> queries,
                                      const Progress &progress)
{
    std::vector<std::vector<std::pair<const DecisionNode *, JudgedCase>>> paths(examples.size());
    m_classifier.compare(queries, [&](std::size_t first, const std::vector<Similarities> &similarities) {
        progress.report(double(first) / double(queries.size()));
        inParallel(similarities.size(), [&](std::size_t index) {
            const int example = examples[first + index];
            const int truth = population().examples[example].classIndex;
            hideOwnPerson(example, similarities[index]);
            Inquiry inquiry(population(), queries[first + index], similarities[index], nullptr, -1);
            for (const DecisionNode *node = &m_tree; !node->children.empty();
                 node = &node->children[node->childOf(truth)])
                paths[first + index].emplace_back(node,
                                                  JudgedCase{example, inquiry.retrieve(*node), node->childOf(truth)});
        });
    });

    Cases cases;
    // With few people, the examples lie closer to each other than a new person's windows will.
    std::vector<float> distances{logDistanceOf(0.7F)};
    for (auto &path : paths) {
        if (!path.empty())
            distances.push_back(nearestLogDistance(path.front().second.evidence));
        for (auto &[node, known] : path)
            cases[node].push_back(std::move(known));
    }
    const float least = distances.front();
    std::ranges::sort(distances);
    m_farthestFamiliar = std::max(least, distances[distances.size() * 995 / 1000]) + std::log(1.4F);
    return cases;
}

std::vector<int> Reasoner::usableFeatures(std::size_t view) const
{
    const bool withoutGyroscope =
        m_plan.sensors == Sensors::Accelerometer && card().inputs.views[view].hasAccelerometer();
    std::vector<int> usable;
    for (int feature = 0; const QString &name : population().views[view].featureNames) {
        if (!withoutGyroscope || !WindowFeatures::needsGyroscope(name))
            usable.push_back(feature);
        ++feature;
    }
    return usable;
}

void Reasoner::fitView(DecisionNode &node, std::size_t view, const std::vector<JudgedCase> &cases, ChatClient *proposer,
                       const Progress &progress) const
{
    const ViewExamples &examples = population().views[view];
    FeatureNeed need{population(), node, view, usableFeatures(view)};
    for (const auto &[example, evidence, rightChild] : cases) {
        const auto row = std::ranges::lower_bound(examples.examples, example);
        if (row != examples.examples.end() && *row == example &&
            std::ranges::max_element(evidence, {}, &ChildEvidence::vote) - evidence.begin() != rightChild)
            need.hardRows.push_back(int(row - examples.examples.begin()));
    }
    Random(0).shuffle(need.hardRows);

    NodeView &own = node.views[view];
    QStringList unusable;
    if (const auto settings = m_plan.settings.find(node.activity);
        settings != m_plan.settings.end() && settings->second.features.contains(examples.name))
        own.features = lookUpFeatures(need, settings->second.features.at(examples.name), unusable);
    if (own.features.empty() && proposer != nullptr) {
        own = chooseFeatures(need, languageModelProposer(need, *proposer, progress));
        node.instruction = own.rounds.empty() ? node.instruction : own.rounds.back().instruction;
    }
    const bool searched = own.features.empty();
    if (searched)
        own = chooseFeatures(need, librarySearch(need));
    for (int fold = -1; !own.features.empty() && fold < population().folds; ++fold) {
        // Features picked with a person's help would flatter that person's windows, and win too much weight.
        std::vector<int> features = searched && fold >= 0 ? rankFeatures(need, fold) : own.features;
        features.resize(own.features.size());
        own.discriminants.emplace_back(population(), view, features, node.classes, fold);
    }
}

void Reasoner::findUsualRanges()
{
    // Three is the tilt of a loose mounting in m/s², and a factor of twenty on the compressed scale.
    constexpr float leastMargin = 3;
    for (std::size_t view = 0; view < population().views.size(); ++view) {
        const ViewExamples &examples = population().views[view];
        const int physical =
            WindowFeatures(card().inputs.views[view], card().inputs.rate, WindowFeatures::Scope::Physical).count();
        const auto values =
            Eigen::MatrixXf::Map(examples.features.data(), examples.featureNames.size(), std::ssize(examples.examples));
        auto &ranges = m_usualRanges.emplace_back();
        for (const int feature : usableFeatures(view)) {
            if (feature >= physical || examples.examples.empty())
                break;
            float low = values.row(feature).minCoeff();
            float high = values.row(feature).maxCoeff();
            if (card().inputs.views[view].mayBeMirrored())
                low = -(high = std::max(-low, high));
            const float margin = std::max((high - low) / 3, leastMargin);
            ranges.emplace_back(feature, low - margin, high + margin);
        }
    }
}

bool Reasoner::isUnfamiliar(const Query &query, const Evidence &atRoot) const
{
    const bool nearConfirmed = std::ranges::any_of(atRoot, [this](const ChildEvidence &child) {
        return logDistanceOf(1 - child.confirmedDistance.value_or(2)) < m_farthestFamiliar - 1;
    });
    bool outOfRange = false;
    for (std::size_t view = 0; view < query.views.size(); ++view) {
        const std::vector<float> &features = query.views[view].features;
        for (const auto &[feature, low, high] : m_usualRanges[view])
            outOfRange = outOfRange || (!features.empty() && (features[feature] < low || features[feature] > high));
    }
    return !nearConfirmed && (outOfRange || nearestLogDistance(atRoot) > m_farthestFamiliar);
}

std::vector<Query> Reasoner::embed(std::span<const WindowRequest> windows)
{
    m_classifier.use(m_plan.sensors);
    return m_classifier.embed(windows);
}

} // namespace ks
