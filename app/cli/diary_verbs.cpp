// The clinician's verbs: figures, reports, questions, rules and erasure.
#include "app/cli/console.h"
#include "app/cli/job_options.h"
#include "app/cli/rule_options.h"
#include "core/base/files.h"
#include "core/diary/query.h"
#include "core/llm/chat_client.h"
#include "core/report/mounting_report.h"
#include "core/report/visit_files.h"
#include "core/report/visit_tables.h"
#include "core/study/ontology_store.h"

namespace ks::cli {
namespace {

std::vector<VisitSummary> visitsOf(const Arguments &arguments)
{
    const QString person = arguments.requiredText("person");
    std::vector<VisitSummary> visits;
    runInForeground([&](const Progress &progress) {
        Study study = Study::open(arguments.operands[0]);
        progress.report(0, Tr::tr("Measuring wear and intensity"));
        visits = summarise(study, person, progress);
        return Json::object();
    });
    return visits;
}

std::size_t visitNumber(const Arguments &arguments, std::size_t count)
{
    const std::optional<std::int64_t> number = arguments.wholeNumber("visit", 1, double(count));
    if (!number && count > 1)
        print(stderr, fill(ks::Tr::tr("Note: this is the last of %1 visits. --visit chooses another.\n"), count));
    return std::size_t(number.value_or(count)) - 1;
}

VisitSummary chosenVisit(const Arguments &arguments)
{
    std::vector<VisitSummary> visits = visitsOf(arguments);
    return std::move(visits[visitNumber(arguments, visits.size())]);
}

Identity identityFor(const Arguments &arguments)
{
    const QString person = arguments.text("person");
    return arguments.has("pseudonymise") ? Identity::pseudonymOf(Study::open(arguments.operands[0]), person)
                                         : Identity{person};
}

QString summaryText(const VisitSummary &summary, const Identity &identity)
{
    ResultTable table = figureTable(summary, identity).table;
    table.header.replaceInStrings("\n", " ");
    table.caption = fill(summary.isSimulated() ? Tr::tr("%1 (simulated): %2, %3") : QString("%1: %2, %3"),
                         identity.person, statusName(summary.status()), summary.statusReason());
    QString text = tableOutput(table, {}, {}).text;
    for (const Visit::Part &part : summary.visit.parts) {
        if (part.mounting && part.mounting->guessConfidence)
            text += fill(Tr::tr("Placement of %1: %2\n"), part.recording.name, formatPlacement(part));
    }
    for (const QString &reason : explainUnknownFigures(summary))
        text += reason + u'\n';
    for (const Flag &flag : summary.flags)
        text += fill(Tr::tr("Flag, %1: %2\n"), identity.dateText(flag.date), flag.text);
    return text;
}

Output showSummary(const Arguments &arguments)
{
    std::vector<VisitSummary> visits = visitsOf(arguments);
    if (arguments.has("visit"))
        visits = {visits[visitNumber(arguments, visits.size())]};
    const Identity identity{arguments.text("person")};
    Output output{{{"person", identity.person}, {"days", Json::array()}, {"visits", Json::array()}}};
    for (const VisitSummary &summary : visits) {
        Json visit = summaryJson(summary, identity);
        output.json["days"].insert(output.json["days"].end(), visit["days"].begin(), visit["days"].end());
        visit["bouts"] = boutsJson(summary, identity);
        output.json["visits"].push_back(std::move(visit));
        output.text += (output.text.isEmpty() ? QString() : QString("\n")) + summaryText(summary, identity);
    }
    return output;
}

const VisitFormat &formatFor(const Arguments &arguments)
{
    const QString suffix = QFileInfo(arguments.requiredText("out")).suffix().toLower();
    const auto format = arguments.has("format")
                            ? std::ranges::find(visitFormats(), arguments.text("format"), &VisitFormat::name)
                            : std::ranges::find(visitFormats(), suffix, &VisitFormat::suffix);
    if (format == visitFormats().end())
        throw UsageError(Tr::tr("Name a .pdf, .csv or .json file, or give --format pdf, days-csv, bouts-csv or fhir."));
    return *format;
}

Output writeReport(const Arguments &arguments)
{
    takeLanguage(arguments);
    const VisitFormat &format = formatFor(arguments);
    if (arguments.has("reason") && !arguments.has("status"))
        throw UsageError(Tr::tr("--reason goes with --status."));
    VisitSummary summary = chosenVisit(arguments);
    VisitReview &review = summary.review;
    if (arguments.has("status")) {
        const auto status = choiceOf<ReviewStatus>(arguments.text("status"), {"ok", "check", "not_ok", "rules"});
        review.status = arguments.text("status") == "rules" ? std::nullopt : std::optional(status);
        review.reason = arguments.text("reason");
    }
    if (arguments.has("notes"))
        review.notes = arguments.text("notes");
    if (arguments.has("sign"))
        review = summary.signedBy(arguments.text("sign"), review.notes);
    if (arguments.has("status") || arguments.has("notes") || arguments.has("sign")) {
        Study study = Study::open(arguments.operands[0]);
        History(study).edit(Tr::tr("Review a visit"), [&] { setReview(study, summary.visit, review); });
    }
    writeFile(arguments.text("out"), format.write(summary, identityFor(arguments)));
    return {{{"file", arguments.text("out")}, {"signed", summary.isSigned()}}, arguments.text("out") + u'\n'};
}

Output askDiary(const Arguments &arguments)
{
    constexpr std::size_t mostListed = 20;
    const VisitSummary summary = chosenVisit(arguments);
    const QString question = arguments.operands.mid(1).join(u' ');
    std::optional<ChatClient> client;
    if (arguments.has("llm"))
        client.emplace(endpointFrom(arguments), Study::open(arguments.operands[0]));
    const DiaryAnswer answer =
        answerQuery(summary, client ? interpretQuery(*client, summary, question) : parseQuery(summary, question));

    Json segments = Json::array();
    std::vector<QStringList> rows;
    for (const DiaryEntry &link : answer.links) {
        const Place place = summary.visit.placeOf(link.span);
        const Visit::Part *part = summary.visit.partOf(place.recording);
        if (part != nullptr)
            segments.push_back({{"recording", part->recording.name},
                                {"start", toSeconds(place.span.start)},
                                {"end", toSeconds(place.span.end)},
                                {"text", link.text},
                                {"reviewed", !link.unreviewed}});
        if (rows.size() < mostListed)
            rows.push_back({"  " + summary.whenText(link.span), link.text});
    }
    const QString more = answer.links.size() > mostListed
                             ? fill(Tr::tr("  and %1 more, which --json lists\n"), answer.links.size() - mostListed)
                             : QString();
    return {{{"answer", answer.text}, {"value", answer.value}, {"segments", segments}},
            answer.text + u'\n' + formatTable(rows) + more};
}

Output changeRules(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    const DiaryRules rules = rulesFrom(arguments, loadDiaryRules(study));
    if (rules != loadDiaryRules(study) || arguments.has("postures")) {
        History(study).edit(Tr::tr("Change the diary's rules"), [&] {
            setDiaryRules(study, rules);
            for (const QString &pair : arguments.list("postures")) {
                const Id activity = loadOntology(study).find(pair.section(u'=', 0, -2));
                if (activity == 0)
                    throw Error(Tr::tr("The study has no activity named \"%1\"."), pair.section(u'=', 0, -2));
                setPosture(study, activity,
                           choiceOf<Posture>(pair.section(u'=', -1).trimmed(),
                                             {"unknown", "lying", "sitting", "standing", "walking", "changing",
                                              "sedentary", "upright"}));
            }
        });
    }
    return {rules, toText(Json(rules).dump(2) + '\n')};
}

Output eraseForGood(const Arguments &arguments)
{
    const QString person = arguments.requiredText("person");
    if (!arguments.has("for-good"))
        throw UsageError(Tr::tr("Erasing cannot be undone, and reaches the backups too. Add --for-good."));
    const Json result = runInForeground(JobDescription{
        .task = Task::Erase, .study = QFileInfo(arguments.operands[0]).absoluteFilePath(), .people = {person}});
    return {result, result.at("summary").get<QString>() + u'\n'};
}

} // namespace

std::vector<Verb> diaryVerbs()
{
    const std::vector<Option> whom{{"person", "ID", Tr::tr("whose recordings")},
                                   {"visit", "N", Tr::tr("one of their visits, counted from the oldest")}};
    return {
        {"summary", {"STUDY"}, Tr::tr("Show a person's coverage and measures, day by day."), whom, showSummary},
        {"report",
         {"STUDY"},
         Tr::tr("Write a visit's report as PDF, its days or bouts as CSV, or a FHIR bundle."),
         joined(whom, {{"out", "FILE", Tr::tr("the file to write")},
                       {"format", "NAME", Tr::tr("pdf, days-csv, bouts-csv or fhir (default: by the file's suffix)")},
                       languageOption(),
                       {"pseudonymise", nullptr, Tr::tr("replace the code, shift the dates, and leave out free text")},
                       {"status", "ok|check|not_ok|rules", Tr::tr("set the review status")},
                       {"reason", "TEXT", Tr::tr("for that status")},
                       {"notes", "TEXT", Tr::tr("the reviewer's notes")},
                       {"sign", "NAME", Tr::tr("sign the present figures off")}}),
         writeReport},
        {"ask",
         {"STUDY", "QUESTION..."},
         Tr::tr("Search a person's diary, or ask when, how long, how often, or what came before."),
         joined(whom, languageModelOptions()),
         askDiary},
        {"rules",
         {"STUDY"},
         Tr::tr("Show or change the thresholds and flags of the diary's measures."),
         joined(ruleOptions(),
                {{"postures", "ACTIVITY=POSTURE,...",
                  Tr::tr("lying, sitting, sedentary, standing, walking, upright, changing or unknown")}}),
         changeRules},
        {"erase",
         {"STUDY"},
         Tr::tr("Remove a person from the study, its models' examples and its backups."),
         {whom.front(), {"for-good", nullptr, Tr::tr("confirm that it cannot be undone")}},
         eraseForGood}};
}

} // namespace ks::cli
