#include "core/ml/activity/wear_periods.h"

#include "core/ml/activity/gait_axes.h"

#include <ranges>
#include <set>

namespace ks {
namespace {

/// Axes that differ by less, in degrees, give the same postures.
constexpr float minTurnAngle = 25;

Eigen::Vector3f getUprightAxis(const WearPeriod &period)
{
    return Eigen::Vector3f(period.uprightAxis.data());
}

Eigen::Vector3f getGravityDirection(const GaitFrame &frame)
{
    return Eigen::Vector3f(frame.gravity.data()).normalized();
}

/// Returns the likeliest time in `range` at which the sensor was turned from the axis of `earlier` to that of `later`.
/// Gravity jumps there, and the body is seldom upside down and often upright on both sides of it.
Micros locateTurn(const std::vector<GaitFrame> &allFrames, Interval range, const WearPeriod &earlier,
                  const WearPeriod &later)
{
    const auto computeImplausibility = [](float tilt) {
        if (tilt > 125)
            return 1.0;
        return tilt > minTurnAngle ? 0.1 : 0.0;
    };
    const float turnAngle = std::max(computeAngle(getUprightAxis(earlier), getUprightAxis(later)), 1.0F);
    const std::span<const GaitFrame> frames = overlapping(allFrames, range);
    Micros turnTime = range.centre();
    double minCost = std::numeric_limits<double>::infinity();
    double cumulativeCost = 0;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        const Eigen::Vector3f previous = getGravityDirection(frames[index - 1]);
        cumulativeCost += computeImplausibility(computeAngle(previous, getUprightAxis(earlier))) -
                          computeImplausibility(computeAngle(previous, getUprightAxis(later)));
        const float jump = computeAngle(previous, getGravityDirection(frames[std::min(index + 1, frames.size() - 1)]));
        if (const double cost = cumulativeCost - 5 * std::min(jump / turnAngle, 1.0F); cost < minCost) {
            minCost = cost;
            turnTime = frames[index].span.start;
        }
    }
    return turnTime;
}

/// Returns the starts of the periods in `section`, whose gait is `bouts`. Time that removals separate from all
/// walking, or from the walking of two different orientations, becomes a period of its own.
std::vector<Micros> findPeriodStarts(const std::vector<GaitFrame> &frames, std::span<const GaitBout> bouts,
                                     Interval section, const Intervals &removals, BodyRegion region)
{
    std::vector<Micros> starts{section.start};
    if (bouts.empty()) {
        std::ranges::copy(overlapping(removals, section) | std::views::transform(&Interval::end),
                          std::back_inserter(starts));
        return starts;
    }
    if (const auto leading = overlapping(removals, {section.start, bouts.front().span.start}); !leading.empty())
        starts.push_back(leading.back().end);
    if (const auto trailing = overlapping(removals, {bouts.back().span.end, section.end}); !trailing.empty())
        starts.push_back(trailing.front().end);

    std::vector<std::size_t> changes = findOrientationChanges(bouts, removals, region);
    changes.insert(changes.begin(), 0);
    changes.push_back(bouts.size());
    std::vector<WearPeriod> orientations(changes.size() - 1);
    for (std::size_t index = 0; index < orientations.size(); ++index)
        estimateAxes(bouts.subspan(changes[index], changes[index + 1] - changes[index]), region, orientations[index]);
    for (std::size_t index = 1; index < orientations.size(); ++index) {
        const Interval before = bouts[changes[index] - 1].span;
        const Interval after = bouts[changes[index]].span;
        const auto between = overlapping(removals, {before.end, after.start});
        if (between.empty()) {
            starts.push_back(
                locateTurn(frames, {before.start + 1, after.end - 1}, orientations[index - 1], orientations[index]));
            continue;
        }
        starts.push_back(between.back().end);
        if (computeAngle(getUprightAxis(orientations[index - 1]), getUprightAxis(orientations[index])) > minTurnAngle)
            starts.push_back(between.front().end);
    }
    return starts;
}

/// Takes the upright axis from the marks of standing in `period`, unless the walking agrees with them. Without any
/// axis, marks of sitting serve at the trunk.
void applyPostureMarks(const std::vector<GaitFrame> &frames, const std::vector<OrientationMark> &marks,
                       BodyRegion region, WearPeriod &period)
{
    const auto computeMarkedDirection = [&](OrientationMarkKind kind) {
        Eigen::Vector3f sum = Eigen::Vector3f::Zero();
        for (const OrientationMark &mark : marks) {
            if (mark.kind != kind || !mark.span.overlaps(period.span))
                continue;
            for (const GaitFrame &frame : overlapping(frames, mark.span.clippedTo(period.span)))
                sum += getGravityDirection(frame);
        }
        return sum.normalized();
    };
    Eigen::Vector3f direction = computeMarkedDirection(OrientationMarkKind::Standing);
    if (direction.isZero() && region == BodyRegion::Trunk && period.source == AxisSource::None)
        direction = computeMarkedDirection(OrientationMarkKind::Sitting);
    if (direction.isZero() || computeAngle(direction, getUprightAxis(period)) <= minTurnAngle)
        return;
    period.source = AxisSource::Mark;
    Eigen::Vector3f::Map(period.uprightAxis.data()) = direction;
    period.forwardAxis = {};
}

/// People lean forward by different amounts in walking. This pitches the axes of `period` so that the standing just
/// before and after `bouts` leans back by closer to the typical angle.
void correctWalkingLean(const std::vector<GaitFrame> &frames, std::span<const GaitBout> bouts, WearPeriod &period)
{
    constexpr float typicalLean = 0.02F; // In radians, like the next.
    constexpr float maxLean = 0.25F;
    constexpr float maxIntensity = 0.05F;
    constexpr Micros reach = 6 * second;
    const Eigen::Vector3f upright = getUprightAxis(period);
    const Eigen::Vector3f forward(period.forwardAxis.data());
    std::vector<float> leans;
    for (const GaitBout &bout : bouts) {
        for (const GaitFrame &frame : overlapping(frames, {bout.span.start - reach, bout.span.end + reach})) {
            const Eigen::Vector3f direction = getGravityDirection(frame);
            if (frame.gaitWeight == 0 && frame.intensity < maxIntensity && (direction - upright).norm() < maxLean)
                leans.push_back(direction.dot(forward));
        }
    }
    if (leans.empty())
        return;
    const auto median = leans.begin() + std::ssize(leans) / 2;
    std::ranges::nth_element(leans, median);
    // The estimate is shrunk, most where it has few frames.
    const float pitch = 0.8F * (*median - typicalLean) * float(leans.size()) / float(leans.size() + 4);
    Eigen::Vector3f::Map(period.uprightAxis.data()) = (upright + pitch * forward).normalized();
    Eigen::Vector3f::Map(period.forwardAxis.data()) = (forward - pitch * upright).normalized();
}

/// Returns the bouts whose center lies in `range`.
std::span<const GaitBout> findBoutsWithin(const std::vector<GaitBout> &bouts, Interval range)
{
    const auto getCenter = [](const GaitBout &bout) { return bout.span.centre(); };
    return {std::ranges::lower_bound(bouts, range.start, {}, getCenter),
            std::ranges::lower_bound(bouts, range.end, {}, getCenter)};
}

/// Returns the intervals into which `starts` divide `extent`.
Intervals divideExtent(Interval extent, const std::set<Micros> &starts)
{
    Intervals parts{extent};
    for (const Micros start : starts) {
        if (start > extent.start && start < extent.end) {
            parts.back().end = start;
            parts.push_back({start, extent.end});
        }
    }
    return parts;
}

} // namespace

