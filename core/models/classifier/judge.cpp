#include "core/models/classifier/judge.h"

#include <Eigen/Cholesky>

namespace ks {
namespace {

/// A row a child, signed so that more is better.
Eigen::MatrixX3d termsOf(const Evidence &evidence)
{
    Eigen::MatrixX3d terms(evidence.size(), 3);
    for (Eigen::Index row = 0; const ChildEvidence &child : evidence)
        terms.row(row++) << std::log(child.vote + 0.02), -child.logDistance, child.featureFit;
    return terms;
}

Eigen::VectorXd softmaxOf(const Eigen::VectorXd &logits)
{
    const Eigen::VectorXd odds = (logits.array() - logits.maxCoeff()).exp();
    return odds / odds.sum();
}

/// A confirmed window nearby overrules a child that no person has confirmed.
void deferToConfirmed(Eigen::VectorXd &probabilities, const Evidence &evidence)
{
    Eigen::Index leader = 0;
    probabilities.maxCoeff(&leader);
    if (evidence[leader].confirmedDistance)
        return;
    const auto distance = [](const ChildEvidence &child) { return child.confirmedDistance.value_or(2); };
    const auto nearest = std::ranges::min_element(evidence, {}, distance);
    const double advantage = nearestLogDistance(evidence) - logDistanceOf(1 - distance(*nearest));
    // One that lies among other activities' examples is a correction, and reaches further.
    const double reach = nearest->vote < 0.05 ? 0.6 : -0.4;
    const double share = 0.95 * std::clamp(4 * (advantage + reach) + 0.5, 0.0, 1.0);
    probabilities *= 1 - share;
    probabilities[nearest - evidence.begin()] += share;
}

} // namespace

void fitJudge(DecisionNode &node, const std::vector<JudgedCase> &cases)
{
    // Damped Newton steps. The prior keeps the weights finite where the cases are perfectly separable.
    constexpr double prior = 5;
    constexpr int iterations = 20;
    std::vector<Eigen::MatrixX3d> allTerms;
    for (const JudgedCase &known : cases)
        allTerms.push_back(termsOf(known.evidence));
    const Eigen::Vector3d expected(node.weights.data());
    Eigen::Vector3d fitted = Eigen::Vector3d::Zero();
    for (int iteration = 0; iteration < iterations; ++iteration) {
        Eigen::Vector3d gradient = prior * (expected - fitted);
        Eigen::Matrix3d curvature = prior * Eigen::Matrix3d::Identity();
        for (std::size_t index = 0; const Eigen::MatrixX3d &terms : allTerms) {
            const Eigen::VectorXd probabilities = softmaxOf(terms * fitted);
            const Eigen::MatrixX3d centred = terms.rowwise() - probabilities.transpose() * terms;
            gradient += centred.row(cases[index++].rightChild);
            curvature += centred.transpose() * probabilities.asDiagonal() * centred;
        }
        fitted += 0.6 * curvature.ldlt().solve(gradient);
    }
    // The cases come from few people, so they get only half the say.
    Eigen::Vector3d::Map(node.weights.data()) = (fitted.cwiseMax(0) + expected) / 2;
}

Eigen::VectorXd weighForAnyone(const DecisionNode &node, const Evidence &evidence)
{
    return softmaxOf(termsOf(evidence) * Eigen::Vector3d(node.weights.data()));
}

Eigen::VectorXd weighWithMemory(const DecisionNode &node, const Evidence &evidence)
{
    constexpr double memoryWeight = 0.45;
    Eigen::VectorXd logits = termsOf(evidence) * Eigen::Vector3d(node.weights.data());
    for (Eigen::Index row = 0; const ChildEvidence &child : evidence) {
        // A child without a confirmed window counts as one whose window is somewhat far.
        const double nearerThanOthers = child.logDistance - logDistanceOf(1 - child.confirmedDistance.value_or(2));
        logits[row++] += memoryWeight * (child.personalFit - child.featureFit) + std::max(nearerThanOthers, -0.5);
    }
    Eigen::VectorXd probabilities = softmaxOf(logits);
    deferToConfirmed(probabilities, evidence);
    return probabilities;
}

float nearestLogDistance(const Evidence &evidence)
{
    return std::ranges::min(evidence, {}, &ChildEvidence::logDistance).logDistance;
}

} // namespace ks
