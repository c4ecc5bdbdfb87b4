#pragma once

#include "core/signal/time.h"

#include <torch/types.h>

namespace ks {

/// The sequence encoder reads acceleration at this rate, in Hz.
constexpr double encoderRate = 25;
constexpr std::int64_t samplesPerToken = 12;
constexpr Micros tokenDuration = samplesPerToken * second / Micros(encoderRate);
constexpr std::int64_t motionChannelCount = 8;

struct MotionFeatures
{
    /// [batch, motionChannelCount, samples]. No rotation or reflection of the sensor changes them.
    torch::Tensor channels;
    /// [batch, 3, tokens]: the mean acceleration in the sensor's frame, in g.
    torch::Tensor gravity;
    /// [batch, 3, tokens]: the horizontal acceleration times the slope of the vertical one, in the sensor's frame. The
    /// body moves like an inverted pendulum in gait, so the sum over a walk points along the forward axis.
    torch::Tensor forwardCue;
    /// [batch, 1, tokens]: the root mean square of the acceleration without gravity, in g.
    torch::Tensor intensity;
};

/// `acceleration` has the shape [batch, 3, samples] and is in g, at `encoderRate`. The number of samples must be a
/// multiple of `samplesPerToken`.
MotionFeatures computeMotionFeatures(const torch::Tensor &acceleration);

} // namespace ks