std::vector<WearPeriod> findWearPeriods(const std::vector<GaitFrame> &frames, Interval extent,
                                        const Intervals &removals, BodyRegion region,
                                        const std::vector<OrientationMark> &marks)
{
    const std::vector<GaitBout> bouts = findGaitBouts(frames);
    std::set<Micros> starts;
    for (const OrientationMark &mark : marks) {
        if (mark.kind == OrientationMarkKind::Remounted)
            starts.insert(mark.span.start);
    }
    const auto isMarkedUnchanged = [&](Micros time) {
        return std::ranges::any_of(marks, [time](const OrientationMark &mark) {
            return mark.kind == OrientationMarkKind::Unchanged && mark.span.start <= time && time <= mark.span.end;
        });
    };
    for (const Interval section : divideExtent(extent, starts))
        std::ranges::remove_copy_if(
            findPeriodStarts(frames, findBoutsWithin(bouts, section), section, removals, region),
            std::inserter(starts, starts.end()), isMarkedUnchanged);

    std::vector<WearPeriod> periods;
    for (const Interval span : divideExtent(extent, starts)) {
        WearPeriod period{span};
        estimateAxes(findBoutsWithin(bouts, span), region, period);
        if (region == BodyRegion::Trunk)
            correctWalkingLean(frames, findBoutsWithin(bouts, span), period);
        applyPostureMarks(frames, marks, region, period);
        if (!overlapping(frames, span).empty())
            periods.push_back(period);
    }
    return periods;
}

} // namespace ks
