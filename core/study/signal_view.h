#pragma once

#include "core/study/signal_reader.h"

#include <set>

namespace ks {

enum class View : std::uint8_t { Axes, Magnitude, Spectrogram, Amplitude, Phase, Doppler, Subcarriers, PacketRate };

/// What the timeline shows of the signals.
struct ViewSettings
{
    std::set<View> views{View::Axes, View::Amplitude};
    QStringList hidden;              ///< Placements and links.
    std::vector<int> subcarriers{1}; ///< Up to three, from 1.
    bool withoutOutliers = false;
    double lowest = 0; ///< The band to pass, in Hz; 0 is open.
    double highest = 0;

    bool filters() const { return withoutOutliers || lowest > 0 || highest > 0; }
};

/// One view of one stream. All but the stored values is computed from the samples as it is asked for, and never stored.
class SignalView
{
public:
    SignalView(SignalReader &reader, int stream, View view, ViewSettings settings);

    /// Whether a stream has what the view needs.
    static bool suits(View view, const Stream &stream);

    int stream() const { return m_stream; }
    View view() const { return m_view; }
    const ViewSettings &settings() const { return m_settings; }
    bool isFiltered() const { return m_settings.filters() && m_view != View::Phase && m_view != View::PacketRate; }
    bool isStored() const { return (m_view == View::Axes || m_view == View::Amplitude) && !isFiltered(); }
    bool isSpectrum() const { return m_view == View::Spectrogram || m_view == View::Doppler; }
    /// Its channels: of the kind Imu if they are lines, and of the kind Csi if they are the rows of a map.
    const Source &shape() const { return m_shape; }
    /// The hertz from one row of a spectrum to the next.
    double frequencyStep() const { return spectrumRate() / windowLength(); }
    /// Longer ranges have too many samples to compute it from.
    Micros longestRange() const;

    /// As SignalReader's.
    /// @{
    Samples read(Interval range);
    Cells summarise(Interval range, int columns);
    std::vector<float> sampleAt(Micros time);
    /// @}

private:
    const Stream &source() const { return m_reader.recording().streams[m_stream]; }
    double spectrumRate() const;
    int windowLength() const;
    /// Of a stretch without gaps.
    Samples compute(Interval stretch, Micros shownLength);

    SignalReader &m_reader;
    int m_stream;
    View m_view;
    ViewSettings m_settings;
    std::vector<int> m_channels;
    Source m_shape;
    Samples m_latest;
};

} // namespace ks
