#include "core/signal/series_measures.h"
#include "core/signal/wide_loops.h"

#include <array>
#include <fftw3.h>
#include <map>
#include <mutex>
#include <numbers>
#include <vector>

namespace ks {
namespace {

using Eigen::Index;

constexpr float noPower = 1e-20F;
/// Sway, the steps of walking, and impacts.
constexpr std::array<float, 4> bandEdges{0, 1.5F, 5, 1e9F};

/// FFTW runs across lanes only for complex input, which is then quicker than its transform of real series.
using Bins = Eigen::Array<std::complex<float>, laneCount, Eigen::Dynamic>;

fftwf_complex *dataOf(Bins &bins)
{
    return reinterpret_cast<fftwf_complex *>(bins.data());
}

/// Plans live as long as the process. Making one is not thread-safe; using one is.
fftwf_plan planFor(int length)
{
    thread_local std::map<int, fftwf_plan> plans;
    fftwf_plan &plan = plans[length];
    if (plan == nullptr) {
        static std::mutex planner;
        const std::scoped_lock lock(planner);
        Bins in(laneCount, length);
        Bins out(laneCount, length);
        plan = fftwf_plan_many_dft(1, &length, laneCount, dataOf(in), nullptr, laneCount, 1, dataOf(out), nullptr,
                                   laneCount, 1, FFTW_FORWARD, FFTW_ESTIMATE);
    }
    return plan;
}

/// The first column that holds each lane's largest value.
Lanes highestOf(const Series &series)
{
    const Lanes top = largestOf(series);
    Lanes before = Lanes::Ones();
    return sumOver(series.cols() - 1, [&](Index at) -> Lanes { return before *= isLess(series.col(at), top); });
}

/// One-sided, without the zero frequency. The powers of an untapered series add up to its variance.
struct Spectrum
{
    Series power;
    float step;

    Spectrum(const Series &series, float rate) : step(rate / float(series.cols()))
    {
        const Index length = series.cols();
        Bins in = series.cast<std::complex<float>>();
        Bins bins(laneCount, length);
        fftwf_execute_dft(planFor(int(length)), dataOf(in), dataOf(bins));
        power = bins.middleCols(1, length / 2).abs2();
        power = power * (2 / float(length * length)) + noPower;
        if (length % 2 == 0)
            power.rightCols<1>() /= 2;
    }

    float hertz(Index bin) const { return float(bin + 1) * step; }

    Lanes band(std::size_t index) const
    {
        // A little under the edge, so that rounding never decides a bin that lies on it.
        constexpr float margin = 0.9999F;
        const auto binAt = [this](float edge) {
            return Index(std::clamp(std::ceil(margin * edge / step) - 1, 0.0F, float(power.cols())));
        };
        const Index first = binAt(bandEdges.at(index));
        return sumOf(power.middleCols(first, binAt(bandEdges.at(index + 1)) - first));
    }

    Lanes meanHertz(const Series &weights) const
    {
        return sumOver(weights.cols(), [&](Index bin) { return weights.col(bin) * hertz(bin); }) / sumOf(weights);
    }

    Lanes centroid() const { return meanHertz(power.sqrt()); }

    Series shares() const
    {
        const Lanes scale = sumOf(power).inverse();
        return seriesOf(power.cols(), [&](Index bin) { return power.col(bin) * scale; });
    }

