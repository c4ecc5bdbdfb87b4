#pragma once

#include <Eigen/Core>

namespace ks {

/// Features are measured on this many windows at once, one in each lane of the processor's vectors. No lane affects
/// another.
constexpr int laneCount = 8;
using Lanes = Eigen::Array<float, laneCount, 1>;
/// A column a sample.
using Series = Eigen::Array<float, laneCount, Eigen::Dynamic>;

/// Keeps ratios finite for a dead channel.
constexpr float tiny = 1e-12F;

/// Column by column. Eigen's own broadcasting and comparisons are not vectorised; this and isLess() are.
template <class Sample>
[[gnu::flatten]] Series seriesOf(Eigen::Index length, Sample sampleAt)
{
    Series series(laneCount, length);
    for (Eigen::Index index = 0; index < length; ++index)
        series.col(index) = sampleAt(index);
    return series;
}

/// 1 where it is so, and 0 elsewhere.
inline Lanes isLess(const Lanes &low, const Lanes &high)
{
    Lanes result;
    for (int lane = 0; lane < laneCount; ++lane)
        result[lane] = low[lane] < high[lane] ? 1 : 0;
    return result;
}

template <class Term>
[[gnu::flatten]] Lanes sumOver(Eigen::Index count, Term termAt)
{
    Lanes sum = Lanes::Zero();
    for (Eigen::Index index = 0; index < count; ++index)
        sum += termAt(index);
    return sum;
}

/// Of each lane of a series, or of an expression over one.
/// @{
[[gnu::flatten]] Lanes sumOf(const auto &series)
{
    return series.rowwise().sum();
}

Lanes meanOf(const auto &series)
{
    return sumOf(series) / float(series.cols());
}

[[gnu::flatten]] Lanes largestOf(const auto &series)
{
    return series.rowwise().maxCoeff();
}
/// @}

/// A series with what most measures start from.
struct Centred
{
    explicit Centred(Series series) : values(std::move(series))
    {
        // Counted from the first sample, a constant has no deviation at all.
        const Lanes first = values.col(0);
        mean = first + sumOver(size(), [&](Eigen::Index at) { return values.col(at) - first; }) / float(size());
        centred = seriesOf(size(), [&](Eigen::Index at) { return values.col(at) - mean; });
        deviation = meanOf(centred.square()).sqrt();
    }

    Eigen::Index size() const { return values.cols(); }

    Series values;
    Series centred;
    Lanes mean;
    Lanes deviation;
};

} // namespace ks
