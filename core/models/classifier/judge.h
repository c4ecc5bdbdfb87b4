#pragma once

#include "core/models/classifier/evidence.h"

namespace ks {

/// A source person's window at one node of its true path.
struct JudgedCase
{
    int example = 0;
    Evidence evidence;
    int rightChild = 0;
};

/// Moves the node's weights to where its probabilities best predict the cases, which calibrates them.
void fitJudge(DecisionNode &node, const std::vector<JudgedCase> &cases);

/// The offline judge's probability for each child.
/// @{
Eigen::VectorXd weighForAnyone(const DecisionNode &node, const Evidence &evidence);
Eigen::VectorXd weighWithMemory(const DecisionNode &node, const Evidence &evidence);
/// @}

/// To the nearest child's examples.
float nearestLogDistance(const Evidence &evidence);

} // namespace ks