    /// The strongest local maximum but the one at `top`, or else `top`.
    Lanes secondPeak(const Lanes &top) const
    {
        const Series peaks = seriesOf(power.cols() - 1, [&](Index bin) -> Lanes {
            const Lanes neighbours = power.col(std::max<Index>(bin - 1, 0)).max(power.col(bin + 1));
            return power.col(bin) * isLess(neighbours, power.col(bin)) * (top - float(bin)).abs().min(1);
        });
        return (largestOf(peaks) > 0).select(highestOf(peaks), top);
    }
};

Lanes entropyOf(const Series &shares)
{
    Series logs = shares + noPower;
    takeLogarithms({logs.data(), std::size_t(logs.size())});
    return -sumOf(shares * logs) / std::log(float(shares.cols()));
}

Series taper(const Series &series)
{
    thread_local Eigen::ArrayXf hann;
    if (const Index length = series.cols(); hann.size() != length) {
        hann = (Eigen::ArrayXf::LinSpaced(length, 0, float(length - 1)) * std::numbers::pi_v<float> / float(length))
                   .sin()
                   .square();
        hann /= hann.mean();
    }
    const Lanes mean = meanOf(series);
    return seriesOf(series.cols(), [&](Index at) { return (series.col(at) - mean) * hann[at]; });
}

} // namespace

Series taperedPower(const Series &series)
{
    return Spectrum(taper(series), 1).power;
}

void measureSpectrum(const Centred &series, float rate, const MeasureSink &put)
{
    const Spectrum spectrum(series.centred, rate);
    const Lanes energy = sumOf(spectrum.power);
    constexpr std::array powers{"low_band_power", "mid_band_power", "high_band_power"};
    constexpr std::array shares{"low_band_share", "mid_band_share", "high_band_share"};
    for (std::size_t band = 0; band < powers.size(); ++band) {
        const Lanes power = spectrum.band(band);
        put(powers.at(band), power, Spread::Power);
        put(shares.at(band), power / energy, Spread::Even);
    }
    const Lanes top = highestOf(spectrum.power);
    put("dominant_power", largestOf(spectrum.power), Spread::Power);
    put("dominant_frequency", (top + 1) * spectrum.step, Spread::Ratio);
    put("second_peak_frequency", (spectrum.secondPeak(top) + 1) * spectrum.step, Spread::Ratio);

    const Series weights = spectrum.shares();
    const Lanes meanFrequency = spectrum.meanHertz(weights);
    const Series offsets = seriesOf(weights.cols(), [&](Index bin) { return spectrum.hertz(bin) - meanFrequency; });
    const Series spread = offsets.square() * weights;
    const Lanes width = sumOf(spread).sqrt() + 1e-6F;
    put("mean_frequency", meanFrequency, Spread::Ratio);
    put("spectral_centroid", spectrum.centroid(), Spread::Ratio);
    put("spectral_entropy", entropyOf(weights), Spread::Even);
    put("spectral_skewness", sumOf(spread * offsets) / width.cube(), Spread::Ratio);
    put("spectral_kurtosis", sumOf(spread * offsets.square()) / width.square().square(), Spread::Ratio);
    put("spectral_energy", energy, Spread::Power);
}

void measureShortTimeSpectrum(const Centred &series, float rate, const MeasureSink &put)
{
    constexpr std::array<std::array<const char *, 3>, 5> names{{
        {"stft_low_maximum", "stft_low_mean", "stft_low_deviation"},
        {"stft_mid_maximum", "stft_mid_mean", "stft_mid_deviation"},
        {"stft_high_maximum", "stft_high_mean", "stft_high_deviation"},
        {"stft_entropy_maximum", "stft_entropy_mean", "stft_entropy_deviation"},
        {"stft_centroid_maximum", "stft_centroid_mean", "stft_centroid_deviation"},
    }};
    const Index length = std::clamp<Index>(2 * std::lround(rate / 2), 4, series.size() / 2 * 2);
    std::vector measures(names.size(), Series(laneCount, (series.size() - length) / (length / 2) + 1));
    for (Index frame = 0; frame < measures.front().cols(); ++frame) {
        const Spectrum spectrum(taper(series.centred.middleCols(frame * length / 2, length)), rate);
        for (std::size_t band = 0; band < 3; ++band)
            measures[band].col(frame) = spectrum.band(band);
        measures[3].col(frame) = entropyOf(spectrum.shares());
        measures[4].col(frame) = spectrum.centroid();
    }
    for (std::size_t index = 0; const auto &[maximum, mean, deviation] : names) {
        const Spread spread = index < 3 ? Spread::Power : Spread::Even;
        const Centred frames(std::move(measures[index++]));
        put(maximum, largestOf(frames.values), spread);
        put(mean, frames.mean, spread);
        put(deviation, frames.deviation, spread);
    }
}

} // namespace ks
