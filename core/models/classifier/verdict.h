#pragma once

#include "core/models/classifier/evidence.h"

namespace ks {

enum class Decider : std::uint8_t { Offline, LanguageModel, OfflineAfterFailure };

/// One step down the tree.
struct Choice
{
    const DecisionNode *node = nullptr;
    int child = 0;
    std::vector<double> probabilities; ///< By child.
    double forAnyone = 0;              ///< The chosen child's probability without the memory.
    ChildEvidence evidence;            ///< The chosen child's.
    Decider decider = Decider::Offline;
    QString said; ///< The language model's reason.
    /// Only where they were asked for, or a language model needed them.
    DecisionBrief brief;
    std::vector<Neighbour> neighbours;

    const DecisionNode &chosen() const { return node->children[child]; }
    QString reason() const;
};

struct Verdict
{
    std::vector<Choice> path;
    const DecisionNode *leaf = nullptr;
    double confidence = 1;
    bool unfamiliar = false; ///< Unlike all examples.
    int nearestClass = 0;    ///< What flat retrieval says, without a judge.

    /// 0 for "unsure".
    Id activity() const;
    /// The offline gate: other people's examples and the features agree with the result, without the memory's help.
    bool isClear() const;
    QString reason() const;
};

} // namespace ks
