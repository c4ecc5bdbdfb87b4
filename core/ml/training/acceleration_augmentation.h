#pragma once

#include <torch/types.h>

namespace ks {

// Each function takes or returns acceleration [batch, 3, samples] in g, and draws from LibTorch's generator.

/// Multiplies the movement, but not gravity, by `gain` [batch, 1, samples].
torch::Tensor scaleMovement(const torch::Tensor &acceleration, const torch::Tensor &gain);
/// Adds vibration and sway like those of a vehicle, in some clips, where `mask` [batch, 1, samples] is true.
torch::Tensor addVehicleVibration(const torch::Tensor &acceleration, const torch::Tensor &mask);
/// Adds calibration errors and noise. Some clips also get a rate of 12.5 Hz, or a resolution of 1/32 g.
torch::Tensor addSensorErrors(const torch::Tensor &acceleration);
/// Returns strong noise or fast oscillation, with the shape of `prototype`. These are outliers for the class "other".
torch::Tensor synthesizeUnknownMovement(const torch::Tensor &prototype);

} // namespace ks
