#include "core/ml/activity/gait_axes.h"

#include <numbers>

namespace ks {
namespace {

using Eigen::Vector3f;

/// Returns the negative log-likelihood, for each unit of weight, that `bout` was walked in the orientation of
/// `reference`. It grows slowly past three deviations, since people also stoop or carry things while they walk.
float computeMismatchCost(const GaitBout &bout, const GaitBout &reference, BodyRegion region)
{
    const float angle = computeAngle(bout.upright, reference.upright);
    // A wristband turns around the forearm, which is the upright axis, so only a reversal moves that axis.
    if (region == BodyRegion::Wrist)
        return angle > 120 ? 6 : angle / 120;
    constexpr float deviation = 12;
    const float score = angle / deviation;
    return (score < 3 ? score * score / 2 : 3 + score / 2) + (1 - bout.forward.dot(reference.forward)) / 2;
}

/// Returns up to 64 bouts that represent the distinct orientations, by farthest-point sampling.
std::vector<GaitBout> selectCandidateOrientations(std::span<const GaitBout> bouts, BodyRegion region)
{
    constexpr std::size_t maxCandidateCount = 64;
    constexpr float minCost = 0.05F;
    std::vector<GaitBout> candidates;
    Eigen::ArrayXf costs = Eigen::ArrayXf::Constant(std::ssize(bouts), 1e6F);
    for (Eigen::Index farthest = 0; candidates.size() < maxCandidateCount && costs.maxCoeff(&farthest) > minCost;) {
        candidates.push_back(bouts[farthest]);
        costs[farthest] = 0;
        for (Eigen::Index index = 0; index < costs.size(); ++index)
            costs[index] = std::min(costs[index], computeMismatchCost(bouts[index], candidates.back(), region));
    }
    return candidates;
}

Vector3f orthonormalize(const Vector3f &vector, const Vector3f &axis)
{
    return (vector - vector.dot(axis) * axis).normalized();
}

} // namespace

float computeAngle(const Vector3f &first, const Vector3f &second)
{
    return std::acos(std::clamp(first.dot(second), -1.0F, 1.0F)) * 180 / std::numbers::pi_v<float>;
}

std::vector<GaitBout> findGaitBouts(std::span<const GaitFrame> frames)
{
    std::vector<GaitBout> bouts;
    for (const GaitFrame &frame : frames) {
        if (frame.gaitWeight == 0)
            continue;
        if (bouts.empty() || bouts.back().span.end < frame.span.start || bouts.back().span.length() >= 30 * second)
            bouts.push_back({frame.span, Vector3f::Zero(), Vector3f::Zero()});
        GaitBout &bout = bouts.back();
        bout.span.end = frame.span.end;
        bout.upright += frame.gaitWeight * Vector3f(frame.gravity.data());
        bout.forward += frame.gaitWeight * Vector3f(frame.forwardCue.data());
        bout.weight += frame.gaitWeight * float(toSeconds(frame.span.length())) / 10;
    }
    std::erase_if(bouts, [](const GaitBout &bout) { return bout.span.length() < 3 * second; });
    for (GaitBout &bout : bouts) {
        bout.upright.normalize();
        bout.forward = orthonormalize(bout.forward, bout.upright);
    }
    return bouts;
}

std::vector<std::size_t> findOrientationChanges(std::span<const GaitBout> bouts, const Intervals &removals,
                                                BodyRegion region)
{
    constexpr float changePenalty = 15;
    constexpr float changePenaltyAfterRemoval = 3;
    if (bouts.empty())
        return {};
    const std::vector<GaitBout> candidates = selectCandidateOrientations(bouts, region);
    Eigen::ArrayXd costs = Eigen::ArrayXd::Zero(std::ssize(candidates));
    // For each candidate, the changes along the cheapest path that ends in it.
    std::vector<std::vector<std::size_t>> paths(candidates.size());
    for (std::size_t index = 0; index < bouts.size(); ++index) {
        const bool followsRemoval =
            index > 0 && !overlapping(removals, {bouts[index - 1].span.end, bouts[index].span.start}).empty();
        Eigen::Index cheapest = 0;
        const double changeCost =
            costs.minCoeff(&cheapest) + (followsRemoval ? changePenaltyAfterRemoval : changePenalty);
        for (Eigen::Index candidate = 0; candidate < costs.size(); ++candidate) {
            if (changeCost < costs[candidate]) {
                costs[candidate] = changeCost;
                paths[candidate] = paths[cheapest];
                paths[candidate].push_back(index);
            }
            costs[candidate] += bouts[index].weight * computeMismatchCost(bouts[index], candidates[candidate], region);
        }
    }
    return paths[std::ranges::min_element(costs) - costs.begin()];
}

void estimateAxes(std::span<const GaitBout> bouts, BodyRegion region, WearPeriod &period)
{
    if (bouts.empty())
        return;
    const float maxInlierAngle = region == BodyRegion::Wrist ? 45 : 25;
    const auto sumInliers = [&](const Vector3f &axis) {
        GaitBout sum{{}, Vector3f::Zero(), Vector3f::Zero()};
        for (const GaitBout &bout : bouts) {
            const float weight = computeAngle(bout.upright, axis) <= maxInlierAngle ? bout.weight : 0;
            sum = {{}, sum.upright + weight * bout.upright, sum.forward + weight * bout.forward, sum.weight + weight};
        }
        return sum;
    };
    GaitBout mode{{}, Vector3f::Zero(), Vector3f::Zero()};
    for (const GaitBout &candidate : selectCandidateOrientations(bouts, region))
        mode = std::max(mode, sumInliers(candidate.upright),
                        [](const GaitBout &left, const GaitBout &right) { return left.weight < right.weight; });
    mode = sumInliers(mode.upright.normalized());

    // Less than about six seconds may be a rhythmic movement in bed.
    if (mode.weight < 0.6F)
        return;
    period.source = AxisSource::Walking;
    Vector3f::Map(period.uprightAxis.data()) = mode.upright.normalized();
    Vector3f::Map(period.forwardAxis.data()) = orthonormalize(mode.forward, mode.upright.normalized());
    period.walkingDuration = lengthOf(spansOf(bouts));
}

} // namespace ks
