#pragma once

#include "core/models/classifier/decision_tree.h"
#include "core/models/classifier/retrieval.h"

namespace ks {

/// What speaks for one child of a node.
struct ChildEvidence
{
    float vote = 0;        ///< Its share of the fused neighbours' scores.
    float logDistance = 0; ///< To its nearest examples, averaged over the views. A distance is one less the cosine.
    float featureFit = 0;  ///< The log-probability that the node's features give it.
    float personalFit = 0; ///< The same, with the references moved by the person's memory.
    std::optional<float> confirmedDistance;
};

using Evidence = std::vector<ChildEvidence>;

/// Keeps the logarithm finite for a twin.
float logDistanceOf(float similarity);

/// Gathers the evidence about one window, node by node. All that it refers to must outlive it.
class Inquiry
{
public:
    /// `strangerFold` is the fold of a source person's window, or else -1.
    Inquiry(const Population &population, const Query &query, const Similarities &similarities,
            const PersonalMemory *memory, int strangerFold);

    /// Retrieves at a node, and reports the votes and distances.
    Evidence retrieve(const DecisionNode &node);
    /// That, with the node's features and the memory.
    Evidence gather(const DecisionNode &node);
    /// Those of the last retrieval, best first.
    const std::vector<Neighbour> &neighbours() const { return m_neighbours; }
    /// The class with the most votes in the last retrieval.
    int leadingClass() const;

    /// The evidence of the last retrieval in words and numbers, with a report on the node's first features.
    DecisionBrief brief(const DecisionNode &node, const Evidence &evidence, std::size_t mostFeatures) const;

private:
    static constexpr std::size_t nearestCounted = 10;
    using Nearest = std::array<float, nearestCounted>;

    FeatureReading reading(std::size_t view, int feature, const DecisionNode &child) const;

    const Population &m_population;
    const Query &m_query;
    const Similarities &m_similarities;
    const PersonalMemory *m_memory;
    int m_strangerFold;
    std::vector<const Recollection *> m_unheard;
    std::vector<PersonalMemory::Match> m_confirmed;
    /// By view and class: the highest similarities, descending.
    std::vector<std::vector<Nearest>> m_nearest;
    std::vector<Neighbour> m_neighbours;
};

/// Adds what the node's features say of a window, for anyone and for the memory's person.
void addFeatureFits(const DecisionNode &node, const Query &query, int strangerFold, const PersonalMemory *memory,
                    const std::vector<const Recollection *> &unheard, Evidence &evidence);

} // namespace ks
