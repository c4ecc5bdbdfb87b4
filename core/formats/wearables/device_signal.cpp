#include "core/formats/wearables/device_signal.h"

namespace ks {

DeviceSignal::DeviceSignal(Recording &recording, SignalWriter &writer, const Stream &stream, QString zone,
                           const ImportOptions &options)
    : m_recording(recording), m_writer(writer), m_stream(writer.addStream(stream)), m_zone(std::move(zone)),
      m_options(options)
{
}

void DeviceSignal::begin(Micros local)
{
    m_start = local;
    setLocalClock(m_recording, local, m_zone, m_options);
}

void DeviceSignal::sleptUntil(Micros local)
{
    if (m_start && accepts(local))
        m_writer.markIdle(m_stream, {m_last - *m_start, local - *m_start});
}

void DeviceSignal::noteZone(Intake &intake, const InputFile &file) const
{
    if (m_recording.clock.zone.isEmpty())
        intake.note(file.shownAs, Tr::tr("The file names no time zone, so times are shown as the device's clock had "
                                         "them. You can give the zone in the recording's properties."));
}

} // namespace ks
