#include "core/study/signal_view.h"

#include "core/signal/filters.h"

#include <bit>
#include <numeric>

namespace ks {

SignalView::SignalView(SignalReader &reader, int stream, View view, ViewSettings settings)
    : m_reader(reader), m_stream(stream), m_view(view), m_settings(std::move(settings)), m_shape(source().source)
{
    // Neighbouring subcarriers move together, so a spectrum needs only some.
    const int width = m_shape.width();
    const bool oneSensor = view == View::Magnitude || view == View::Spectrogram;
    for (int channel = 0; channel < (oneSensor ? 3 : width); channel += view == View::Doppler ? (width + 15) / 16 : 1)
        m_channels.push_back(channel);

    if (isSpectrum()) {
        m_shape = csiSource({}, windowLength() / 2);
    } else if (view == View::Magnitude || view == View::PacketRate) {
        m_shape = {StreamKind::Imu, {}, {QString()}};
    } else if (view == View::Subcarriers) {
        m_shape = {StreamKind::Imu, {}, {}};
        m_channels.clear();
        for (const int number : m_settings.subcarriers) {
            m_channels.push_back(std::clamp(number, 1, width) - 1);
            m_shape.channels << fill("%1:", m_channels.back() + 1);
        }
    }
}

bool SignalView::suits(View view, const Stream &stream)
{
    if (view == View::Magnitude || view == View::Spectrogram)
        return stream.source.hasAccelerometer();
    return view == View::Phase ? stream.hasPhase() : (view == View::Axes) == (stream.source.kind == StreamKind::Imu);
}

Micros SignalView::longestRange() const
{
    constexpr Micros mostValues = 1'500'000;
    return isStored() ? INT64_MAX : std::max(mostValues / source().source.width() * source().period(), 2 * second);
}

double SignalView::spectrumRate() const
{
    // A body moves below 25 Hz, and shifts a Wi-Fi carrier by less than 100 Hz.
    return std::min(source().rate, m_view == View::Doppler ? 200.0 : 50.0);
}

int SignalView::windowLength() const
{
    return int(std::bit_ceil(unsigned(std::max(16.0, spectrumRate() * (m_view == View::Doppler ? 0.5 : 2)))));
}

Samples SignalView::compute(Interval stretch, Micros shownLength)
{
    if (m_view == View::Phase)
        return cleanedPhase(m_reader.readComplex(m_stream, stretch), source().details.subcarriers);
    Samples samples = channelsOf(m_reader.read(m_stream, stretch), m_channels);
    const double rate = source().rate;
    if (m_settings.withoutOutliers)
        removeOutliers(samples);
    // The magnitude comes first, since gravity's part in it is what the band's lower edge is for.
    if (m_view == View::Magnitude)
        samples = magnitudes(samples);
    if (m_view == View::Doppler) {
        // Against the link's own level, so that the colours do not depend on the radio's scale.
        const float level = std::reduce(samples.values.begin(), samples.values.end()) / float(samples.values.size()) *
                            std::sqrt(float(samples.width));
        std::ranges::transform(samples.values, samples.values.begin(),
                               [level](float value) { return level > 0 ? value / level : 0; });
    }
    if (m_settings.lowest > 0 || m_settings.highest > 0) {
        samples = evenlySpaced(samples, rate, rate);
        bandPass(samples, rate, m_settings.lowest, m_settings.highest);
    }
    constexpr int mostFrames = 800;
    return !isSpectrum() ? samples
                         : spectrogram(evenlySpaced(samples, rate, spectrumRate()), windowLength(),
                                       std::max(windowLength() / 32 + 1,
                                                int(toSeconds(shownLength) * spectrumRate() / mostFrames)));
}

Samples SignalView::read(Interval range)
{
    if (isStored())
        return m_reader.read(m_stream, range);
    // Filters and windows need what lies around the range.
    const Micros margin =
        std::max({second, fromSeconds(isSpectrum() ? 1 / frequencyStep() : 0),
                  m_settings.lowest > 0 ? std::min(fromSeconds(3 / m_settings.lowest), longestRange() / 2) : 0});
    const Interval wider{range.start - margin, range.end + margin};
    if (m_view == View::PacketRate)
        return m_latest = packetRate(m_reader.read(m_stream, wider).times, m_reader.recording().extent());

    m_latest = {.width = m_shape.width()};
    for (const Interval covered : overlapping(m_reader.coverage(m_stream), range)) {
        const Interval stretch = covered.clippedTo(wider);
        const Samples part = compute(stretch, range.length());

        m_latest.times.insert(m_latest.times.end(), part.times.begin(), part.times.end());
        m_latest.values.insert(m_latest.values.end(), part.values.begin(), part.values.end());
        // Where no window fits there is no spectrum, and the one before may not stand in.
        if (isSpectrum() && part.size() > 1)
            m_latest.append(2 * part.times.back() - part.times[part.size() - 2],
                            std::vector<float>(m_latest.width, -INFINITY));
        else if (isSpectrum())
            m_latest.append(stretch.end, std::vector<float>(m_latest.width, -INFINITY));
    }
    return m_latest;
}

Cells SignalView::summarise(Interval range, int columns)
{
    if (isStored())
        return m_reader.summarise(m_stream, range, columns);
    Cells cells(m_shape, columns);
    const Samples samples = read(range);
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        if (range.contains(samples.times[sample]))
            cells.addSample(int((samples.times[sample] - range.start) * columns / range.length()), samples.row(sample));
    }
    return cells;
}

std::vector<float> SignalView::sampleAt(Micros time)
{
    if (isStored())
        return m_reader.sampleAt(m_stream, time);
    const auto later = std::ranges::upper_bound(m_latest.times, time) - m_latest.times.begin();
    if (later == 0 || itemAt(m_reader.coverage(m_stream), time) == nullptr ||
        !std::isfinite(m_latest.row(later - 1).front()))
        return {};
    return {m_latest.row(later - 1).begin(), m_latest.row(later - 1).end()};
}

} // namespace ks
