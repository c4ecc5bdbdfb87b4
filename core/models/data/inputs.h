#pragma once

#include "core/base/progress.h"
#include "core/study/signal_reader.h"

namespace ks {

/// What a model reads: its views, one a placement or link, all at one rate. A recording needs only some of them.
struct ModelInputs
{
    double rate = 0;
    std::vector<Source> views;
    bool needsGravity = false; ///< Most accelerometers that it learnt from showed it.
    bool gyroscopeOptional = false;
    bool anyPlacement = false;     ///< Its one view takes a recording's first IMU, wherever that was worn.
    QStringList placements;        ///< Not stored: if any are named, a job leaves the other views out.
    bool ignoresGyroscope = false; ///< Not stored.

    KS_JSON_FIELDS(ModelInputs, rate, views, needsGravity, gyroscopeOptional, anyPlacement)

    /// Every placement and link of the recordings, or those named, with the sensors that over nine in ten of its
    /// streams have. The rate is the slowest stream's rounded to a multiple of 10 Hz, from 20 to 50 Hz.
    static ModelInputs of(const Study &study, const std::vector<Recording> &recordings, const QStringList &placements);
    /// One view that takes any IMU.
    ModelInputs forAnyPlacement() const;

    /// The recording's stream for a view, or -1: the same placement, the channels needed, and at least a third of the
    /// rate.
    int streamFor(const Recording &recording, std::size_t view) const;
    /// The stream that has the gyroscope for a view, which may be one beside streamFor(); or -1.
    int gyroscopeFor(const Recording &recording, std::size_t view) const;
    /// Whether each view that the recording has comes with all its channels.
    bool hasAllChannels(const Recording &recording) const;
    /// Why the model cannot judge the recording, or nothing.
    QString obstacle(const Study &study, const Recording &recording) const;

    std::int64_t samplesIn(Micros length) const { return std::llround(toSeconds(length) * rate); }
};

/// Positions in ModelInputs::views, ascending.
using ViewSet = std::vector<std::size_t>;

/// A part of a recording in which the same views have samples and are worn.
struct Stretch
{
    Interval span;
    ViewSet views;
};

/// A recording as a model sees it.
class ViewReader
{
public:
    ViewReader(const Study &study, const Recording &recording, ModelInputs inputs, const Progress &progress = {});

    const Recording &recording() const { return m_signals.recording(); }
    const std::vector<Stretch> &stretches() const { return m_stretches; }
    /// Where there are samples, but only from sensors that are not worn.
    const Intervals &nonWear() const { return m_nonWear; }

    bool hasAllChannels() const { return m_inputs.hasAllChannels(recording()); }

    /// Fills `out` with rows of the view's channels at the model's rate. An absent channel is 0.
    void read(std::size_t view, Micros start, std::span<float> out);

private:
    ModelInputs m_inputs;
    SignalReader m_signals;
    /// A stream, and for each of a view's channels its position there, or -1.
    using Feed = std::pair<int, std::vector<int>>;
    std::vector<std::vector<Feed>> m_feeds; ///< By view.
    std::vector<Stretch> m_stretches;
    Intervals m_nonWear;
};

} // namespace ks
