#pragma once

#include "core/formats/reader.h"

namespace ks {

/// One IMU of a device that keeps local time, on its way into a recording.
class DeviceSignal
{
public:
    /// A `stream` without a rate has it measured. `zone` is the device's, if the file names it.
    DeviceSignal(Recording &recording, SignalWriter &writer, const Stream &stream, QString zone,
                 const ImportOptions &options);

    /// Whether a sample of this local time would come after all so far.
    bool accepts(Micros local) const
    {
        return !m_start || (local > m_last && local - *m_start < SignalWriter::longestRecording);
    }
    /// Takes a sample that it accepts, in SI units, and passes over any other.
    void add(Micros local, std::span<const float> values)
    {
        if (!accepts(local))
            return;
        if (!m_start)
            begin(local);
        m_last = local;
        m_writer.append(m_stream, local - m_start.value_or(local), values);
    }
    /// The device slept from the last sample on, until this time.
    void sleptUntil(Micros local);
    void noteZone(Intake &intake, const InputFile &file) const;

private:
    void begin(Micros local);

    Recording &m_recording;
    SignalWriter &m_writer;
    int m_stream;
    QString m_zone;
    const ImportOptions &m_options;
    std::optional<Micros> m_start;
    Micros m_last = 0;
};

} // namespace ks
