#include "core/study/signal_writer.h"

#include "core/base/error.h"
#include "core/study/block_codec.h"
#include "core/study/signal_format.h"

#include <numeric>

namespace ks {
namespace {

/// From the mean step, leaving out those so far above the median that they are gaps.
double measuredRate(const std::vector<Micros> &times)
{
    if (times.size() < 2)
        throw Error(Tr::tr("A signal needs at least two samples."));
    std::vector<Micros> steps(times.size() - 1);
    std::transform(times.begin() + 1, times.end(), times.begin(), steps.begin(), std::minus());
    std::ranges::sort(steps);
    const Stream typical{.rate = 1 / toSeconds(steps[(steps.size() - 1) / 2])};
    steps.erase(std::ranges::upper_bound(steps, typical.gapThreshold()), steps.end());
    return double(steps.size()) / toSeconds(std::reduce(steps.begin(), steps.end()));
}

} // namespace

SignalWriter::SignalWriter(const QString &path)
    : m_stores(!path.isEmpty()), m_file(m_stores ? path : ":memory:", Database::Access::Create)
{
    // No journal: the file is no part of the study until it is complete.
    m_file.script(fill("PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; BEGIN; "
                       "PRAGMA application_id = %1; PRAGMA user_version = %2;",
                       signal_format::applicationId, signal_format::version)
                      .toStdString() +
                  signal_format::tables);
    m_storing.setMaxThreadCount(1);
}

int SignalWriter::addStream(const Stream &stream)
{
    if (stream.source.width() > mostChannels)
        throw Error(Tr::tr("A stream can have at most %1 channels."), mostChannels);
    if (m_streams.size() == mostStreams)
        throw Error(Tr::tr("A recording can have at most %1 streams."), mostStreams);
    if (stream.rate < 0 || stream.rate > 1e6 || (stream.rate > 0 && stream.rate < 1e-3) || std::isnan(stream.rate))
        throw Error(Tr::tr("No sensor samples at %1 Hz."), stream.rate);
    m_streams.push_back({.block = {.width = stream.source.width()}, .stream = stream});
    return int(m_streams.size()) - 1;
}

void SignalWriter::append(int stream, Micros time, std::span<const float> values)
{
    OpenStream &open = m_streams[stream];
    if (time <= open.lastTime)
        throw Error(Tr::tr("The time does not increase from the sample before."));
    if (time > longestRecording)
        throw Error(Tr::tr("A recording can span at most %1 days. Check the time and its unit."),
                    longestRecording / day);
    if (std::ranges::count_if(values, [](float value) { return std::abs(value) < largestValue; }) < std::ssize(values))
        throw Error(Tr::tr("A value is beyond ±%1, which no sensor measures."), largestValue);
    open.lastTime = time;
    open.block.append(time, values);
    // Wide streams get shorter blocks, so that many of them fit in memory.
    constexpr std::size_t mostValues = std::size_t(1) << 20;
    if (open.block.size() == signal_format::blockSamples || open.block.values.size() >= mostValues)
        handOver(stream);
}

void SignalWriter::append(int stream, Micros time, std::span<const float> amplitudes, std::span<const float> parts)
{
    m_streams[stream].parts.insert(m_streams[stream].parts.end(), parts.begin(), parts.end());
    append(stream, time, amplitudes);
}

void SignalWriter::markIdle(int stream, Interval span)
{
    Intervals &idle = m_streams[stream].idle;
    if (!idle.empty() && span.start <= idle.back().end)
        idle.back().end = std::max(idle.back().end, span.end);
    else if (!span.empty())
        idle.push_back(span);
}

void SignalWriter::handOver(int position)
{
    if (m_failed)
        std::rethrow_exception(m_failure);
    OpenStream &open = m_streams[position];
    const auto full = std::make_shared<std::pair<Samples, std::vector<float>>>(
        std::exchange(open.block, {.width = open.block.width}), std::exchange(open.parts, {}));
    open.block.times.reserve(full->first.size());
    open.block.values.reserve(full->first.values.size());
    open.parts.reserve(full->second.size());
    m_room.acquire();
    m_storing.start([this, position, &open, full] {
        try {
            if (!m_failed)
                writeBlock(position, open, full->first, full->second);
        } catch (...) {
            m_failure = std::current_exception();
            m_failed = true;
        }
        m_room.release();
    });
}

void SignalWriter::writeBlock(int position, OpenStream &open, const Samples &block, std::span<const float> parts)
{
    Stream &stream = open.stream;
    if (!open.pyramid) {
        // A link may have heard a single packet.
        if (stream.rate == 0 && block.size() == 1 && stream.hasPhase())
            std::tie(stream.rate, stream.rateAssumed) = std::pair(100, true);
        if (stream.rate == 0)
            stream.rate = measuredRate(block.times);
        open.pyramid =
            std::make_unique<PyramidBuilder>(stream.source, PyramidShape{stream.period()},
                                             [this, position, width = Cells::cellWidth(stream.source)](
                                                 int level, std::int64_t index, const Cells &cells) {
                                                 m_file.run("INSERT INTO tiles VALUES (?, ?, ?, ?)", position, level,
                                                            index, packValues(cells.values(), width));
                                             });
    }

    // A sample covers one period from its time.
    const Micros period = stream.period();
    const Micros slack = stream.gapThreshold() - period;
    for (const Micros time : block.times) {
        if (open.coverage.empty() || time > open.coverage.back().end + slack)
            open.coverage.push_back({time, time});
        open.coverage.back().end = time + period;
    }

    stream.samples += std::ssize(block.times);
    if (!m_stores)
        return;

    open.pyramid->add(block);
    const QByteArray times = packTimes(block.times);
    const QByteArray values = packValues(block.values, block.width);
    m_file.run("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?)", position, block.times.back(), block.times.front(),
               block.size(), times, values);
    if (!parts.empty())
        m_file.run("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?)", position + signal_format::companionOffset,
                   block.times.back(), block.times.front(), block.size(), times, packValues(parts, 2 * block.width));
    // A frame ends with a checksum of its content, so hashing those stands for hashing the samples.
    m_hash.addData(times.last(4) + values.last(4));
}

void SignalWriter::finish(Recording &recording)
{
    m_storing.waitForDone();
    if (m_failed)
        std::rethrow_exception(m_failure);
    if (m_streams.empty())
        throw Error(Tr::tr("There are no samples."));
    for (int position = 0; position < std::ssize(m_streams); ++position) {
        OpenStream &open = m_streams[position];
        if (open.block.size() > 0)
            writeBlock(position, open, open.block, open.parts);
        if (open.stream.samples == 0)
            throw Error(Tr::tr("There are no samples."));
        open.pyramid->finish(open.coverage.back().end);
        for (const Interval covered : open.coverage)
            m_file.run("INSERT INTO coverage VALUES (?, ?, ?)", position, covered.start, covered.end);
        for (const Interval slept : subtract(open.idle, open.coverage)) {
            m_file.run("INSERT INTO coverage VALUES (?, ?, ?)", position + signal_format::companionOffset, slept.start,
                       slept.end);
            recording.duration = std::max(recording.duration, std::min(slept.end, longestRecording));
        }
        recording.streams.push_back(open.stream);
        recording.duration = std::max(recording.duration, open.coverage.back().end);
    }
    recording.fingerprint = QString::fromLatin1(m_hash.result().toHex());
    m_file.script("COMMIT");
}

} // namespace ks
