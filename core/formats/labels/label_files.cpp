#include "core/formats/labels/label_files.h"

#include "core/base/files.h"
#include "core/formats/labels/eaf.h"
#include "core/formats/labels/json_labels.h"
#include "core/formats/labels/segment_csv.h"
#include "core/formats/table.h"

#include <QRegularExpression>

namespace ks {
namespace {

using Marks = std::vector<Mark>;

enum class LabelFormat : std::uint8_t { None, Csv, Eaf, LabelStudio, ActivityNet, Bids, Audacity };

bool findBidsHeader(Table &table)
{
    return table.findHeader([](const Header &header) {
        return header.size() >= 2 && header[0].key == "onset" && header[1].key == "duration";
    });
}

LabelFormat labelFormatOf(const InputFile &file)
try {
    // Two numbers and a text, as opposed to a table of numbers.
    static const QRegularExpression audacity(R"(\A\W*("?\d[-+.,\deE]*"?\t){2}(?!"?[-+]?\d[-+.,\deE]*"?\t"?[-+\d]))");
    const QByteArray head = file.head(1 << 16);
    if (head.contains("<ANNOTATION_DOCUMENT"))
        return LabelFormat::Eaf;
    if (file.path.endsWith(".json", Qt::CaseInsensitive)) {
        if (head.contains("\"database\"") || head.contains("\"results\""))
            return LabelFormat::ActivityNet;
        return head.contains("\"annotations\"") ? LabelFormat::LabelStudio : LabelFormat::None;
    }
    if (Table table(file, {}); findBidsHeader(table))
        return LabelFormat::Bids;
    if (isSegmentCsv(file.path))
        return LabelFormat::Csv;
    return file.path.endsWith(".txt", Qt::CaseInsensitive) && QString::fromUtf8(head).contains(audacity)
               ? LabelFormat::Audacity
               : LabelFormat::None;
} catch (const Error &) {
    return LabelFormat::None;
}

Marks readAudacity(const InputFile &file)
{
    Marks marks;
    LineReader lines(file.path, {});
    while (const auto line = lines.next()) {
        static const QRegularExpression quoted(R"re(^"(.*)"$)re");
        QStringList fields = toText(*line).trimmed().split(u'\t');
        for (QString &field : fields)
            field = field.contains(quoted) ? field.replace(quoted, "\\1").replace("\"\"", "\"") : field;
        // A line after a backslash holds the frequencies of the label above.
        if (fields.front().isEmpty() || fields.front() == "\\")
            continue;
        const auto start = NumberParser().parse(fields.value(0).replace(u',', u'.').toStdString());
        const auto end = NumberParser().parse(fields.value(1).replace(u',', u'.').toStdString());
        if (!start || !end)
            throw Error(Tr::tr("Line %1: %2"), lines.lineNumber(),
                        Tr::tr("Expected a start, an end and a label, with tabs between."));
        marks.push_back({{timeFrom(*start), timeFrom(*end)}, 0, fields.value(2)});
    }
    return marks;
}

Marks readBidsEvents(const InputFile &file)
{
    Table table(file, {});
    findBidsHeader(table);
    const auto type =
        std::size_t(std::ranges::find(table.header(), QString("trialtype"), &Heading::key) - table.header().begin());
    if (table.header().size() < 3)
        throw Error(Tr::tr("It has no column trial_type."));
    Marks marks;
    table.forEachRow([&] {
        const double onset = table.requiredNumber(0);
        const QString name = withoutFormulaGuard(toText(table.text(type < table.header().size() ? type : 2)));
        if (name != "n/a")
            marks.push_back({{timeFrom(onset), timeFrom(onset + std::fmax(table.number(1), 0))}, 0, name});
    });
    return marks;
}

/// A list without tiers: instants are points, and the rest are the labels unless they overlap.
std::vector<Tier> tiersFrom(Marks marks, const InputFile &file)
{
    std::erase_if(marks, [](const Mark &mark) { return nameKey(mark.text).isEmpty(); });
    std::ranges::stable_sort(marks, {}, [](const Mark &mark) { return mark.span.start; });
    Tier points{.name = fill(Tr::tr("%1, points"), file.baseName().left(100)), .form = TierForm::Points};
    Tier spans{.name = labelsTierName};
    for (const Mark &mark : marks)
        (mark.span.end == mark.span.start ? points : spans).marks.push_back(mark);
    // Edges drawn by hand overlap by a hair. If that is all, each label ends where the next begins.
    Tier trimmed = spans;
    for (std::size_t next = 1; next < trimmed.marks.size(); ++next) {
        Interval &span = trimmed.marks[next - 1].span;
        if (const Micros start = trimmed.marks[next].span.start;
            start > span.start && span.end > start && span.end - start <= second / 50)
            span.end = start;
    }
    if (std::ranges::count(trimmed.rows(), 1) == 0)
        spans = trimmed;
    else
        spans = {0, file.baseName().left(100) + " " + Tr::tr("(overlapping)"), {}, TierForm::Overlapping, spans.marks};
    return {spans, points};
}

std::vector<Tier> readTiers(LabelFormat format, const InputFile &file, const Recording &recording, const QString &zone)
try {
    if (QFileInfo(file.path).size() > 256 << 20)
        throw Error(Tr::tr("It is larger than 256 MiB."));
    if (format == LabelFormat::Eaf)
        return readEaf(readFile(file.path));
    if (format == LabelFormat::Audacity || format == LabelFormat::Bids)
        return tiersFrom(format == LabelFormat::Bids ? readBidsEvents(file) : readAudacity(file), file);
    const Json content =
        Json::parse(readFile(file.path), [](int depth, Json::parse_event_t, Json &) { return depth < 50; });
    if (format == LabelFormat::ActivityNet)
        return tiersFrom(readActivityNet(content, recording), file);
    std::vector<Tier> tiers;
    const std::map<QString, Marks> byAnnotator = readLabelStudio(content, recording, zone);
    for (const auto &[annotator, marks] : byAnnotator) {
        for (Tier &tier : tiersFrom(marks, file)) {
            tier.annotator = byAnnotator.size() > 1 ? annotator : QString();
            tiers.push_back(std::move(tier));
        }
    }
    return tiers;
} catch (const Json::exception &cause) {
    throw Error("%1", messageOf(cause).section("] ", 1));
}

} // namespace

bool isLabelFile(const InputFile &file)
{
    return labelFormatOf(file) != LabelFormat::None;
}

void readLabelFile(const InputFile &file, const Recording &recording, const QString &zone, Intake &intake,
                   const Progress &progress)
{
    const LabelFormat format = labelFormatOf(file);
    if (format == LabelFormat::Csv || format == LabelFormat::None) {
        intake.addLabels(recording, readSegmentCsv(file, recording, zone, progress));
        return;
    }
    naming(file, [&] {
        for (Tier &tier : readTiers(format, file, recording, zone)) {
            std::vector<NamedSegment> labels;
            for (Mark &mark : tier.marks) {
                mark.span.end += mark.span.end == mark.span.start ? 1 : 0;
                requireWithin(mark.span, recording);
                mark.span = mark.span.clippedTo(recording.extent());
                labels.push_back({mark.span, mark.text});
            }
            if (tier.title() == labelsTierName)
                intake.addLabels(recording, labels);
            else if (!labels.empty())
                intake.addTier(recording, tier);
        }
    });
}

} // namespace ks
