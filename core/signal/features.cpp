#include "core/signal/features.h"

#include "core/signal/series_measures.h"
#include "core/signal/wide_loops.h"

#include <array>

namespace ks {
namespace {

using Eigen::Index;
using Window = Eigen::Map<const Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;
using FeatureSink = std::function<void(const char *series, const char *measure, const Lanes &value, Spread spread)>;
/// A column an axis.
using Direction = Eigen::Array<float, laneCount, 3>;

/// Windows that follow each other in memory. Spare lanes repeat the last.
struct Group
{
    std::span<const float> values;
    Index rows;
    Index width;

    Window window(Index lane) const
    {
        return {values.data() + std::min(lane * rows * width, std::ssize(values) - rows * width), rows, width};
    }

    Series channel(Index index) const
    {
        Series series(laneCount, rows);
        for (int lane = 0; lane < laneCount; ++lane)
            series.row(lane) = window(lane).col(index);
        return series;
    }
};

struct NamedSeries : Centred
{
    NamedSeries(const char *name, Series values, bool isAxis = false)
        : Centred(std::move(values)), name(name), isAxis(isAxis)
    {
    }

    const char *name;
    bool isAxis;
};

/// Where gravity points on average over some samples, if `all` begins with the accelerometer's axes.
Direction upIn(const std::vector<NamedSeries> &all, Index first, Index count)
{
    Direction up;
    for (int axis = 0; axis < 3; ++axis)
        up.col(axis) = all[axis].mean + meanOf(all[axis].centred.middleCols(first, count));
    return up.colwise() / (sumOf(up.square()).sqrt() + tiny);
}

/// Three axes and their magnitude; and where there is an accelerometer, the parts along and across gravity, which do
/// not depend on how the sensor is mounted.
void addSensor(std::vector<NamedSeries> &all, const std::array<const char *, 6> &names, const Group &group,
               Index firstChannel, bool knowsGravity)
{
    const std::array axes{group.channel(firstChannel), group.channel(firstChannel + 1),
                          group.channel(firstChannel + 2)};
    for (int axis = 0; axis < 3; ++axis)
        all.emplace_back(names.at(axis), axes.at(axis), true);
    all.emplace_back(names[3], (axes[0].square() + axes[1].square() + axes[2].square()).sqrt());
    if (!knowsGravity)
        return;
    const Direction up = upIn(all, 0, group.rows);
    const Series along = seriesOf(group.rows, [&](Index at) {
        return axes[0].col(at) * up.col(0) + axes[1].col(at) * up.col(1) + axes[2].col(at) * up.col(2);
    });
    all.emplace_back(names[4], along);
    all.emplace_back(names[5], seriesOf(group.rows, [&](Index at) {
                         const auto across = [&](int axis) {
                             return (axes[axis].col(at) - along.col(at) * up.col(axis)).square();
                         };
                         return (across(0) + across(1) + across(2)).sqrt();
                     }));
}

std::vector<NamedSeries> imuSeries(const Source &source, const Group &group)
{
    std::vector<NamedSeries> all;
    if (source.hasAccelerometer())
        addSensor(all, {"acc_x", "acc_y", "acc_z", "acc_magnitude", "vertical_acc", "horizontal_acc"}, group, 0, true);
    if (source.hasGyroscope())
        addSensor(all, {"gyro_x", "gyro_y", "gyro_z", "gyro_magnitude", "gyro_turning", "gyro_tilting"}, group,
                  group.width - 3, source.hasAccelerometer());
    return all;
}

/// The log change of the subcarriers' pattern over three lags, relative to each packet's level so that gain control
/// cancels.
std::vector<NamedSeries> fadingSeries(const Group &group, float rate)
{
    constexpr float noise = 1e-3F;
    std::vector<Eigen::ArrayXXf> patterns;
    for (int lane = 0; lane < laneCount; ++lane) {
        const Eigen::ArrayXXf window = group.window(lane);
        patterns.emplace_back(window.colwise() / (window.abs().rowwise().mean() + noise).eval());
    }
    std::vector<NamedSeries> all;
    for (const auto &[name, seconds] :
         {std::pair("fast_fading", 0.02F), {"medium_fading", 0.1F}, {"slow_fading", 0.4F}}) {
        const Index shared = group.rows - std::clamp<Index>(std::lround(seconds * rate), 1, group.rows / 2);
        Series change(laneCount, shared);
        for (int lane = 0; const Eigen::ArrayXXf &pattern : patterns)
            change.row(lane++) = (pattern.bottomRows(shared) - pattern.topRows(shared)).abs().rowwise().mean().eval();
        all.emplace_back(name, (change + noise).log());
    }
    return all;
}

void measureBetweenAxes(const std::vector<NamedSeries> &all, const FeatureSink &put)
{
    for (auto first = all.begin(); first != all.end(); ++first) {
        for (auto other = first + 1; first->isAxis && other != all.end(); ++other) {
            if (other->isAxis)
                put(first->name, other->name,
                    meanOf(first->centred * other->centred) / (first->deviation * other->deviation + tiny),
                    Spread::Even);
        }
    }
}

void measurePosture(const std::vector<NamedSeries> &all, const FeatureSink &put)
{
    const Index rows = all.front().size();
    const Direction up = upIn(all, 0, rows);
    const Direction turned = upIn(all, rows - rows / 3, rows / 3) - upIn(all, 0, rows / 3);
    put("gravity", "x", up.col(0), Spread::Even);
    put("gravity", "y", up.col(1), Spread::Even);
    put("gravity", "z", up.col(2), Spread::Even);
    put("gravity", "change", sumOf(turned.square()).sqrt(), Spread::Amplitude);
    put("acc", "signal_magnitude_area", meanOf(all[0].values.abs() + all[1].values.abs() + all[2].values.abs()),
        Spread::Ratio);
}

void measureGroup(const Source &source, float rate, WindowFeatures::Scope scope, const Group &group,
                  const FeatureSink &put)
{
    const std::vector<NamedSeries> all =
        source.kind == StreamKind::Imu ? imuSeries(source, group) : fadingSeries(group, rate);
    const char *current = nullptr;
    const MeasureSink own = [&](const char *measure, const Lanes &value, Spread spread) {
        put(current, measure, value, spread);
    };
    for (const NamedSeries &series : all) {
        current = series.name;
        measureLevel(series, own);
    }
    if (scope == WindowFeatures::Scope::Physical)
        return;
    if (source.hasAccelerometer())
        measurePosture(all, put);
    measureBetweenAxes(all, put);
    for (const NamedSeries &series : all) {
        current = series.name;
        measureDistribution(series, own);
        measureChange(series, rate, own);
        measureRhythm(series, rate, own);
        measureSpectrum(series, rate, own);
        if (std::string_view(series.name).ends_with("magnitude") || source.kind == StreamKind::Csi) {
            measureShortTimeSpectrum(series, rate, own);
            measureComplexity(series, own);
        }
    }
}

} // namespace

WindowFeatures::WindowFeatures(Source source, double rate, Scope scope)
    : m_source(std::move(source)), m_rate(rate), m_scope(scope)
{
    constexpr int rows = 16;
    constexpr float noise = 0.01F;
    const std::map<Spread, float> knees{
        {Spread::Even, 0}, {Spread::Amplitude, noise}, {Spread::Power, noise * noise}, {Spread::Ratio, 1}};
    const std::vector<float> silence(std::size_t(rows) * m_source.width());
    measureGroup(m_source, float(m_rate), m_scope, {silence, rows, m_source.width()},
                 [&](std::string_view series, std::string_view measure, const Lanes &, Spread spread) {
                     const bool isPair = m_source.channels.contains(toText(measure));
                     m_names << fill(isPair ? QString("%1 correlation_%2") : QString("%1 %2"), series, measure);
                     m_knees.push_back(knees.at(spread));
                 });
}

bool WindowFeatures::needsGyroscope(const QString &name)
{
    return name.contains("gyro_");
}

void WindowFeatures::measure(std::span<const float> windows, std::span<float> out) const
{
    auto table = Eigen::ArrayXXf::Map(out.data(), count(), std::ssize(out) / count());
    Series group(laneCount, count());
    for (Index first = 0; first < table.cols(); first += laneCount) {
        const Index length = std::ssize(windows) / table.cols();
        Index next = 0;
        measureGroup(m_source, float(m_rate), m_scope,
                     {windows.subspan(first * length), length / m_source.width(), m_source.width()},
                     [&](const char *, const char *, const Lanes &value, Spread) { group.col(next++) = value; });
        const Index used = std::min<Index>(laneCount, table.cols() - first);
        table.middleCols(first, used) = group.topRows(used).transpose();
    }
    std::ranges::replace_if(out, [](float value) { return !std::isfinite(value); }, 0);
}

void WindowFeatures::compute(std::span<const float> windows, std::span<float> out) const
{
    measure(windows, out);
    const Eigen::ArrayXf scales = Eigen::ArrayXf::Map(m_knees.data(), count()).max(1e-6F).inverse();
    Eigen::ArrayXf size(count());
    auto table = Eigen::ArrayXXf::Map(out.data(), count(), std::ssize(out) / count());
    for (auto values : table.colwise()) {
        size = (values.abs() * scales).min(1e15F);
        size += (size.square() + 1).sqrt();
        takeLogarithms({size.data(), std::size_t(size.size())});
        for (int index = 0; index < count(); ++index)
            values[index] = m_knees[index] > 0 ? std::copysign(size[index], values[index]) : values[index];
    }
}

} // namespace ks
