// The verbs of labelling, alone and in a team.
#include "app/cli/console.h"
#include "app/cli/verb.h"
#include "core/annotation/agreement.h"
#include "core/annotation/likeness.h"
#include "core/annotation/overview.h"
#include "core/annotation/suggestions.h"
#include "core/annotation/team.h"
#include "core/exports/export.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"

namespace ks::cli {
namespace {

Output shownTable(const ResultTable &table, const Arguments &arguments)
{
    if (arguments.has("out"))
        writeResultTable(table, arguments.text("out"));
    std::vector<QStringList> lines{table.header};
    Json rows = Json::array();
    for (const auto &cells : table.rows) {
        lines.emplace_back();
        rows.push_back(Json::array());
        for (const ResultTable::Cell &cell : cells) {
            lines.back() << cell.text;
            rows.back().push_back(cell.value ? Json(*cell.value) : Json(cell.text));
        }
    }
    return {{{"columns", table.header}, {"rows", rows}}, table.caption + u'\n' + formatTable(lines)};
}

Output shownFinds(const Study &study, const std::vector<Found> &finds)
{
    const Ontology ontology = loadOntology(study);
    const auto nameOf = [&](Id activity) {
        return ontology.contains(activity) ? ontology.at(activity).name : QString();
    };
    std::map<Id, QString> recordings;
    for (const Recording &recording : loadRecordings(study))
        recordings[recording.id] = recording.name;
    Json json = Json::array();
    std::vector<QStringList> rows;
    for (const Found &found : finds) {
        json.push_back({{"recording", recordings[found.recording]},
                        {"start", toSeconds(found.start)},
                        {"end", toSeconds(found.end)},
                        {"score", found.score},
                        {"activity", nameOf(found.activity)},
                        {"proposal", nameOf(found.proposal)}});
        rows.push_back({recordings[found.recording], Clock().spanText(found.place().span, second / 10),
                        QString::number(found.score, 'f', 2), nameOf(found.activity), nameOf(found.proposal)});
    }
    return {{{"found", json}}, formatTable(rows)};
}

Interval spanOption(const Arguments &arguments, const Recording &recording)
{
    const Interval span{fromSeconds(arguments.number("from", 0, 1e9).value_or(0)),
                        fromSeconds(arguments.number("to", 0, 1e9).value_or(0))};
    if (!arguments.has("from") || span.empty() || span.end > recording.duration)
        throw UsageError(Tr::tr("Give --from and --to, in seconds within the recording."));
    return span;
}

Output exportLabels(const Arguments &arguments)
{
    const ExportRequest request{arguments.requiredText("format"),
                                arguments.requiredText("out"),
                                arguments.has("recording") ? QStringList{arguments.text("recording")} : QStringList(),
                                arguments.text("tier"),
                                fromSeconds(arguments.number("window", 0.1, 3600).value_or(2.56)),
                                fromSeconds(arguments.number("step", 0.01, 3600).value_or(0))};
    if (std::ranges::count(exportFormats(), request.format, &ExportFormat::name) == 0)
        throw UsageError(Tr::tr("There is no format \"%1\"."), request.format);
    const Json result = runInForeground([&](const Progress &progress) {
        Study study = Study::open(arguments.operands[0]);
        return Json{{"files", exportStudy(study, request, progress)}};
    });
    return {result, result.at("files").get<QStringList>().join(u'\n') + u'\n'};
}

Output labelStretch(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    const Recording recording = findRecording(study, arguments.operands[1]);
    const Interval span = spanOption(arguments, recording);
    const QString &activity = arguments.operands[2];
    History(study).edit(fill(Tr::tr("Label as \"%1\""), activity),
                        [&] { paintLabel(study, recording.id, span, ensureActivity(study, activity)); },
                        {recording.id, span});
    return {Json::object(), {}};
}

Output listSuggestions(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    const std::vector<Suggestion> queue = reviewQueue(study);
    if (arguments.has("accept-all"))
        History(study).edit(Tr::tr("Accept all suggestions"), [&] { acceptAll(study, queue); });
    std::vector<Found> finds;
    for (const Suggestion &one : queue)
        finds.push_back({one.place.recording, one.place.span.start, one.place.span.end, one.doubt(), 0, one.activity});
    return shownFinds(study, finds);
}

Output searchStudy(const Arguments &arguments,
                   const std::function<std::vector<Found>(const Study &, const Progress &)> &search)
{
    const Json result = runInForeground([&](const Progress &progress) {
        return Json{{"found", search(Study::open(arguments.operands[0]), progress)}};
    });
    return shownFinds(Study::open(arguments.operands[0]), result.at("found").get<std::vector<Found>>());
}

Output listSimilar(const Arguments &arguments)
{
    const Recording recording = findRecording(Study::open(arguments.operands[0]), arguments.operands[1]);
    const Place example{recording.id, spanOption(arguments, recording)};
    return searchStudy(arguments, [&](const Study &study, const Progress &progress) {
        return findMoreLike(study, example, progress);
    });
}

Output handOutRecordings(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    std::vector<Recording> recordings;
    for (const QString &name : arguments.operands.mid(2))
        recordings.push_back(findRecording(study, name));
    handOut(study, recordings, arguments.operands[1]);
    return {{{"recordings", recordings.size()}}, arguments.operands[1] + u'\n'};
}

Output mergeLabels(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    const QString annotator = arguments.requiredText("annotator");
    QString summary;
    History(study).edit(fill(Tr::tr("Merge the labels of %1"), annotator),
                        [&] { summary = mergeBack(study, Study::open(arguments.operands[1]), annotator); });
    return {{{"summary", summary}}, summary + u'\n'};
}

Output showAgreement(const Arguments &arguments)
{
    const Study study = Study::open(arguments.operands[0]);
    const TierPair pair = TierPair::of(study, arguments.operands[1], arguments.operands[2]);
    if (pair.recordings == 0)
        throw Error(Tr::tr("No recording has both tiers. The study has: %1."), exclusiveTierTitles(study).join(", "));
    return shownTable(pair.agreement.table(loadOntology(study)), arguments);
}

} // namespace

std::vector<Verb> annotationVerbs()
{
    QStringList formats;
    std::ranges::transform(exportFormats(), std::back_inserter(formats), &ExportFormat::name);
    const std::vector<Option> stretch{{"from", "S", Tr::tr("its start in seconds")}, {"to", "S", Tr::tr("its end")}};
    const std::vector<Option> out{{"out", "FILE", Tr::tr("write the table as .csv, .svg or .tex")}};
    return {{"export",
             {"STUDY"},
             Tr::tr("Write labels, captions or labelled signal for other tools."),
             {{"format", "NAME", formats.join(", ")},
              {"out", "PATH", Tr::tr("the file, or a folder where a file holds one recording")},
              {"recording", "NAME", Tr::tr("only this recording")},
              {"tier", "TITLE", Tr::tr("another tier than the labels")},
              {"window", "S", Tr::tr("of npz (default: 2.56)")},
              {"step", "S", Tr::tr("between its windows (default: no overlap)")}},
             exportLabels},
            {"label",
             {"STUDY", "RECORDING", "ACTIVITY"},
             Tr::tr("Label a stretch, over whatever was there."),
             stretch,
             labelStretch},
            {"review",
             {"STUDY"},
             Tr::tr("List the classifier's suggestions for unlabelled time, the most doubtful first."),
             {{"accept-all", nullptr, Tr::tr("make labels of them")}},
             listSuggestions},
            {"similar",
             {"STUDY", "RECORDING"},
             Tr::tr("Find unlabelled stretches like a given one."),
             stretch,
             listSimilar},
            {"check-labels",
             {"STUDY"},
             Tr::tr("List the labels that similar ones contradict."),
             {},
             [](const Arguments &arguments) { return searchStudy(arguments, findContradictedLabels); }},
            {"progress",
             {"STUDY"},
             Tr::tr("Show each recording's coverage and class balance."),
             out,
             [](const Arguments &arguments) {
                 return shownTable(progressTable(Study::open(arguments.operands[0])), arguments);
             }},
            {"audit",
             {"STUDY"},
             Tr::tr("Show who changed what."),
             out,
             [](const Arguments &arguments) {
                 return shownTable(auditTable(Study::open(arguments.operands[0]), -1), arguments);
             }},
            {"hand-out",
             {"STUDY", "NEW-STUDY", "RECORDING..."},
             Tr::tr("Copy recordings without their labels, for another annotator."),
             {},
             handOutRecordings},
            {"merge",
             {"STUDY", "OTHER-STUDY"},
             Tr::tr("Take another annotator's labels as tiers."),
             {{"annotator", "NAME", Tr::tr("who made them")}},
             mergeLabels},
            {"agreement",
             {"STUDY", "TIER", "TIER"},
             Tr::tr("Compare two exclusive tiers, such as \"Labels\" and \"Labels (Ana)\"."),
             out,
             showAgreement}};
}

} // namespace ks::cli
