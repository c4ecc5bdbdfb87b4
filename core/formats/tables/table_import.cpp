#include "core/formats/tables/table_import.h"

#include "core/formats/bytes.h"
#include "core/formats/label_runs.h"
#include "core/formats/tables/row_tidier.h"

#include <QRegularExpression>
#include <ranges>

namespace ks {
namespace {

/// Reads one table's rows.
class PartReader
{
public:
    explicit PartReader(const TablePart &part)
        : m_part(part), m_layout(TableLayout::of(TablePreview::of(part.file, part.options.profile), part.options))
    {
        // A missing zone is asked for at the line of its first timestamp.
        m_layout.questions.erase(TableLayout::Matter::Zone);
        if (!m_layout.questions.empty()) {
            const auto questions = m_layout.questions | std::views::values;
            throw OpenQuestion(Tr::tr("%1, line %2: %3"), part.file.shownAs, headerLine(),
                               QStringList(questions.begin(), questions.end()).join(u' '));
        }
        for (TableLayout::Feed &feed : m_layout.feeds) {
            feed.stream.rate = m_layout.timeColumn ? 0 : part.options.rate;
            feed.stream.details.nominalRate = part.options.rate;
        }
        if (part.adjust)
            part.adjust(m_layout);
    }

    /// The earliest among its first rows.
    TimeValue start()
    {
        std::optional<TimeValue> earliest;
        forEachTime({}, 1000, [&](Table &, TimeValue time) {
            earliest = earliest && earliest->time <= time.time ? earliest : time;
        });
        return earliest.value_or(TimeValue());
    }

    /// `origin` is the time of the recording's start. If there is none yet, it becomes that of the earliest row.
    void copyTo(SignalWriter &writer, std::optional<TimeValue> &origin, LabelRuns &labels, Intake &intake,
                const Progress &progress)
    {
        std::vector<int> streams;
        std::vector<std::pair<std::size_t, double>> columns;
        for (const TableLayout::Feed &feed : m_layout.feeds) {
            streams.push_back(writer.addStream(feed.stream));
            columns.insert(columns.end(), feed.columnsAndScales.begin(), feed.columnsAndScales.end());
        }
        // The label's number travels with the values.
        std::vector<float> row(columns.size() + (m_layout.labelColumn ? 1 : 0));
        bool sinceEpoch = false;
        RowTidier tidier(int(row.size()), [&](Micros time, std::span<const float> values) {
            origin = origin.value_or(TimeValue{time, sinceEpoch});
            if (m_layout.labelColumn)
                labels.add(time - origin->time, m_activities[std::size_t(values.back())]);
            for (std::size_t feed = 0; feed < streams.size(); ++feed) {
                const std::size_t width = m_layout.feeds[feed].columnsAndScales.size();
                if (isWhole(values.first(width)))
                    writer.append(streams[feed], time - origin->time, values.first(width));
                values = values.subspan(width);
            }
        });
        std::int64_t rows = 0;
        forEachTime(progress, INT64_MAX, [&](Table &table, TimeValue time) {
            std::ranges::transform(columns, row.begin(), [&](const auto &column) {
                return float(table.number(column.first) * column.second);
            });
            if (!isWhole(std::span(row).first(columns.size()))) {
                m_incomplete.add(table.lineNumber());
                m_emptyColumn = table.header()[columns[std::ranges::find_if(row, isMissing) - row.begin()].first].text;
            }
            if (m_layout.labelColumn)
                row.back() = float(labelIn(table));
            sinceEpoch = time.sinceEpoch;
            ++rows;
            tidier.add(time.time, row);
        });
        naming(m_part.file, [&] {
            if (rows > 0 && m_incomplete.count() == rows && streams.size() == 1)
                throw Error(Tr::tr("No row is complete: the last has no value in the column \"%1\"."), m_emptyColumn);
            tidier.finish();
        });
        report(tidier.notes(), intake);
    }

    const QString &fileZone() const { return m_fileZone; }

private:
    static bool isMissing(float value) { return std::isnan(value); }
    static bool isWhole(std::span<const float> values) { return std::ranges::none_of(values, isMissing); }

    std::int64_t headerLine() const
    {
        return openTable(m_part.file, m_part.options.profile, {})->preamble().size() + 1;
    }

