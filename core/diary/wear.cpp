#include "core/diary/wear.h"

#include <Eigen/Core>

namespace ks {
namespace {

constexpr Micros shortestNonWear = hour;
constexpr double stillDeviation = 0.013 * standardGravity;

/// Returns the Allan variance of the acceleration over blocks of `blockLength` samples, summed over the axes.
double computeAllanVariance(const Samples &samples, std::size_t blockLength)
{
    const std::size_t blockCount = samples.size() / blockLength;
    if (blockCount < 2)
        return 0;
    const auto acceleration =
        Eigen::ArrayXXf::Map(samples.values.data(), samples.width, std::ssize(samples.times)).topRows<3>();
    const auto computeBlockMean = [&](std::size_t block) -> Eigen::Array3f {
        return acceleration.middleCols(Eigen::Index(block * blockLength), Eigen::Index(blockLength)).rowwise().mean();
    };
    double sum = 0;
    for (std::size_t block = 1; block < blockCount; ++block)
        sum += (computeBlockMean(block) - computeBlockMean(block - 1)).square().sum();
    return sum / double(2 * (blockCount - 1));
}

/// Returns whether a tenth of 60 windows across the still interval `span` show breathing. A sensor's own noise is
/// white, so its Allan variance at 1 s is a fifth of that at 0.2 s; breathing raises the former.
bool showsBreathing(SignalReader &reader, int stream, Interval span)
{
    constexpr Micros windowCount = 60;
    constexpr Micros windowLength = 30 * second;
    constexpr double minDeviation = 0.001 * standardGravity;
    const auto shortBlockLength = std::size_t(std::lround(reader.recording().streams[stream].rate / 5));
    Micros breathingCount = 0;
    for (Micros index = 0; shortBlockLength > 0 && index < windowCount; ++index) {
        const Micros start = span.start + span.length() * index / windowCount;
        const Samples samples = reader.read(stream, {start, start + windowLength});
        const double slowVariance = computeAllanVariance(samples, 5 * shortBlockLength);
        breathingCount +=
            slowVariance > std::max(minDeviation * minDeviation, computeAllanVariance(samples, shortBlockLength) / 2)
                ? 1
                : 0;
    }
    return 10 * breathingCount >= windowCount;
}

/// Returns the start of the last window in the hour from `start` whose range of acceleration is at least half of the
/// hour's largest. It reads only the pyramid.
Micros findLikelyMovement(SignalReader &reader, int stream, Micros start)
{
    constexpr int windowCount = shortestNonWear / stillnessWindow;
    const Cells cells = reader.summarise(stream, {start, start + shortestNonWear}, windowCount);
    std::array<float, windowCount> ranges{};
    for (int window = 0; window < windowCount; ++window) {
        const std::span<const float> cell = cells.cell(window);
        for (std::size_t axis = 0; axis < 3 && !cells.isEmpty(window); ++axis)
            ranges.at(window) = std::max(ranges.at(window), cell[cell.size() / 2 + axis] - cell[axis]);
    }
    const float threshold = std::ranges::max(ranges) / 2;
    int last = windowCount - 1;
    while (ranges.at(last) < threshold)
        --last;
    return start + last * stillnessWindow;
}

} // namespace

std::optional<std::array<double, 3>> meanIfStill(const Samples &samples, std::size_t first, std::size_t end)
{
    const auto count = double(std::max<std::size_t>(end - first, 1));
    std::array<double, 3> mean{};
    for (std::size_t axis = 0; axis < mean.size(); ++axis) {
        double sum = 0;
        double squares = 0;
        for (std::size_t sample = first; sample < end; ++sample) {
            const double value = samples.row(sample)[axis];
            sum += value;
            squares += value * value;
        }
        if ((squares - sum * sum / count) / count >= stillDeviation * stillDeviation)
            return {};
        mean.at(axis) = sum / count;
    }
    return mean;
}

Intervals findNonWear(SignalReader &reader, int stream, const Progress &progress)
{
    Intervals nonWear;
    if (!reader.recording().streams[stream].source.hasAccelerometer())
        return nonWear;
    for (const Interval covered : reader.coverage(stream)) {
        // One moving window rules out every candidate hour that holds it, so late windows are tested first.
        for (Micros start = covered.start; start + shortestNonWear <= covered.end;) {
            progress.report(double(start) / double(reader.recording().duration));
            const auto stillFrom = [&](Micros time) {
                const Samples samples = reader.read(stream, {time, time + stillnessWindow});
                return meanIfStill(samples, 0, samples.size()).has_value();
            };
            if (const Micros movement = findLikelyMovement(reader, stream, start); !stillFrom(movement)) {
                start = movement + stillnessWindow;
                continue;
            }
            Micros stillStart = start + shortestNonWear;
            while (stillStart > start && stillFrom(stillStart - stillnessWindow))
                stillStart -= stillnessWindow;
            if (stillStart > start) {
                start = stillStart;
                continue;
            }
            Micros end = start + shortestNonWear;
            while (end < covered.end && stillFrom(end))
                end += stillnessWindow;
            if (const Interval still{start, std::min(end, covered.end)}; !showsBreathing(reader, stream, still))
                nonWear.push_back(still);
            start = end;
        }
    }
    return nonWear;
}

bool showsGravity(SignalReader &reader, int stream)
{
    constexpr Micros probes = 63;
    const Intervals &coverage = reader.coverage(stream);

    const Micros step = std::max<Micros>(lengthOf(coverage) / probes, 1);
    std::vector<float> magnitudes;
    Micros offset = step / 2;
    for (const Interval stretch : coverage) {
        for (; offset < stretch.length(); offset += step) {
            if (const std::vector<float> sample = reader.sampleAt(stream, stretch.start + offset); !sample.empty())
                magnitudes.push_back(std::hypot(sample[0], sample[1], sample[2]) / standardGravity);
        }
        offset -= stretch.length();
    }
    // Not the median: a person who jumps is weightless for half the time.
    const double mean = std::reduce(magnitudes.begin(), magnitudes.end(), 0.0) / double(magnitudes.size());
    return mean > 0.6 && mean < 3;
}

} // namespace ks
