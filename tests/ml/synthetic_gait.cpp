#include "tests/ml/synthetic_gait.h"

#include "core/ml/encoder/motion_features.h"
#include "core/ml/runtime/tensors.h"

#include <numbers>

namespace ks::test {

torch::Tensor createWalkingSignal(double seconds)
{
    const torch::Tensor phase = torch::arange(seconds * encoderRate) * (2 * std::numbers::pi * 1.8 / encoderRate);
    return torch::stack({1 + 0.25 * phase.sin() + 0.08 * (2 * phase).sin() + 0.04 * (3 * phase).cos(),
                         0.15 * phase.cos() + 0.05 * (2 * phase).cos(),
                         0.08 * (phase / 2).sin() + 0.06 * (1.5 * phase).sin()},
                        1) +
           0.02 * torch::randn({phase.size(0), 3});
}

torch::Tensor createRestingSignal(double seconds, double leanDegrees)
{
    const double lean = leanDegrees * std::numbers::pi / 180;
    return torch::tensor({std::cos(lean), std::sin(lean), 0.0}) +
           0.006 * torch::randn({std::int64_t(seconds * encoderRate), 3});
}

torch::Tensor drawRotation()
{
    const auto [orthogonal, triangular] = torch::linalg_qr(torch::randn({3, 3}));
    const torch::Tensor uniform = orthogonal * triangular.diagonal().sign();
    return uniform * uniform.det();
}

AccelerationReader createTensorReader(const torch::Tensor &signal)
{
    return [signal](Micros start, std::span<float> rows) {
        const torch::Tensor indexes = torch::arange(std::ssize(rows) / 3) + start * samplesPerToken / tokenDuration;
        const torch::Tensor selected = signal.index_select(0, indexes.clamp(0, signal.size(0) - 1)).contiguous();
        std::ranges::copy(valuesOf(selected), rows.begin());
    };
}

double computeMaxDifference(const torch::Tensor &actual, const torch::Tensor &expected)
{
    return (actual.cpu().to(torch::kFloat64) - expected.cpu().to(torch::kFloat64)).abs().max().item<double>();
}

} // namespace ks::test
