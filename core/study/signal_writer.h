#pragma once

#include "core/signal/pyramid.h"
#include "core/study/catalog.h"

#include <QCryptographicHash>
#include <QSemaphore>
#include <QThreadPool>
#include <deque>

namespace ks {

/// Writes one recording's signal file as the samples arrive, in constant memory. Full blocks are compressed and stored
/// on a second thread.
class SignalWriter
{
public:
    static constexpr Micros longestRecording = 400 * day;
    static constexpr int mostChannels = 4096;
    static constexpr int mostStreams = 128;
    static constexpr float largestValue = 1e9F;

    /// Without a path it only checks and counts the samples.
    explicit SignalWriter(const QString &path);

    /// Returns the stream's position. A rate of 0 is measured from the first samples.
    int addStream(const Stream &stream);
    /// Times start at 0 or later and increase.
    void append(int stream, Micros time, std::span<const float> values);
    /// For a stream with phase: its amplitudes, and real and imaginary parts at any positive scale.
    void append(int stream, Micros time, std::span<const float> amplitudes, std::span<const float> parts);
    /// The device slept to save power. It is a gap whose cause is known.
    void markIdle(int stream, Interval span);
    /// Completes the file, and fills in the recording's streams, duration and fingerprint.
    void finish(Recording &recording);

private:
    struct OpenStream
    {
        Samples block;
        std::vector<float> parts;
        Micros lastTime = -1;
        Intervals idle;
        /// The storing thread's.
        Stream stream;
        Intervals coverage;
        std::unique_ptr<PyramidBuilder> pyramid;
    };

    void handOver(int position);
    void writeBlock(int position, OpenStream &open, const Samples &block, std::span<const float> parts);

    bool m_stores;
    Database m_file;
    std::deque<OpenStream> m_streams;
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
    QSemaphore m_room{4};
    std::exception_ptr m_failure;
    std::atomic_bool m_failed = false;
    QThreadPool m_storing; ///< Last, so that it ends before what it uses.
};

} // namespace ks