    template <class Visit>
    void forEachTime(const Progress &progress, std::int64_t mostRows, Visit visit)
    {
        const std::unique_ptr<Table> table = openTable(m_part.file, m_part.options.profile, progress);
        std::optional<TimeColumn> times;
        if (m_layout.timeColumn)
            times.emplace(*table, *m_layout.timeColumn, m_layout.timeUnit, TimestampParser(m_part.options.zone, true));
        std::int64_t row = 0;
        m_incomplete = {};
        table->forEachRow(
            [&] {
                const TimeValue time =
                    times ? times->read() : TimeValue{fromSeconds(double(row++) / m_part.options.rate)};
                visit(*table, m_part.retime ? m_part.retime(time) : time);
            },
            mostRows);
        m_fileZone = times ? times->fileZone() : QString();
    }

    std::size_t labelIn(const Table &table)
    {
        const std::size_t column = m_layout.labelColumn.value_or(0);
        const std::string_view text = column < table.fieldCount() ? table.text(column) : std::string_view();
        if (const auto known = m_labelNumbers.find(text); known != m_labelNumbers.end())
            return known->second;
        if (std::cmp_greater(m_activities.size(), Ontology::mostActivities))
            throw OpenQuestion(ks::Tr::tr("The label column has more than %1 different values. Is it one?"),
                               Ontology::mostActivities);
        // 1.0 is the label 1, and NaN or null is none.
        const std::optional<double> number = NumberParser().parse(text);
        QString name = number ? toText(*number).remove("nan") : toText(text);
        if (name.contains(QChar::ReplacementCharacter))
            throw Error(ks::Tr::tr("This is not UTF-8 text. From a spreadsheet, save it as \"CSV UTF-8\"."));
        name = nameKey(name).isEmpty() ? QString() : name;
        name = m_part.activityOf ? m_part.activityOf(name) : name;
        const auto spelt = std::ranges::find(m_activities, nameKey(name), nameKey);
        m_activities << (spelt == m_activities.end() ? name : QString(*spelt));
        return m_labelNumbers[std::string(text)] = m_activities.size() - 1;
    }

    void report(QStringList notes, Intake &intake) const
    {
        if (!m_part.isKnown)
            std::ranges::copy(m_layout.guesses | std::views::values, std::back_inserter(notes));
        if (const QStringList &ignored = m_layout.ignored; !m_part.isKnown && !ignored.isEmpty())
            notes << fill(Tr::tr("Columns not read: %1."),
                          ignored.mid(0, 20).join(", ") + (ignored.size() > 20 ? QString(", …") : QString()));
        if (std::ranges::any_of(m_layout.feeds,
                                [](const TableLayout::Feed &feed) { return feed.stream.details.withoutGravity; }))
            notes << Tr::tr(
                "Its acceleration is without gravity, so it shows no posture, and models that need that will skip it.");
        if (!notes.isEmpty())
            intake.note(m_part.file.shownAs, notes.join(u' '));
        m_incomplete.report(intake, m_part.file,
                            Tr::tr("Rows with a missing value, left out: %1, the first in line %2."));
    }

    const TablePart &m_part;
    TableLayout m_layout;
    QString m_fileZone;
    Omissions m_incomplete;
    QString m_emptyColumn;
    QStringList m_activities;
    std::map<std::string, std::size_t, std::less<>> m_labelNumbers;
};

} // namespace

void importTables(Recording recording, const std::vector<TablePart> &parts, Intake &intake, const Progress &progress)
{
    std::vector<PartReader> readers(parts.begin(), parts.end());
    std::optional<TimeValue> origin;
    for (std::size_t index = 0; parts.size() > 1 && index < parts.size(); ++index) {
        if (const TimeValue start = readers[index].start(); !origin || start.time < origin->time)
            origin = start;
    }
    intake.addRecording(
        std::move(recording), parts.front().file.shownAs, [&](Recording &described, SignalWriter &writer) {
            LabelRuns labels;
            for (std::size_t index = 0; index < parts.size(); ++index)
                readers[index].copyTo(writer, origin, labels, intake, progress.step(index, parts.size()));
            if (origin && origin->sinceEpoch)
                setClock(described, origin->time,
                         described.deviceZone.isEmpty() ? readers.front().fileZone() : described.deviceZone,
                         parts.front().options);
            return labels.finish();
        });
}

std::map<QString, QString> preambleValues(const QStringList &preamble)
{
    static const QRegularExpression pattern(R"(^"?([^:,;\t"]+)[:,;\t"\s]*(.*?)[,;\t"\s]*$)");
    std::map<QString, QString> values;
    for (const QString &line : preamble) {
        const QRegularExpressionMatch parts = pattern.match(line);
        values.emplace(parseHeading(parts.captured(1).toStdString()).key, parts.captured(2));
    }
    return values;
}

} // namespace ks
