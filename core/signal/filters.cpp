#include "core/signal/filters.h"

#include "core/signal/resample.h"
#include "core/signal/series_measures.h"

#include <numbers>
#include <numeric>

namespace ks {
namespace {

/// A row for each channel.
Eigen::Map<Eigen::ArrayXXf> tableOf(Samples &samples)
{
    return {samples.values.data(), samples.width, Eigen::Index(samples.size())};
}

Eigen::Map<const Eigen::ArrayXXf> tableOf(const Samples &samples)
{
    return {samples.values.data(), samples.width, Eigen::Index(samples.size())};
}

/// One pass, from the state that the first sample would have left had it always been there.
void filterOnce(Eigen::Map<Eigen::ArrayXXf> table, double edge, bool passesHigh)
{
    const double k = std::tan(std::numbers::pi * edge);
    const double norm = 1 / (1 + std::numbers::sqrt2 * k + k * k);
    const double outer = passesHigh ? norm : k * k * norm;
    const double inner = passesHigh ? -2 * outer : 2 * outer;
    const double a1 = 2 * (k * k - 1) * norm;
    const double a2 = (1 - std::numbers::sqrt2 * k + k * k) * norm;
    for (auto channel : table.rowwise()) {
        const double level = channel[0];
        double near = 0;
        double far = 0;
        for (float &value : channel) {
            const double in = value - level;
            const double out = outer * in + near;
            near = inner * in - a1 * out + far;
            far = outer * in - a2 * out;
            value = float(passesHigh ? out : out + level);
        }
    }
}

} // namespace

Samples channelsOf(const Samples &samples, std::span<const int> channels)
{
    Samples chosen{int(channels.size()), samples.times, std::vector<float>(channels.size() * samples.size())};
    tableOf(chosen) = tableOf(samples)(std::vector(channels.begin(), channels.end()), Eigen::all);
    return chosen;
}

Samples evenlySpaced(const Samples &samples, double sourceRate, double rate)
{
    if (samples.size() == 0)
        return samples;
    const Grid grid{samples.times.front(), rate,
                    std::int64_t(toSeconds(samples.times.back() - samples.times.front()) * rate + 1.001)};
    Samples even{samples.width, {}, std::vector<float>(grid.count * samples.width)};
    for (std::int64_t index = 0; index < grid.count; ++index)
        even.times.push_back(grid.start + fromSeconds(double(index) / rate));
    std::vector<int> all(samples.width);
    std::iota(all.begin(), all.end(), 0);
    addResampled(samples, sourceRate, all, grid, even.values);
    return even;
}

void removeOutliers(Samples &samples)
{
    constexpr int reach = 3;
    constexpr float deviations = 3 * 1.4826F;
    using Neighbours = std::array<Eigen::ArrayXf, 2 * reach + 1>;
    // An odd-even sort of whole series at once, which has no branches.
    const auto medianOf = [](Neighbours sorted) {
        for (std::size_t pass = 0; pass < sorted.size(); ++pass) {
            for (std::size_t index = pass % 2; index + 1 < sorted.size(); index += 2) {
                Eigen::ArrayXf lower = sorted.at(index).min(sorted.at(index + 1));
                sorted.at(index + 1) = sorted.at(index).max(sorted.at(index + 1));
                sorted.at(index).swap(lower);
            }
        }
        return sorted[reach];
    };
    const Eigen::ArrayXf all = tableOf(samples).reshaped();
    const Eigen::Index width = samples.width;
    const Eigen::Index end = all.size() - reach * width;
    for (Eigen::Index first = reach * width; first < end; first += 1024) {
        const Eigen::Index count = std::min<Eigen::Index>(1024, end - first);
        Neighbours neighbours;
        for (Eigen::Index offset = -reach; Eigen::ArrayXf & neighbour : neighbours)
            neighbour = all.segment(first + offset++ * width, count);
        const Eigen::ArrayXf median = medianOf(neighbours);
        for (Eigen::ArrayXf &neighbour : neighbours)
            neighbour = (neighbour - median).abs();
        Eigen::ArrayXf::Map(&samples.values[first], count) =
            (neighbours[reach] > deviations * medianOf(neighbours)).select(median, all.segment(first, count));
    }
}

void bandPass(Samples &samples, double rate, double lowest, double highest)
{
    for (const auto &[edge, passesHigh] : {std::pair(lowest / rate, true), {highest / rate, false}}) {
        for (int pass = 0; pass < 2 && edge > 0 && edge < 0.5 && samples.size() > 0; ++pass) {
            filterOnce(tableOf(samples), edge, passesHigh);
            tableOf(samples).rowwise().reverseInPlace();
        }
    }
}

Samples magnitudes(const Samples &samples)
{
    Samples lengths{1, samples.times, std::vector<float>(samples.size())};
    tableOf(lengths) = tableOf(samples).square().colwise().sum().sqrt();
    return lengths;
}

Samples cleanedPhase(const Samples &complex, std::span<const int> subcarriers)
{
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    Samples phases{complex.width / 2, complex.times, std::vector<float>(complex.values.size() / 2)};
    Eigen::ArrayXf places = Eigen::ArrayXi::Map(subcarriers.data(), std::ssize(subcarriers)).cast<float>();
    places -= places.mean();
    const float spread = std::max(places.square().sum(), 1.0F);
    for (std::size_t packet = 0; packet < complex.size(); ++packet) {
        const std::span<const float> parts = complex.row(packet);
        auto phase = Eigen::ArrayXf::Map(&phases.values[packet * phases.width], phases.width);
        float slope = 0;
        for (Eigen::Index index = 0; index < phase.size(); ++index) {
            phase[index] = std::atan2(parts[2 * index + 1], parts[2 * index]);
            if (index == 0)
                continue;
            // Across null subcarriers the slope so far says how many turns were made.
            const float step = places[index] - places[index - 1];
            const float expected = phase[index - 1] + (step > 2 ? slope * step : 0);
            phase[index] -= turn * std::round((phase[index] - expected) / turn);
            slope = (phase[index] - phase[0]) / (places[index] - places[0]);
        }
        phase -= phase.mean() + places * ((places * phase).sum() / spread);
    }
    return phases;
}

Samples packetRate(const std::vector<Micros> &times, Interval extent)
{
    Samples rates{1, times, {}};
    for (const Micros time : times) {
        const Interval around = Interval{time - second / 2, time + second / 2}.clippedTo(extent);
        rates.values.push_back(
            float(double(std::ranges::lower_bound(times, around.end) - std::ranges::lower_bound(times, around.start)) /
                  toSeconds(std::max<Micros>(around.length(), 1))));
    }
    return rates;
}

Samples spectrogram(const Samples &samples, int length, int hop)
{
    Samples frames{length / 2, {}, {}};
    const int last = int(samples.size()) - length;
    Series group(laneCount, length);
    for (int first = 0; first <= last; first += laneCount * hop) {
        Series power = Series::Zero(laneCount, frames.width);
        for (Eigen::Index channel = 0; channel < samples.width; ++channel) {
            for (int lane = 0; lane < laneCount; ++lane)
                group.row(lane) = tableOf(samples).row(channel).segment(std::min(first + lane * hop, last), length);
            power += taperedPower(group);
        }
        for (int lane = 0; lane < laneCount && first + lane * hop <= last; ++lane) {
            const Eigen::ArrayXf decibels = 10 * power.row(lane).log10();
            frames.append(samples.times[first + lane * hop + std::max(0, (length - hop) / 2)],
                          {decibels.data(), std::size_t(decibels.size())});
        }
    }
    return frames;
}

} // namespace ks
