#include "core/signal/series_measures.h"
#include "core/signal/wide_loops.h"

#include <array>
#include <numbers>

namespace ks {
namespace {

using Eigen::Index;

Lanes quantile(const Series &sorted, float share)
{
    const float position = share * float(sorted.cols() - 1);
    const auto below = Index(position);
    return sorted.col(below) + (position - float(below)) * (sorted.col(below + 1) - sorted.col(below));
}

/// The skewness for a power of 3, and the kurtosis for 4.
template <int power>
Lanes momentOf(const Centred &series)
{
    const Lanes scale = (series.deviation + tiny).inverse();
    const Lanes sum = sumOver(series.size(), [&](Index at) -> Lanes {
        const Lanes standard = series.centred.col(at) * scale;
        return power == 3 ? Lanes(standard.cube()) : Lanes(standard.square().square());
    });
    return sum / float(series.size());
}

Series sortedCopy(Series series)
{
    sortLanes(series.data(), series.cols());
    return series;
}

/// Biased, for lags up to half the length.
Series autocorrelationOf(const Centred &series)
{
    const Index last = series.size() / 2;
    Series padded(laneCount, series.size() + lagsAtOnce);
    padded << series.centred, LagSums::Zero();
    Series sums(laneCount, last + lagsAtOnce);
    sums.col(0) = series.deviation.square() * float(series.size());
    for (Index first = 1; first <= last; first += lagsAtOnce)
        sums.middleCols<lagsAtOnce>(first) = lagSums(padded.data(), padded.col(first).data(), series.size() - first);
    const Lanes scale = (sums.col(0) + tiny).inverse();
    return seriesOf(last + 1, [&](Index lag) { return sums.col(lag) * scale; });
}

/// The Yule-Walker equations of order four, by Levinson's recursion.
Eigen::Array<float, laneCount, 4> autoregressionOf(const Series &correlation)
{
    using Column = Eigen::Array<double, laneCount, 1>;
    const Eigen::Array<double, laneCount, 5> lags = correlation.leftCols<5>().cast<double>();
    Eigen::Array<double, laneCount, 4> weights = decltype(weights)::Zero();
    Column error = Column::Constant(1 + 1e-6);
    for (int order = 0; order < 4; ++order) {
        const auto earlier = weights.eval();
        Column reflection = lags.col(order + 1);
        for (int lag = 0; lag < order; ++lag)
            reflection -= earlier.col(lag) * lags.col(order - lag);
        weights.col(order) = reflection /= error;
        for (int lag = 0; lag < order; ++lag)
            weights.col(lag) = earlier.col(lag) - reflection * earlier.col(order - 1 - lag);
        error *= 1 - reflection.square();
    }
    return weights.cast<float>();
}

/// The share of pairs of samples that lie within a fifth of the deviation of each other.
Lanes recurrenceRate(const Centred &series)
{
    const Series sorted = sortedCopy(series.values);
    const Lanes radius = series.deviation / 5;
    // Neighbours ever further apart, until none is near.
    Lanes pairs = Lanes::Zero();
    Lanes near = Lanes::Ones();
    for (Index apart = 1; apart < series.size() && near.sum() > 0; ++apart) {
        const Index count = series.size() - apart;
        near = float(count) -
               sumOver(count, [&](Index low) { return isLess(radius, sorted.col(low + apart) - sorted.col(low)); });
        pairs += near;
    }
    return 2 * pairs / float(series.size() * (series.size() - 1));
}

Lanes permutationEntropy(const Series &series)
{
    Eigen::Array<float, laneCount, 8> counts = decltype(counts)::Zero();
    for (Index at = 2; at < series.cols(); ++at) {
        const auto falls = [&](int from, int to) { return isLess(series.col(at - to), series.col(at - from)); };
        const Lanes pattern = falls(2, 1) + 2 * falls(1, 0) + 4 * falls(2, 0);
        for (int lane = 0; lane < laneCount; ++lane)
            counts(lane, int(pattern[lane])) += 1;
    }
    const auto shares = counts / float(series.cols() - 2);
    return -sumOf(shares * (shares + tiny).log()) / std::log(6.0F);
}

/// One step of the Haar transform: sums for a sign of 1, differences for -1.
Series haarStep(const Series &series, float sign)
{
    return seriesOf(series.cols() / 2, [&](Index at) {
        return (series.col(2 * at) + sign * series.col(2 * at + 1)) / std::numbers::sqrt2_v<float>;
    });
}

} // namespace

void measureLevel(const Centred &series, const MeasureSink &put)
{
    const Index third = series.size() / 3;
    put("mean", series.mean, Spread::Even);
    put("deviation", series.deviation, Spread::Amplitude);
    put("drift", meanOf(series.centred.rightCols(third) - series.centred.leftCols(third)), Spread::Amplitude);
    put("range", largestOf(series.values) + largestOf(-series.values), Spread::Amplitude);
    put("skewness", momentOf<3>(series), Spread::Ratio);
}

void measureDistribution(const Centred &series, const MeasureSink &put)
{
    const Series sorted = sortedCopy(series.values);
    put("variance", series.deviation.square(), Spread::Power);
    put("minimum", sorted.leftCols<1>(), Spread::Ratio);
    put("maximum", sorted.rightCols<1>(), Spread::Ratio);
    put("median", quantile(sorted, 0.5F), Spread::Even);
    put("root_mean_square", (series.mean.square() + series.deviation.square()).sqrt(), Spread::Amplitude);
    put("peak", sorted.rightCols<1>().max(-sorted.leftCols<1>()), Spread::Amplitude);
    put("interquartile_range", quantile(sorted, 0.75F) - quantile(sorted, 0.25F), Spread::Amplitude);
    put("kurtosis", momentOf<4>(series) - 3, Spread::Ratio);
}

void measureChange(const Centred &series, float rate, const MeasureSink &put)
{
    const Index steps = series.size() - 1;
    const Centred change(series.values.rightCols(steps) - series.values.leftCols(steps));
    const float perSecond = rate / float(series.size());
    const Lanes peaks = sumOver(steps - 1, [&](Index at) {
        return isLess(
            Lanes::Zero(),
            change.values.col(at).min(-change.values.col(at + 1)).min(series.centred.col(at + 1) - series.deviation));
    });
    const Lanes crossings = sumOver(
        steps, [&](Index at) { return isLess(series.centred.col(at) * series.centred.col(at + 1), Lanes::Zero()); });
    put("change_mean", meanOf(change.values.abs()), Spread::Amplitude);
    put("change_root_mean_square", (change.mean.square() + change.deviation.square()).sqrt(), Spread::Amplitude);
    put("change_deviation", change.deviation, Spread::Amplitude);
    put("change_skewness", momentOf<3>(change), Spread::Ratio);
    put("impact_rate", largestOf(change.values.abs()) * rate, Spread::Amplitude);
    put("zero_crossing_rate", crossings * perSecond, Spread::Ratio);
    put("peak_rate", peaks * perSecond, Spread::Ratio);
}

void measureRhythm(const Centred &series, float rate, const MeasureSink &put)
{
    const Series correlation = autocorrelationOf(series);
    const Index last = correlation.cols() - 1;
    const auto firstLag = [last](Index lag, const auto &matches) {
        while (lag < last && !matches(lag))
            ++lag;
        return lag;
    };
    Lanes zero;
    Lanes minimum;
    Lanes peak;
    Lanes height;
    for (int lane = 0; lane < laneCount; ++lane) {
        const auto own = correlation.row(lane);
        zero[lane] = float(firstLag(1, [&](Index lag) { return own[lag] <= 0; }));
        minimum[lane] = float(firstLag(1, [&](Index lag) { return own[lag + 1] > own[lag]; }));
        peak[lane] = float(firstLag(Index(minimum[lane]), [&](Index lag) { return own[lag + 1] < own[lag]; }));
        height[lane] = own[Index(peak[lane])];
    }
    // Lags before the first zero are pushed below any correlation.
    const Series later = seriesOf(last + 1, [&](Index lag) -> Lanes {
        return correlation.col(lag) - 3 * isLess(Lanes::Constant(float(lag)), zero);
    });
    put("first_zero_lag", zero / rate, Spread::Amplitude);
    put("first_minimum_lag", minimum / rate, Spread::Amplitude);
    put("first_peak_lag", peak / rate, Spread::Amplitude);
    put("first_peak_height", height, Spread::Even);
    put("regularity", largestOf(later), Spread::Even);

    constexpr std::array names{"autoregression_1", "autoregression_2", "autoregression_3", "autoregression_4"};
    const auto weights = autoregressionOf(correlation);
    for (int order = 0; order < 4; ++order)
        put(names.at(order), weights.col(order), Spread::Even);
}

void measureComplexity(const Centred &series, const MeasureSink &put)
{
    constexpr std::array names{"wavelet_energy_aa", "wavelet_energy_ad", "wavelet_energy_da", "wavelet_energy_dd"};
    for (std::size_t packet = 0; packet < names.size(); ++packet)
        put(names.at(packet),
            meanOf(haarStep(haarStep(series.centred, packet < 2 ? 1 : -1), packet % 2 == 0 ? 1 : -1).square()),
            Spread::Power);
    put("permutation_entropy", permutationEntropy(series.values), Spread::Even);
    put("recurrence_rate", recurrenceRate(series), Spread::Even);
}

} // namespace ks
