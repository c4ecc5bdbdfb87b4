#pragma once

#include "core/ml/activity/wear_periods.h"

#include <Eigen/Core>

namespace ks {

/// Up to 30 s of gait, with the axes that it suggests.
struct GaitBout
{
    Interval span;
    Eigen::Vector3f upright;
    Eigen::Vector3f forward;
    float weight = 0; ///< 1 for ten seconds of level walking.
};

/// Returns the angle in degrees between two unit vectors.
float computeAngle(const Eigen::Vector3f &first, const Eigen::Vector3f &second);

/// Returns the bouts of about four seconds or more.
std::vector<GaitBout> findGaitBouts(std::span<const GaitFrame> frames);

/// Returns the indexes of the bouts at which a new orientation begins, without 0. The Viterbi algorithm assigns each
/// bout one of a set of candidate orientations, with a penalty for each change.
std::vector<std::size_t> findOrientationChanges(std::span<const GaitBout> bouts, const Intervals &removals,
                                                BodyRegion region);

/// Sets the source, the axes and the walking duration of `period` from the weighted mean of `bouts`, without those that
/// are far from the mode. It changes nothing if there is too little walking.
void estimateAxes(std::span<const GaitBout> bouts, BodyRegion region, WearPeriod &period);

} // namespace ks
