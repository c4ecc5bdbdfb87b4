#include "core/formats/labels/segment_csv.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/time_parser.h"

namespace ks {
namespace {

constexpr std::size_t mostLabels = 1'000'000;

struct SegmentColumns
{
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t activity = 0;
};

std::optional<SegmentColumns> findSegmentColumns(Table &table)
{
    SegmentColumns columns;
    const bool found = table.findHeader([&](const Header &header) {
        const auto find = [&](std::size_t &column, const QStringList &keys) {
            return std::ranges::any_of(keys, [&](const QString &key) {
                column = std::ranges::find(header, key, &Heading::key) - header.begin();
                return column < header.size();
            });
        };
        return find(columns.start, {"start", "starttime", "begin", "onset"}) &&
               find(columns.end, {"end", "endtime", "stop"}) && find(columns.activity, {"activity", "label"});
    });
    return found ? std::optional(columns) : std::nullopt;
}

/// The column that tells several recordings' labels apart, if there are several. Those of one fit whatever it is
/// called.
std::optional<std::size_t> recordingColumn(const InputFile &file, const Recording &recording)
{
    Table table(file, {});
    findSegmentColumns(table);
    const std::size_t column =
        std::ranges::find(table.header(), QString("recording"), &Heading::key) - table.header().begin();
    QSet<QString> names;
    if (column < table.header().size())
        table.forEachRow([&] { names << withoutFormulaGuard(toText(table.text(column))); });
    if (names.size() > 1 && !names.contains(recording.name))
        throw Error(
            "%1: %2", file.shownAs,
            fill(Tr::tr("It holds labels of %1 recordings, and none is named \"%2\"."), names.size(), recording.name));
    return names.size() > 1 ? std::optional(column) : std::nullopt;
}

} // namespace

bool isSegmentCsv(const QString &path)
{
    try {
        Table table({path}, {});
        return findSegmentColumns(table).has_value();
    } catch (const Error &) {
        return false;
    }
}

std::vector<NamedSegment> readSegmentCsv(const InputFile &file, const Recording &recording, const QString &zone,
                                         const Progress &progress)
{
    Table table(file, progress);
    const auto columns = findSegmentColumns(table);
    if (!columns)
        throw Error(Tr::tr("%1, line 1: No header names the columns start, end and activity."), file.shownAs);
    // Beside a device's clock without a zone, local times compare as they are.
    const TimestampParser timestamps(recording.clock.startUtc && recording.clock.zone.isEmpty() ? QString("UTC") : zone,
                                     false);
    const auto timesIn = [&](std::size_t column) {
        const QString &unit = table.header()[column].unit;
        return TimeColumn(table, column, unit.isEmpty() ? QString("s") : unit, timestamps);
    };
    TimeColumn starts = timesIn(columns->start);
    TimeColumn ends = timesIn(columns->end);

    std::map<Micros, NamedSegment> byStart;
    const std::optional<std::size_t> named = recordingColumn(file, recording);
    table.forEachRow([&] {
        if (named && withoutFormulaGuard(toText(table.text(*named))) != recording.name)
            return;
        const Interval span{fromRecordingStart(starts.read(), recording), fromRecordingStart(ends.read(), recording)};
        const QString activity = withoutFormulaGuard(toText(table.text(columns->activity)));
        if (activity.contains(QChar::ReplacementCharacter))
            throw Error(Tr::tr("This is not UTF-8 text. From a spreadsheet, save it as \"CSV UTF-8\"."));
        if (nameKey(activity).isEmpty())
            throw Error(Tr::tr("The activity is missing."));
        requireWithin(span, recording);
        if (byStart.size() == mostLabels)
            throw Error(Tr::tr("A file can hold at most %1 labels."), mostLabels);

        if (const auto after = byStart.lower_bound(span.end); after != byStart.begin()) {
            const NamedSegment &other = std::prev(after)->second;
            if (other.span == span && nameKey(other.activity) == nameKey(activity))
                return;
            if (other.span.overlaps(span))
                throw Error(Tr::tr("The label overlaps \"%1\" from %2 s to %3 s."), other.activity,
                            toSeconds(other.span.start), toSeconds(other.span.end));
        }
        byStart.emplace(span.start, NamedSegment{span, activity});
    });

    std::vector<NamedSegment> labels;
    std::ranges::transform(byStart, std::back_inserter(labels), [](const auto &entry) { return entry.second; });
    return labels;
}

Micros fromRecordingStart(TimeValue value, const Recording &recording)
{
    if (!value.sinceEpoch)
        return value.time;
    if (!recording.clock.startUtc)
        throw Error(Tr::tr("\"%1\" has no wall-clock time, so its labels must count seconds from its start."),
                    recording.name);
    return value.time - *recording.clock.startUtc;
}

void requireWithin(Interval span, const Recording &recording)
{
    if (span.empty())
        throw Error(Tr::tr("The label does not end after its start."));
    // A rounded time may overshoot the recording a little; more suggests the wrong recording or unit.
    if (!span.overlaps(recording.extent()) || span.start < -second || span.end > recording.duration + second)
        throw Error(Tr::tr("The label runs from %1 s to %2 s, but \"%3\" lasts %4 s."), toSeconds(span.start),
                    toSeconds(span.end), recording.name, toSeconds(recording.duration));
}

Micros timeFrom(double seconds)
{
    if (std::isnan(seconds) || std::abs(seconds) > 1e10)
        throw Error(Tr::tr("%1 is no time."), seconds);
    return fromSeconds(seconds);
}

} // namespace ks
