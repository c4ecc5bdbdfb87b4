#include "core/models/builtin/acceleration_source.h"

#include "core/diary/wear.h"
#include "core/ml/encoder/motion_features.h"
#include "core/signal/resample.h"

namespace ks {

AccelerationSource::AccelerationSource(const Study &study, Recording recording, int streamIndex)
    : m_study(study), m_recording(std::move(recording)), m_streamIndex(streamIndex)
{
    m_freeReaders.push_back(acquireReader());
    m_covered = bridged(m_freeReaders.front()->coverage(streamIndex), longestBridge);
    m_idle = m_freeReaders.front()->idle(streamIndex);
}

std::unique_ptr<SignalReader> AccelerationSource::acquireReader()
{
    constexpr qsizetype cacheSize = 1 << 17;
    const std::scoped_lock lock(m_mutex);
    if (m_freeReaders.empty())
        return std::make_unique<SignalReader>(m_study, m_recording, cacheSize);
    std::unique_ptr<SignalReader> reader = std::move(m_freeReaders.back());
    m_freeReaders.pop_back();
    return reader;
}

Intervals AccelerationSource::detectNonWear(const Progress &progress)
{
    return findNonWear(*acquireReader(), m_streamIndex, progress);
}

Intervals AccelerationSource::findRemovals(const Intervals &nonWear) const
{
    constexpr Micros minRemovalDuration = 2 * minute;
    Intervals gaps = subtract({m_recording.extent()}, unite(m_covered, m_idle));
    std::erase_if(gaps, [](Interval gap) { return gap.length() < minRemovalDuration; });
    return unite(gaps, nonWear);
}

AccelerationReader AccelerationSource::createReader()
{
    return [this](Micros start, std::span<float> rows) {
        constexpr std::array channels{0, 1, 2};
        // No wearable measures more, and a corrupt value must not overflow the features.
        constexpr float maxAcceleration = 16;
        const Grid grid{start, encoderRate, std::ssize(rows) / 3};
        std::unique_ptr<SignalReader> reader = acquireReader();
        addResampled(
            reader->read(m_streamIndex, {start - second, start + fromSeconds(double(grid.count) / grid.rate) + second}),
            m_recording.streams[m_streamIndex].rate, channels, grid, rows);
        for (float &value : rows)
            value = std::clamp(value / standardGravity, -maxAcceleration, maxAcceleration);
        const std::scoped_lock lock(m_mutex);
        m_freeReaders.push_back(std::move(reader));
    };
}

} // namespace ks
