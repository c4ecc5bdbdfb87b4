#include "core/signal/alignment.h"

#include "core/base/error.h"

#include <Eigen/Core>
#include <QLocale>

namespace ks {
namespace {

/// Centred, and of length one unless it is constant.
Eigen::VectorXf directionOf(const std::vector<float> &series)
{
    const auto values = Eigen::ArrayXf::Map(series.data(), std::ssize(series));
    return (values - float(values.cast<double>().mean())).matrix().normalized();
}

} // namespace

Alignment Alignment::through(std::vector<std::pair<Micros, Micros>> anchors)
{
    if (anchors.empty())
        return {};
    std::ranges::sort(anchors);
    Eigen::ArrayXd own(anchors.size());
    Eigen::ArrayXd gained(anchors.size());
    for (Eigen::Index index = 0; const auto &[from, to] : anchors) {
        own[index] = double(from);
        gained[index++] = double(to - from);
    }
    const Eigen::ArrayXd centred = own - own.mean();
    const double drift = anchors.back().first - anchors.front().first < 10 * second
                             ? 0
                             : (centred * gained).sum() / centred.square().sum();
    if (std::abs(drift) > 0.05)
        throw Error(Tr::tr("These anchors would need a drift of %1%. One of them marks two different moments."),
                    std::lround(100 * drift));
    return {std::move(anchors), std::llround(gained.mean() - drift * own.mean()), drift};
}

QString Alignment::text() const
{
    return fill(Tr::tr("offset %1 s, drift %2 ppm"), QLocale().toString(toSeconds(offset), 'f', 3),
                std::lround(1e6 * drift));
}

std::optional<std::pair<int, double>> bestShift(std::span<const float> fixed, std::span<const float> moved,
                                                int mostSteps)
{
    const auto known = [](std::span<const float> series) {
        return std::ranges::count_if(series, [](float value) { return !std::isnan(value); });
    };
    const auto fewest = std::max<std::ptrdiff_t>(20, std::min(known(fixed), known(moved)) / 2);
    std::optional<std::pair<int, double>> best;
    for (int shift = -mostSteps; shift <= mostSteps; ++shift) {
        std::vector<float> first;
        std::vector<float> other;
        for (int index = std::max(0, shift);
             index < std::min<std::ptrdiff_t>(std::ssize(fixed), std::ssize(moved) + shift); ++index) {
            if (!std::isnan(fixed[index] + moved[index - shift])) {
                first.push_back(fixed[index]);
                other.push_back(moved[index - shift]);
            }
        }
        if (std::ssize(first) < fewest)
            continue;
        const double correlation = directionOf(first).dot(directionOf(other));
        if (!best || correlation > best->second)
            best = {shift, correlation};
    }
    return best;
}

} // namespace ks
