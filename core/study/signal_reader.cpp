#include "core/study/signal_reader.h"

#include "core/base/error.h"
#include "core/study/block_codec.h"
#include "core/study/signal_format.h"

namespace ks {
namespace {

/// What is moved beyond the recording's ends is not shown.
Intervals aligned(Intervals spans, const Alignment &alignment, Interval extent)
{
    for (Interval &span : spans)
        span = {alignment.toRecording(span.start), alignment.toRecording(span.end)};
    return intersect(spans, {extent});
}

} // namespace

template <class Work>
auto SignalReader::namingDamage(Work work)
{
    try {
        return work();
    } catch (const std::runtime_error &cause) {
        throw Error(Tr::tr("The signal of \"%1\" is missing or damaged (signals/%2: %3). Its labels are safe."),
                    m_recording.name, m_recording.signalFile, messageOf(cause));
    }
}

template <class Load>
const Samples &SignalReader::cached(const Key &key, Load load)
{
    if (const Samples *known = m_cache.object({key}))
        return *known;
    auto *loaded = new Samples(load());
    m_cache.insert({key}, loaded, std::min<qsizetype>(std::ssize(loaded->values) + 1, m_cache.maxCost()));
    return *m_cache.object({key});
}

SignalReader::SignalReader(const Study &study, Recording recording, qsizetype cacheSize)
    : m_recording(std::move(recording)), m_coverage(m_recording.streams.size()), m_cache(cacheSize)
{
    namingDamage([&] {
        m_file = std::make_unique<Database>(
            study.signalsFolder().filePath(QFileInfo(m_recording.signalFile).fileName()), Database::Access::ReadOnly);
        if (m_file->value<int>("PRAGMA application_id") != signal_format::applicationId ||
            m_file->value<int>("PRAGMA user_version") != signal_format::version)
            throw Error(Tr::tr("not a signal file of this version"));
        const auto spansOf = [this](std::size_t stream) {
            Intervals spans;
            for (const auto &[start, end] : m_file->rows<Micros, Micros>(
                     "SELECT start_us, end_us FROM coverage WHERE stream = ? ORDER BY start_us", stream))
                spans.push_back({start, end});
            return spans;
        };
        for (std::size_t stream = 0; stream < m_coverage.size(); ++stream) {
            m_coverage[stream] = spansOf(stream);

            if (m_coverage[stream].empty())
                throw Error(Tr::tr("a stream is missing"));
            m_storedEnds.push_back(m_coverage[stream].back().end);
            m_idle.push_back(spansOf(stream + signal_format::companionOffset));
            for (Intervals *spans : {&m_coverage[stream], &m_idle.back()})
                *spans = aligned(*spans, alignmentOf(int(stream)), m_recording.extent());
            if (m_coverage[stream].empty())
                m_coverage[stream] = {{0, 1}};
        }
    });
}

int SignalReader::widthOf(int stream) const
{
    return m_recording.streams[stream % signal_format::companionOffset].source.width() *
           (1 + stream / signal_format::companionOffset);
}

const Samples &SignalReader::block(int stream, Micros lastTime)
{
    return cached({stream, -1, lastTime}, [&] {
        const int width = widthOf(stream);
        for (const auto &[count, times, values] : m_file->rows<std::size_t, QByteArray, QByteArray>(
                 "SELECT samples, times, sample_values FROM blocks WHERE stream = ? AND last_us = ?", stream,
                 lastTime)) {
            if (count <= signal_format::blockSamples)
                return Samples{width, unpackTimes(times, count), unpackValues(values, width, count * width)};
        }
        throw Error(Tr::tr("a block is missing"));
    });
}

const Samples &SignalReader::tile(int stream, int level, std::int64_t position)
{
    return cached({stream, level, position}, [&] {
        Samples cells{.width = Cells::cellWidth(m_recording.streams[stream].source)};
        const auto blob = m_file->value<QByteArray>(
            "SELECT cells FROM tiles WHERE stream = ? AND level = ? AND position = ?", stream, level, position);
        if (!blob.isEmpty())
            cells.values = unpackValues(blob, cells.width, std::size_t(cells.width) * PyramidShape::tileCells);
        return cells;
    });
}

const Alignment &SignalReader::alignmentOf(int stream) const
{
    return m_recording.streams[stream % signal_format::companionOffset].details.alignment;
}

Samples SignalReader::read(int stream, Interval range)
{
    const Alignment &alignment = alignmentOf(stream);
    Samples samples{.width = widthOf(stream)};
    // The limit keeps a range that is mostly a gap from reserving much.
    const double expectedCount = (toSeconds(range.end) - toSeconds(range.start)) *
                                 m_recording.streams[stream % signal_format::companionOffset].rate;
    samples.times.reserve(std::size_t(std::clamp(expectedCount + 16, 0.0, 1e6 / samples.width)));
    samples.values.reserve(samples.times.capacity() * samples.width);
    visitStored(stream, {alignment.toOwn(range.start), alignment.toOwn(range.end)},
                [&](const Samples &stored, std::ptrdiff_t first, std::ptrdiff_t end) {
                    samples.times.insert(samples.times.end(), stored.times.begin() + first, stored.times.begin() + end);
                    samples.values.insert(samples.values.end(), stored.values.begin() + first * stored.width,
                                          stored.values.begin() + end * stored.width);
                });
    for (Micros &time : alignment.anchors.empty() ? std::span<Micros>() : std::span(samples.times))
        time = alignment.toRecording(time);
    return samples;
}

void SignalReader::visitStored(int stream, Interval range, const BlockVisitor &visit)
{
    namingDamage([&] {
        for (Micros from = range.start; from < range.end;) {
            const auto next = m_file->rows<Micros, Micros>(
                "SELECT first_us, last_us FROM blocks WHERE stream = ? AND last_us >= ? ORDER BY last_us LIMIT 1",
                stream, from);
            if (next.empty() || std::get<0>(next.front()) >= range.end)
                break;
            const Micros lastTime = std::get<1>(next.front());
            const Samples &stored = block(stream, lastTime);
            visit(stored, std::ranges::lower_bound(stored.times, range.start) - stored.times.begin(),
                  std::ranges::lower_bound(stored.times, range.end) - stored.times.begin());
            from = lastTime + 1;
        }
    });
}

Samples SignalReader::readComplex(int stream, Interval range)
{
    return read(stream + signal_format::companionOffset, range);
}

std::vector<float> SignalReader::sampleAt(int stream, Micros time)
{
    if (itemAt(m_coverage[stream], time) == nullptr)
        return {};
    const Samples recent = read(stream, {time - m_recording.streams[stream].gapThreshold(), time + 1});
    return {recent.values.end() - (recent.size() == 0 ? 0 : recent.width), recent.values.end()};
}

Cells SignalReader::summarise(int stream, Interval range, int columns)
{
    range = {alignmentOf(stream).toOwn(range.start), alignmentOf(stream).toOwn(range.end)};
    const PyramidShape shape{m_recording.streams[stream].period()};
    const double columnLength = double(range.length()) / columns;
    const auto columnAt = [&](Micros time) {
        return std::clamp(int(double(time - range.start) / columnLength), 0, columns - 1);
    };
    Cells summary(m_recording.streams[stream].source, columns);
    if (columnLength < double(shape.cellLength(0))) {
        visitStored(stream, range, [&](const Samples &stored, std::ptrdiff_t first, std::ptrdiff_t end) {
            for (std::ptrdiff_t sample = first; sample < end; ++sample)
                summary.addSample(columnAt(stored.times[sample]), stored.row(sample));
        });
        return summary;
    }

    const Micros streamEnd = m_storedEnds[stream];
    int level = 0;
    while (level + 1 < shape.levels(streamEnd) && double(shape.cellLength(level + 1)) <= columnLength)
        ++level;
    const Micros length = shape.cellLength(level);
    const std::int64_t endCell = (std::min(range.end, streamEnd) + length - 1) / length;
    namingDamage([&] {
        for (std::int64_t cell = std::max<Micros>(range.start, 0) / length; cell < endCell;) {
            const std::int64_t position = cell / PyramidShape::tileCells;
            const Samples &cells = tile(stream, level, position);
            for (const auto end = std::min(endCell, (position + 1) * PyramidShape::tileCells); cell < end; ++cell) {
                if (!cells.values.empty())
                    summary.addCell(columnAt(cell * length + length / 2), cells.row(cell % PyramidShape::tileCells), 1);
            }
        }
    });
    return summary;
}

void SignalReader::verify()
{
    namingDamage([&] {
        for (int stream = 0; stream < std::ssize(m_recording.streams); ++stream) {
            std::int64_t samples = 0;
            for (const auto &[number, lastTime] :
                 m_file->rows<int, Micros>("SELECT stream, last_us FROM blocks WHERE stream IN (?, ?)", stream,
                                           stream + signal_format::companionOffset))
                samples += std::ssize(block(number, lastTime).times);
            if (samples != m_recording.streams[stream].samples * (m_recording.streams[stream].hasPhase() ? 2 : 1))
                throw Error(Tr::tr("a block is missing"));
            for (const auto &[level, position] :
                 m_file->rows<int, std::int64_t>("SELECT level, position FROM tiles WHERE stream = ?", stream))
                tile(stream, level, position);
        }
    });
}

} // namespace ks
