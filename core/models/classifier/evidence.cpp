#include "core/models/classifier/evidence.h"

#include "core/signal/features.h"

namespace ks {
namespace {

/// Below every cosine.
constexpr float noSimilarity = -2;

/// The log-probability of each child, from the log-likelihoods of the classes.
Eigen::ArrayXf childFits(const DecisionNode &node, const Eigen::ArrayXf &byClass)
{
    constexpr float least = 6e-6F;
    const float highest = byClass(node.classes).maxCoeff();
    Eigen::ArrayXf odds(std::ssize(node.children));
    for (Eigen::Index child = 0; child < odds.size(); ++child)
        odds[child] = (byClass(node.children[child].classes) - highest).exp().sum();
    return (odds / odds.sum()).max(least).log();
}

void raise(std::optional<double> &highest, double value)
{
    highest = std::max(highest.value_or(value), value);
}

} // namespace

float logDistanceOf(float similarity)
{
    return std::log(std::max(1 - similarity, 0.0F) + 0.005F);
}

Inquiry::Inquiry(const Population &population, const Query &query, const Similarities &similarities,
                 const PersonalMemory *memory, int strangerFold)
    : m_population(population), m_query(query), m_similarities(similarities), m_memory(memory),
      m_strangerFold(strangerFold), m_nearest(similarities.size())
{
    if (memory != nullptr) {
        m_unheard = memory->overlapping(query);
        m_confirmed = memory->recall(query, true);
    }
    for (std::size_t view = 0; view < similarities.size(); ++view) {
        const std::vector<int> &starts = population.views[view].classStart;
        for (std::size_t member = 0; !similarities[view].empty() && member + 1 < starts.size(); ++member) {
            Nearest &nearest = m_nearest[view].emplace_back();
            nearest.fill(noSimilarity);
            for (const float similarity :
                 similarities[view].subspan(starts[member], starts[member + 1] - starts[member])) {
                if (similarity <= nearest.back())
                    continue;
                std::size_t place = nearest.size() - 1;
                for (; place > 0 && nearest[place - 1] < similarity; --place)
                    nearest[place] = nearest[place - 1];
                nearest[place] = similarity;
            }
        }
    }
}

Evidence Inquiry::retrieve(const DecisionNode &node)
{
    Evidence evidence(node.children.size());
    std::vector<std::vector<Hit>> hitsByView(m_nearest.size());
    const auto viewsUsed = float(std::ranges::count_if(m_nearest, [](const auto &view) { return !view.empty(); }));
    std::vector<float> pooled;
    for (std::size_t view = 0; view < m_nearest.size(); ++view) {
        if (m_nearest[view].empty())
            continue;
        hitsByView[view] = retrieveMasked(m_population.views[view], m_similarities[view], node.classes);
        for (std::size_t child = 0; child < evidence.size(); ++child) {
            pooled.clear();
            for (const int member : node.children[child].classes)
                std::ranges::copy_if(m_nearest[view][member], std::back_inserter(pooled),
                                     [](float similarity) { return similarity > noSimilarity; });
            const auto counted = std::min(std::ssize(pooled), std::ptrdiff_t(nearestCounted));
            std::ranges::nth_element(pooled, pooled.begin() + counted, std::greater());
            evidence[child].logDistance +=
                logDistanceOf(counted == 0 ? -1
                                           : std::reduce(pooled.begin(), pooled.begin() + counted) / float(counted)) /
                viewsUsed;
        }
    }

    m_neighbours = fuseRanks(m_population, hitsByView);
    float total = 0;
    for (const Neighbour &neighbour : m_neighbours)
        total += neighbour.score;
    for (const Neighbour &neighbour : m_neighbours)
        evidence[node.childOf(m_population.examples[neighbour.example].classIndex)].vote += neighbour.score / total;
    return evidence;
}

Evidence Inquiry::gather(const DecisionNode &node)
{
    Evidence evidence = retrieve(node);
    addFeatureFits(node, m_query, m_strangerFold, m_memory, m_unheard, evidence);
    for (const auto &[episode, similarity] : m_confirmed) {
        if (const int child = node.childOf(episode->classIndex); child >= 0)
            evidence[child].confirmedDistance = std::min(evidence[child].confirmedDistance.value_or(2), 1 - similarity);
    }
    return evidence;
}

int Inquiry::leadingClass() const
{
    std::map<int, float> votes{{0, 0}};
    for (const Neighbour &neighbour : m_neighbours)
        votes[m_population.examples[neighbour.example].classIndex] += neighbour.score;
    return std::ranges::max_element(votes, {}, [](const auto &entry) { return entry.second; })->first;
}

DecisionBrief Inquiry::brief(const DecisionNode &node, const Evidence &evidence, std::size_t mostFeatures) const
{
    DecisionBrief decision{node.instruction};
    for (std::size_t child = 0; child < evidence.size(); ++child) {
        const DecisionNode &below = node.children[child];
        OptionBrief &option = decision.options.emplace_back(OptionBrief{
            below.name, below.leafNames(), evidence[child].vote, 1 - std::exp(evidence[child].logDistance)});
        // Each view's best feature, then each view's second best.
        for (std::size_t rank = 0; rank < mostFeatures; ++rank) {
            for (std::size_t view = 0; view < node.views.size() && option.report.size() < mostFeatures; ++view) {
                if (rank < node.views[view].features.size() && !m_nearest[view].empty())
                    option.report.push_back(reading(view, node.views[view].features[rank], below));
            }
        }
    }
    for (const auto &[episode, similarity] :
         m_memory != nullptr ? m_memory->recall(m_query, false) : std::vector<PersonalMemory::Match>()) {
        const int child = node.childOf(episode->classIndex);
        if (child >= 0 && episode->confirmed)
            raise(decision.options[child].confirmedSimilarity, similarity);
        else if (child >= 0 && evidence[child].vote > 0)
            raise(decision.options[child].rememberedSimilarity, similarity);
    }
    return decision;
}

FeatureReading Inquiry::reading(std::size_t view, int feature, const DecisionNode &child) const
{
    constexpr std::size_t references = 30;
    const ViewExamples &examples = m_population.views[view];
    const auto inUnits = [&](std::span<const float> all) {
        return WindowFeatures::expanded(all[feature], examples.knees[feature]);
    };
    const std::vector<Hit> hits = retrieveMasked(examples, m_similarities[view], child.classes, references);
    const Eigen::ArrayXd values = Eigen::ArrayXd::NullaryExpr(
        std::ssize(hits), [&](Eigen::Index hit) { return inUnits(examples.featuresOf(hits[hit].row)); });
    const double mean = hits.empty() ? 0 : values.mean();
    const QString &name = examples.featureNames[feature];
    return {m_nearest.size() > 1 ? fill("%1: %2", examples.name, name) : name, inUnits(m_query.views[view].features),
            mean, (hits.empty() ? 0 : std::sqrt((values - mean).square().mean())) + 1e-6};
}

void addFeatureFits(const DecisionNode &node, const Query &query, int strangerFold, const PersonalMemory *memory,
                    const std::vector<const Recollection *> &unheard, Evidence &evidence)
{
    Eigen::ArrayXXf sums = Eigen::ArrayXXf::Zero(std::ssize(evidence), 2);
    float viewsUsed = 0;
    for (std::size_t view = 0; view < node.views.size(); ++view) {
        if (node.views[view].discriminants.empty() || query.views[view].features.empty())
            continue;
        const Discriminant::Fit fit =
            node.views[view].discriminants.at(strangerFold + 1).fit(query.views[view].features, memory, unheard);
        sums.col(0) += childFits(node, fit.anyone);
        sums.col(1) += childFits(node, fit.thisPerson);
        viewsUsed += 1;
    }
    for (Eigen::Index child = 0; viewsUsed > 0 && child < sums.rows(); ++child) {
        evidence[child].featureFit = sums(child, 0) / viewsUsed;
        evidence[child].personalFit = sums(child, 1) / viewsUsed;
    }
}

} // namespace ks
