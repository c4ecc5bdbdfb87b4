#pragma once

#include "core/signal/orientation.h"
#include "core/signal/placement.h"

namespace ks {

/// About two seconds of a recording. Vectors are in the sensor's frame.
struct GaitFrame
{
    Interval span;
    std::array<float, 3> gravity{};    ///< The mean acceleration, in g.
    std::array<float, 3> forwardCue{}; ///< See MotionFeatures::forwardCue.
    float gaitWeight = 0;              ///< 0 without gait, about 1 in level walking, and small on stairs or in running.
    float intensity = 0;               ///< See MotionFeatures::intensity.
};

/// Divides `extent` into wear periods, and estimates the axes of each from its walking. A period ends where the axes of
/// successive walks differ persistently. `frames` are sorted. `removals` are the intervals in which the sensor may have
/// been off the body; a smaller difference counts as a change across one of them. `marks` take precedence.
std::vector<WearPeriod> findWearPeriods(const std::vector<GaitFrame> &frames, Interval extent,
                                        const Intervals &removals, BodyRegion region,
                                        const std::vector<OrientationMark> &marks);

} // namespace ks
