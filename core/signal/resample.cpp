#include "core/signal/resample.h"

namespace ks {
namespace {

/// For each step of a grid, the sums of the samples in it. Row 0 is the step before the first instant.
struct StepSums
{
    /// For each row and channel, the sum of the values, and the sum of the values times their phase in the step.
    std::vector<std::pair<float, float>> values;
    /// For each row, the number of samples and the sum of their phases.
    std::vector<std::pair<float, float>> weights;
};

StepSums sumSteps(const Samples &samples, std::span<const int> channels, const Grid &grid)
{
    const std::size_t rowCount = grid.count + 1;
    StepSums sums{std::vector<std::pair<float, float>>(rowCount * channels.size()),
                  std::vector<std::pair<float, float>>(rowCount)};
    const double stepsPerMicrosecond = grid.rate / second;
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        const double position = double(samples.times[sample] - grid.start) * stepsPerMicrosecond + 1;
        if (position < 0 || position >= double(rowCount))
            continue;
        const auto row = std::size_t(std::int64_t(position));
        const auto phase = float(position - double(std::int64_t(row)));
        sums.weights[row].first += 1;
        sums.weights[row].second += phase;
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            const float value = channels[channel] < 0 ? 0 : samples.row(sample)[channels[channel]];
            auto &[sum, phaseSum] = sums.values[row * channels.size() + channel];
            sum += value;
            phaseSum += phase * value;
        }
    }
    return sums;
}

void addWeighted(std::span<const float> values, std::span<const int> channels, float weight, std::span<float> row)
{
    for (std::size_t channel = 0; channel < row.size(); ++channel)
        row[channel] += channels[channel] < 0 ? 0 : weight * values[channels[channel]];
}

/// Adds to `row` the mean under the triangle around the instant `index`. Returns false, and adds nothing, unless there
/// are samples on both sides of it.
bool addTriangleMean(const StepSums &sums, std::size_t index, std::span<float> row)
{
    const float weightBefore = sums.weights[index].second;
    const float weightAfter = sums.weights[index + 1].first - sums.weights[index + 1].second;
    if (weightBefore <= 0 || weightAfter <= 0)
        return false;
    const float scale = 1 / (weightBefore + weightAfter);
    for (std::size_t channel = 0; channel < row.size(); ++channel) {
        const auto [sumAfter, phaseSumAfter] = sums.values[(index + 1) * row.size() + channel];
        row[channel] += (sums.values[index * row.size() + channel].second + sumAfter - phaseSumAfter) * scale;
    }
    return true;
}

} // namespace

void addResampled(const Samples &samples, double sourceRate, std::span<const int> channels, const Grid &grid,
                  std::span<float> out)
{
    if (samples.size() == 0)
        return;
    const std::vector<Micros> &times = samples.times;
    const double step = second / grid.rate;
    const bool decimating = sourceRate > 1.25 * grid.rate;
    const StepSums sums = decimating ? sumSteps(samples, channels, grid) : StepSums();

    std::size_t before = 0; // The last sample at or before the instant, or else the first one.
    for (std::int64_t index = 0; index < grid.count; ++index) {
        const std::span<float> row = out.subspan(index * channels.size(), channels.size());
        if (decimating && addTriangleMean(sums, index, row))
            continue;
        const double instant = double(grid.start) + double(index) * step;
        while (before + 1 < times.size() && double(times[before + 1]) <= instant)
            ++before;
        if (double(times[before]) == instant) {
            addWeighted(samples.row(before), channels, 1, row);
            continue;
        }
        const std::size_t after = std::min(before + 1, times.size() - 1);
        const double distance = std::max(1.0, double(times[after] - times[before]));
        const double fraction = std::clamp((instant - double(times[before])) / distance, 0.0, 1.0);
        addWeighted(samples.row(before), channels, float(1 - fraction), row);
        addWeighted(samples.row(after), channels, float(fraction), row);
    }
}

} // namespace ks
