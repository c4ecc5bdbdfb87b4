#pragma once

#include "core/ml/activity/encoded_recording.h"
#include "core/study/signal_reader.h"

#include <mutex>

namespace ks {

/// One accelerometer of a recording, as the built-in model reads it.
class AccelerationSource
{
public:
    /// `study` must outlive it.
    AccelerationSource(const Study &study, Recording recording, int streamIndex);

    const Recording &recording() const { return m_recording; }
    /// The intervals with samples, joined across short dropouts.
    const Intervals &covered() const { return m_covered; }
    Intervals detectNonWear(const Progress &progress = {});
    /// Returns `nonWear` together with the gaps that are long enough for the sensor to have been taken off.
    Intervals findRemovals(const Intervals &nonWear) const;
    /// The result is valid as long as this object is.
    AccelerationReader createReader();

private:
    std::unique_ptr<SignalReader> acquireReader();

    const Study &m_study;
    Recording m_recording;
    int m_streamIndex;
    Intervals m_covered;
    Intervals m_idle;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<SignalReader>> m_freeReaders; ///< A SignalReader serves one thread at a time.
};

} // namespace ks
