// The verbs for templates and for studies of captioners.
#include "app/cli/console.h"
#include "app/cli/job_options.h"
#include "core/formats/table.h"
#include "core/formats/template_files.h"
#include "core/metrics/captions.h"
#include "core/metrics/wordnet.h"
#include "core/research/sweeps.h"
#include "core/study/history.h"

namespace ks::cli {
namespace {

Output changeTemplate(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    History(study).edit(Tr::tr("Change the template"), [&] {
        if (arguments.has("language"))
            adoptTemplate(study, readyTemplate(choiceOf<QString>(arguments.text("language"), templateLanguages())));
        if (arguments.has("import"))
            adoptTemplate(study, readTemplateFile(arguments.text("import")));
    });
    if (arguments.has("out"))
        writeTemplateFile(study, arguments.text("out"));

    const Wording wording = loadWording(study);
    Json json{{"sentence", wording.frame()}, {"phrases", Json::object()}};
    std::vector<QStringList> rows;
    for (const auto &[key, value] : json["sentence"].items()) {
        const QString text = value.is_string() ? value.get<QString>() : toText(value.dump());
        rows.push_back({toText(key), text, faultIn(text, key == "action").value_or(PatternFault()).message});
    }
    for (const Activity &activity : loadOntology(study).inTreeOrder()) {
        json["phrases"][activity.name.toStdString()] = wording.patternOf(activity.id);
        rows.push_back(
            {activity.name, wording.patternOf(activity.id), faultIn(activity.phrase).value_or(PatternFault()).message});
    }
    return {json, formatTable(rows)};
}

Output runSweep(const Arguments &arguments)
{
    const auto sweep = choiceOf<Sweep>(arguments.operands[0], {"ablation", "devices", "lengths", "all"});
    const JobDescription base = evaluationFrom(arguments, "captioner", arguments.operands[1]);
    const Study study = Study::open(base.study);
    // A wrong name should not be found out after hours.
    if (arguments.has("out"))
        writeResultTable(captionScoreTable({}), arguments.text("out"));
    const std::vector<JobDescription> jobs = sweepJobs(sweep, base, loadRecordings(study));
    std::vector<Run> runs;
    Json json{{"experiments", Json::array()}};
    for (const JobDescription &job : jobs) {
        print(stderr, fill(Tr::tr("Evaluation %1 of %2\n"), runs.size() + 1, jobs.size()));
        const Json result = runInForeground(job);
        const std::vector<Run> stored = loadRuns(study);
        runs.push_back(*std::ranges::find(stored, result.at("run").get<Id>(), &Run::id));
        json["experiments"].push_back({{"run", runs.back().id}, {"settings", runs.back().job}, {"result", result}});
    }
    return tableOutput(captionScoreTable(runs), arguments, json);
}

Output scoreFile(const Arguments &arguments)
{
    Table table({arguments.operands[0], arguments.operands[0]}, {});
    const auto column = [&](const char *key) {
        return std::size_t(std::ranges::find(table.header(), QString::fromUtf8(key), &Heading::key) -
                           table.header().begin());
    };
    if (!table.findHeader(
            [&](const Header &header) { return std::max(column("truth"), column("prediction")) < header.size(); }))
        throw Error(Tr::tr("%1, line 1: No header names the columns truth and prediction."), arguments.operands[0]);
    std::map<std::string, std::vector<TextPair>> sets;
    table.forEachRow([&] {
        const auto words = [&](const char *key) { return wordsOf(toText(table.text(column(key)))); };
        sets[std::string(column("clips") < table.header().size() ? table.text(column("clips")) : "all")].push_back(
            {words("prediction"), words("truth")});
    });
    if (!hasWordNet())
        print(stderr, Tr::tr("WordNet is not installed, so METEOR matched no synonyms.") + u'\n');
    Json json = Json::object();
    std::vector<QStringList> rows;
    for (const auto &[name, pairs] : sets) {
        for (const auto &[key, score] : (json[name] = scoreTexts(pairs)).items())
            rows.push_back({toText(name), toText(key), scoreText(score)});
    }
    return {json, formatTable(rows)};
}

} // namespace

std::vector<Verb> captionVerbs()
{
    return {{"template",
             {"STUDY"},
             Tr::tr("Show, import or export the words of the captions."),
             {{"language", "en|de|zh", Tr::tr("adopt the ready template of a language")},
              {"import", "FILE", Tr::tr("adopt the template in a JSON file")},
              {"out", "FILE", Tr::tr("write the template as JSON")}},
             changeTemplate},
            {"sweep",
             {"ablation|devices|lengths|all", "STUDY"},
             Tr::tr("Evaluate captioners without each part, on each set of devices, or at each length of clip."),
             joined({{"out", "FILE", Tr::tr("write the table as .csv, .svg or .tex")}}, testingOptions()),
             runSweep},
            {"score",
             {"FILE.csv"},
             Tr::tr("Score any captions, from a table with the columns truth and prediction."),
             {},
             scoreFile}};
}

} // namespace ks::cli
