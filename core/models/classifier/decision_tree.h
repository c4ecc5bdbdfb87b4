#pragma once

#include "core/llm/questions.h"
#include "core/models/classifier/discriminant.h"

namespace ks {

/// What a node measures in one view.
struct NodeView
{
    std::vector<int> features;
    std::vector<FeatureRound> rounds; ///< How they were chosen; none if a user chose them.
    /// From all people, then without each fold's. None without features.
    std::vector<Discriminant> discriminants;
};

struct DecisionNode
{
    Id activity = 0; ///< In the study's present ontology; 0 at the root, and for one that the study no longer has.
    QString name;
    std::vector<int> classes;
    std::vector<DecisionNode> children;

    QString instruction;
    std::vector<NodeView> views;
    /// The offline judge's, for the votes, the distances and the features.
    std::array<double, 3> weights{0.4, 1.3, 0.15};

    /// The position of the child that holds the class, or -1.
    int childOf(int classIndex) const;
    const DecisionNode &leafOf(int classIndex) const;
    QStringList leafNames() const;
    /// Itself and all below it that have children, parents first.
    std::vector<DecisionNode *> decisions();
};

/// The study's present ontology cut down to a model's classes, so that an edit of the tree needs no retraining.
/// `classes` have their present ids, so merged ones share a leaf. Groups with one member fall away; an activity that
/// has others below it competes with them; one that the study no longer has hangs from the root.
DecisionNode buildDecisionTree(const Ontology &ontology, const std::vector<Activity> &classes, bool flat);

} // namespace ks
