#include "core/models/encoders/front_end.h"
#include "core/ml/runtime/precision.h"

namespace ks {
namespace {

constexpr std::array csiStepSeconds{0.1, 0.5};
constexpr std::array csiFlickerSeconds{0.02, 0.06, 0.16, 0.4};
constexpr std::int64_t csiBands = 8;

/// Series [batch, channels, time] less their moving mean over `half` samples to either side.
torch::Tensor lessMovingMean(const torch::Tensor &values, std::int64_t half)
{
    const std::int64_t length = values.size(2);
    const torch::Tensor sums = torch::replication_pad1d(values, {half + 1, half}).cumsum(2);
    return values - (sums.narrow(2, 2 * half + 1, length) - sums.narrow(2, 0, length)) / (2 * half + 1);
}

/// Like a signed square root, so that small changes show beside large ones.
torch::Tensor compressed(const torch::Tensor &values)
{
    constexpr double quiet = 0.02;
    return values * (values.abs() + quiet).rsqrt();
}

torch::Tensor changeOver(const torch::Tensor &values, double samples)
{
    const std::int64_t lag = std::clamp<std::int64_t>(std::llround(samples), 1, values.size(2) / 2);
    const std::int64_t shared = values.size(2) - lag;
    return torch::replication_pad1d(values.narrow(2, lag, shared) - values.narrow(2, 0, shared),
                                    {lag / 2, lag - lag / 2});
}

torch::Tensor imuFrontEnd(const Source &source, double rate, const torch::Tensor &signal)
{
    torch::Tensor scale = torch::ones({source.width(), 1}, signal.options());
    if (source.hasAccelerometer())
        scale.narrow(0, 0, 3).fill_(1 / standardGravity);
    const torch::Tensor values = signal.transpose(1, 2).contiguous() * scale;

    return torch::cat({values, compressed(lessMovingMean(values, std::int64_t(rate / 2)))}, 1);
}

torch::Tensor csiFrontEnd(double rate, const torch::Tensor &signal)
{
    const torch::Tensor averaging = torch::adaptive_avg_pool1d(torch::eye(signal.size(2), signal.options()), csiBands);
    const torch::Tensor bands = signal.abs().matmul(averaging).transpose(1, 2).contiguous();
    // A floor in proportion, since amplitudes come in any unit.
    const torch::Tensor floor = 1e-3 * bands.mean({1, 2}, true) + 1e-12;
    const torch::Tensor levels = (bands + floor).log();
    const torch::Tensor overall = (bands.mean(1, true) + floor).log();
    std::vector<torch::Tensor> parts{5 * lessMovingMean(levels - levels.mean(2, true), std::int64_t(2 * rate))};
    for (const double seconds : csiStepSeconds)
        parts.push_back(2 * compressed(changeOver(levels, seconds * rate)));
    constexpr double typicalLogChange = -3;
    for (const double seconds : csiFlickerSeconds)
        parts.push_back((changeOver(overall, seconds * rate).abs() + 1e-3).log() - typicalLogChange);
    return torch::cat(parts, 1);
}

} // namespace

torch::Tensor frontEnd(const Source &source, double rate, const torch::Tensor &signal)
{
    const MixedPrecision exact(signal.device(), false);
    const torch::Tensor series =
        source.kind == StreamKind::Imu ? imuFrontEnd(source, rate, signal) : csiFrontEnd(rate, signal);
    return series.transpose(1, 2).contiguous();
}

std::int64_t frontEndWidth(const Source &source)
{
    return source.kind == StreamKind::Imu ? 2 * std::int64_t(source.width())
                                          : (1 + std::ssize(csiStepSeconds)) * csiBands + std::ssize(csiFlickerSeconds);
}

} // namespace ks
