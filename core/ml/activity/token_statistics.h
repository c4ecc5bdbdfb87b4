#pragma once

#include "core/ml/activity/activity_network.h"

namespace ks {

/// The quantities that an explanation reports: the angle between gravity and the upright axis, its backward component,
/// and the intensity of movement.
inline constexpr std::array tokenStatisticNames{"tilt_degrees", "backward_lean_degrees", "movement_mg"};
constexpr std::int64_t tokenStatisticCount = tokenStatisticNames.size();

/// Returns [batch, tokenStatisticCount, tokens]. `intensity` is MotionFeatures::intensity.
inline torch::Tensor computeTokenStatistics(const BodyFrame &frame, const torch::Tensor &intensity)
{
    const torch::Tensor projection = frame.projectGravity().clamp(-1, 1);
    return torch::cat(
        {projection.narrow(1, 0, 1).acos().rad2deg(), projection.narrow(1, 1, 1).asin().rad2deg(), 1000 * intensity},
        1);
}

} // namespace ks
