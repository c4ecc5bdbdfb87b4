#include "core/ml/training/acceleration_augmentation.h"

#include "core/ml/encoder/series_ops.h"

namespace ks {
namespace {

/// Returns [batch, 1, 1], uniform between 0 and 1.
torch::Tensor drawUniformPerClip(const torch::Tensor &clips)
{
    return torch::rand({clips.size(0), 1, 1}, clips.options());
}

/// Returns [batch, 3, 1], standard normal.
torch::Tensor drawNormalPerAxis(const torch::Tensor &clips)
{
    return torch::randn({clips.size(0), 3, 1}, clips.options());
}

} // namespace

torch::Tensor scaleMovement(const torch::Tensor &acceleration, const torch::Tensor &gain)
{
    return torch::lerp(computeMovingAverage(acceleration, 41), acceleration, gain);
}

torch::Tensor addVehicleVibration(const torch::Tensor &acceleration, const torch::Tensor &mask)
{
    const torch::Tensor noise = torch::randn_like(acceleration);
    const torch::Tensor vibration =
        0.04 * noise + 0.1 * computeMovingAverage(noise, 5) + 0.5 * computeMovingAverage(noise, 101);
    return acceleration +
           (drawUniformPerClip(acceleration) < 0.12) * drawUniformPerClip(acceleration) * mask * vibration;
}

torch::Tensor addSensorErrors(const torch::Tensor &acceleration)
{
    torch::Tensor result = acceleration * (1 + 0.02 * drawNormalPerAxis(acceleration)) +
                           0.015 * drawNormalPerAxis(acceleration) +
                           0.015 * drawUniformPerClip(acceleration).square() * torch::randn_like(acceleration);
    const torch::Tensor halfRate = result.clone();
    halfRate.slice(2, 1, -1, 2).copy_((result.slice(2, 0, -2, 2) + result.slice(2, 2, {}, 2)) / 2);
    result = torch::where(drawUniformPerClip(result) < 0.15, halfRate, result);
    return torch::where(drawUniformPerClip(result) < 0.1, (32 * result).round() / 32, result);
}

torch::Tensor synthesizeUnknownMovement(const torch::Tensor &prototype)
{
    const torch::Tensor noise = torch::randn_like(prototype);
    const torch::Tensor filteredNoise =
        torch::lerp(noise, 2.2 * computeMovingAverage(noise, 5), drawUniformPerClip(prototype));
    // From 4.4 to 10.3 Hz, which is above every cadence.
    const torch::Tensor phase =
        torch::arange(prototype.size(2), prototype.options()) * (1.1 + 1.5 * drawUniformPerClip(prototype));
    const torch::Tensor oscillation =
        drawNormalPerAxis(prototype) * (phase + 3 * drawNormalPerAxis(prototype) + 0.1 * noise.cumsum(2)).sin();
    return normalizeVectors(drawNormalPerAxis(prototype)) +
           (0.3 + drawUniformPerClip(prototype)) *
               torch::where(drawUniformPerClip(prototype) < 0.5, filteredNoise, oscillation);
}

} // namespace ks
