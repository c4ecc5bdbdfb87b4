#pragma once

#include "core/ml/activity/encoded_recording.h"

namespace ks::test {

/// Returns [samples, 3] in g at 25 Hz: a trunk that walks at 1.8 steps a second, with x up and y forward.
torch::Tensor createWalkingSignal(double seconds);
/// Returns the same for a trunk at rest that leans back by `leanDegrees`.
torch::Tensor createRestingSignal(double seconds, double leanDegrees);
/// Returns a uniformly random rotation matrix, from LibTorch's generator.
torch::Tensor drawRotation();

/// Returns a reader of `signal`, whose first sample is at time 0.
AccelerationReader createTensorReader(const torch::Tensor &signal);
double computeMaxDifference(const torch::Tensor &actual, const torch::Tensor &expected);

} // namespace ks::test
