#pragma once

#include "core/models/classifier/decision_tree.h"

namespace ks {

/// One node's need for features, in one view.
struct FeatureNeed
{
    const Population &population;
    const DecisionNode &node;
    std::size_t view = 0;
    std::vector<int> usable;   ///< The features that the sensors at hand can give.
    std::vector<int> hardRows; ///< Examples that retrieval alone sends to the wrong child.
};

/// Names the features of the next round, given the earlier ones. None means that it has failed.
using Proposer = std::function<std::optional<FeatureRound>(const std::vector<FeatureRound> &)>;

/// Forward selection by the Mahalanobis distances between classes of different children, without a fold's people if
/// that is not negative. A pair counts less the further apart it already is.
std::vector<int> rankFeatures(const FeatureNeed &need, int withoutFold);

/// Adds, a few each round, the features that most separate the children given those already taken.
Proposer librarySearch(const FeatureNeed &need);
Proposer languageModelProposer(const FeatureNeed &need, ChatClient &client, const Progress &progress);

/// Algorithm 1 of OntoAR-HAR: up to five rounds of proposing, looking the names up in the library, and trying them on
/// the hard examples. A proposal is only ever a list of names.
NodeView chooseFeatures(const FeatureNeed &need, const Proposer &propose);

/// The positions of those names that the need can use; the others go to `unknown`.
std::vector<int> lookUpFeatures(const FeatureNeed &need, const QStringList &names, QStringList &unknown);

} // namespace ks
