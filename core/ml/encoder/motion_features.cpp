#include "core/ml/encoder/motion_features.h"

#include "core/ml/encoder/series_ops.h"

namespace ks {

MotionFeatures computeMotionFeatures(const torch::Tensor &acceleration)
{
    // The squared noise floor, in g², keeps sensor noise from being scaled up to the size of movement.
    constexpr double noiseEnergy = 0.02 * 0.02;
    const torch::Tensor gravity = computeMovingAverage(acceleration, 41);
    const torch::Tensor up = normalizeVectors(gravity);
    const torch::Tensor motion = acceleration - gravity;
    const torch::Tensor vertical = computeDotProduct(motion, up);
    const torch::Tensor horizontal = motion - vertical * up;
    const torch::Tensor energy = computeDotProduct(motion, motion);
    const torch::Tensor scale = (computeMovingAverage(energy, 25).clamp_min_(0) + noiseEnergy).rsqrt_();
    const torch::Tensor scaledHorizontal = horizontal * scale;

    const torch::Tensor smoothVertical = computeMovingAverage(vertical, 3);
    const torch::Tensor forwardCue = horizontal * (delaySeries(smoothVertical, -1) - delaySeries(smoothVertical, 1));
    const torch::Tensor forward = normalizeVectors(computeMovingAverage(forwardCue * scale.square(), 75), 0.01);

    // The change of the direction of gravity, in about rad/s.
    const torch::Tensor tiltVelocity = (delaySeries(up, -2) - delaySeries(up, 2)).mul_(6);
    const torch::Tensor tiltSpeed = (computeDotProduct(tiltVelocity, tiltVelocity) + 1e-4).sqrt_();

    return {torch::cat({vertical * scale, computeDotProduct(scaledHorizontal, scaledHorizontal).sqrt_(),
                        2 * vertical / (vertical.abs() + 0.5), 1 - scale.log() / 2,
                        computeDotProduct(scaledHorizontal, forward),
                        computeDotProduct(scaledHorizontal, delaySeries(scaledHorizontal, 4)), 1 + tiltSpeed.log() / 2,
                        computeDotProduct(scaledHorizontal, tiltVelocity) / (tiltSpeed + 0.1)},
                       1),
            computeBlockMeans(acceleration, samplesPerToken), computeBlockMeans(forwardCue, samplesPerToken),
            computeBlockMeans(energy, samplesPerToken).sqrt_()};
}

} // namespace ks
