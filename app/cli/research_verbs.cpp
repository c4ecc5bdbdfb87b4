// The verbs of the researcher's loop.

#include "app/cli/console.h"
#include "app/cli/job_options.h"
#include "core/formats/ontology_files.h"
#include "core/jobs/pretrained.h"
#include "core/metrics/classification.h"
#include "core/research/insights.h"
#include "core/research/result_table.h"
#include "core/research/sweeps.h"
#include "core/signal/features.h"
#include "core/study/builtin_model.h"
#include "core/study/decision_store.h"
#include "core/study/history.h"
#include "core/study/memory_store.h"
#include "core/study/ontology_revision.h"
#include "core/study/ontology_store.h"
#include "core/study/signal_reader.h"
#include <ranges>
#include <set>

namespace ks::cli {
namespace {

JobDescription insightJob(const Arguments &arguments, Task task)
{
    JobDescription job = jobFrom(arguments, task, "classifier", arguments.operands[0]);
    job.model = task == Task::Explain ? getModelName(arguments) : arguments.requiredText("model");
    return job;
}

Id activityNamed(const Ontology &ontology, const QString &name)
{
    if (ontology.find(name) == 0)
        throw Error(Tr::tr("The study has no activity named \"%1\"."), name);
    return ontology.find(name);
}

Output reviseOntology(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    const Ontology before = loadOntology(study);
    std::optional<Ontology> proposal;
    if (arguments.has("propose"))
        proposal =
            proposeTree(runInForeground(insightJob(arguments, Task::Survey)).get<Survey>().retrievalOutcomes(), before);
    else if (arguments.has("adopt"))
        throw UsageError(Tr::tr("--adopt goes with --propose."));
    const QStringList merged = arguments.list("merge");
    if (arguments.has("merge") && merged.size() != 2)
        throw UsageError(Tr::tr("--merge takes two activities."));

    History(study).edit(Tr::tr("Revise the ontology"), [&] {
        if (arguments.has("import"))
            adoptOntology(study, readOntologyFile(arguments.text("import")));
        if (proposal && arguments.has("adopt"))
            adoptOntology(study, *proposal);
        if (!merged.isEmpty())
            mergeActivity(study, activityNamed(before, merged[0]), activityNamed(before, merged[1]));
    });
    const Ontology shown = proposal && !arguments.has("adopt") ? *proposal : loadOntology(study);
    if (arguments.has("out"))
        writeOntologyFile(shown, arguments.text("out"));
    const QStringList changes = ontologyChanges(before, loadOntology(study));
    for (const QString &change : changes)
        print(stderr, change + u'\n');
    return {{{"activities", shown.inTreeOrder()}, {"changes", changes}}, ontologyText(shown)};
}

Output showMatrix(const Arguments &arguments)
{
    if (arguments.has("run") == arguments.has("model"))
        throw UsageError(Tr::tr("Give either --run or --model."));
    const Study study = Study::open(arguments.operands[0]);
    const Ontology ontology = loadOntology(study);
    std::vector<Outcome> outcomes;
    QString split;
    Json json;
    if (const auto number = arguments.wholeNumber("run", 1, 1e15)) {
        const std::vector<Run> runs = experimentsAmong(loadRuns(study));
        const auto run = std::ranges::find(runs, *number, &Run::id);
        if (run == runs.end())
            throw Error(Tr::tr("Run %1 is not a finished evaluation of a classifier."), *number);
        outcomes = loadOutcomes(study, run->id);
        split = splitText(*run);
    } else {
        const Json result = runInForeground(insightJob(arguments, Task::Survey));
        outcomes = result.get<Survey>().judged;
        split = sourceSplitText(result.at("simulated").get<bool>());
        json["seconds"] = result["seconds"];
        print(stderr, headline(result));
    }

    std::set<Id> folded;
    for (const QString &name : arguments.list("fold"))
        folded.insert(activityNamed(ontology, name));
    const ConfusionMatrix matrix(outcomes, ontology, folded);
    const ResultTable table = matrixTable(
        matrix, ontology, choiceOf<Normalisation>(arguments.text("by"), {"row", "column", "total", "count"}), split);
    json.update({{"caption", table.caption},
                 {"predicted", table.header.mid(1)},
                 {"windows", outcomes.size()},
                 {"balanced_accuracy", scoreClassification(outcomes, ontology).balancedAccuracy}});
    for (const auto &row : table.rows) {
        json["truth"].push_back(row.front().text);
        std::vector<double> values;
        std::ranges::transform(row | std::views::drop(1), std::back_inserter(values),
                               [](const ResultTable::Cell &cell) { return cell.value.value_or(0); });
        json["values"].push_back(values);
    }
    return tableOutput(table, arguments, json);
}

Output listExperiments(const Arguments &arguments)
{
    const bool captioners = arguments.has("captioners");
    std::vector<Run> runs =
        (captioners ? captionTestsAmong : experimentsAmong)(loadRuns(Study::open(arguments.operands[0])));
    std::erase_if(runs, [&](const Run &run) {
        return arguments.has("runs") && !arguments.list("runs").contains(toText(run.id));
    });
    Json json = Json::array();
    for (const Run &run : runs)
        json.push_back({{"run", run.id}, {"settings", run.job}, {"result", run.result}});
    return tableOutput((captioners ? captionScoreTable : scoreTable)(runs), arguments, {{"experiments", json}});
}

Output explainPrediction(const Arguments &arguments)
{
    JobDescription job = insightJob(arguments, Task::Explain);
    job.recordings = QStringList{arguments.requiredText("recording")};
    arguments.requiredText("at");
    job.at = arguments.number("at", 0, 1e9).value_or(0);
    Json result = runInForeground(job);
    QString text = headline(result);
    for (std::size_t index = 0; const ExplainedStep &step : result.get<Explanation>().steps) {
        result["steps"][index++]["llm_message"] = judgeQuestion(step.evidence).facts;
        std::vector<QStringList> rows;
        for (const FeatureReading &reading : step.evidence.options[step.chosen].report)
            rows.push_back(
                {"  " + reading.feature, QString::number(reading.value, 'g', 3),
                 fill("%1 ± %2", QString::number(reading.mean, 'g', 3), QString::number(reading.deviation, 'g', 3)),
                 "z " + QString::number(reading.zScore(), 'f', 1)});
        text += step.reason + u'\n' + formatTable(rows);
    }
    return {result, text};
}

/// Returns whether the arguments ask for any change.
bool applyChanges(const Arguments &arguments, const Decisions &all, const DecisionDescription &decision,
                  NodeSettings &settings)
{
    if (arguments.has("reset"))
        settings = {};
    for (std::size_t view = 0; view < decision.views.size(); ++view) {
        const DecisionView &own = decision.views[view];
        if (arguments.has("propose"))
            settings.features[own.name] = own.features;
        if (!arguments.has("features"))
            continue;
        settings.features[own.name] = arguments.list("features");
        settings.features[own.name].removeIf([&](const QString &name) { return !all.libraries[view].contains(name); });
    }
    for (const QString &name : arguments.list("features")) {
        if (std::ranges::none_of(all.libraries, [&](const QStringList &library) { return library.contains(name); }))
            throw Error(Tr::tr("There is no feature \"%1\". --json lists them under \"libraries\"."), name);
    }
    if (arguments.has("propose") || arguments.has("instruction"))
        settings.instruction = arguments.has("instruction") ? arguments.text("instruction") : decision.instruction;
    return std::ranges::any_of(std::array{"reset", "propose", "features", "instruction"},
                               [&](const char *option) { return arguments.has(option); });
}

Output changeDecision(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    JobDescription job = insightJob(arguments, Task::Decisions);
    Json result = runInForeground(job);
    const Id activity = arguments.has("node") ? activityNamed(loadOntology(study), arguments.text("node")) : 0;
    const auto decisionIn = [&](const Decisions &all) {
        const auto found = activity == 0 ? all.decisions.begin()
                                         : std::ranges::find(all.decisions, activity, &DecisionDescription::activity);
        if (found == all.decisions.end())
            throw Error(Tr::tr("The model has no choice to make there."));
        return *found;
    };
    const Id node = decisionIn(result.get<Decisions>()).activity;
    if (arguments.has("propose")) {
        job.proposeFor = node;
        result = runInForeground(job);
        job.proposeFor.reset();
    }
    NodeSettings settings = loadNodeSettings(study)[node];
    if (const auto all = result.get<Decisions>(); applyChanges(arguments, all, decisionIn(all), settings)) {
        History(study).edit(Tr::tr("Change a decision"), [&] { setNodeSettings(study, node, settings); });
        result = arguments.has("propose") ? result : runInForeground(job);
    }

    const DecisionDescription decision = decisionIn(result.get<Decisions>());
    QString text = fill(Tr::tr("Between: %1\nInstruction: %2\n"), decision.options.join(", "), decision.instruction);
    for (const DecisionView &view : decision.views)
        text += fill("%1:\n  %2\n", view.name, view.features.join("\n  "));
    return {result, text};
}

Output browseMemory(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    const QString modelName = getModelName(arguments);
    const Id model = modelName == builtinModelName ? findBuiltinModelId(study)
                                                   : findModel(study, modelName, ModelKind::Classifier).id;
    const QString person = arguments.requiredText("person");
    if (const auto episode = arguments.wholeNumber("forget", 1, 1e15)) {
        if (std::ranges::count(loadEpisodes(study, model, person), *episode, &Episode::id) == 0)
            throw Error(Tr::tr("That person's memory has no episode %1."), *episode);
        History(study).edit(Tr::tr("Forget an episode"), [&] { forgetEpisode(study, *episode); });
    }

    const Ontology ontology = loadOntology(study);
    const std::vector<Recording> recordings = loadRecordings(study);
    Json episodes = Json::array();
    std::vector<QStringList> rows;
    for (const Episode &episode : loadEpisodes(study, model, person)) {
        const Recording &recording = *std::ranges::find(recordings, episode.recording, &Recording::id);
        const QString &activity = ontology.at(episode.activity).name;
        episodes.push_back({{"id", episode.id},
                            {"recording", recording.name},
                            {"start", toSeconds(episode.span.start)},
                            {"end", toSeconds(episode.span.end)},
                            {"activity", activity},
                            {"confirmed", episode.confirmed},
                            {"since", episode.since.toString(Qt::ISODate)}});
        rows.push_back({toText(episode.id), recording.name, recording.clock.spanText(episode.span), activity,
                        episode.confirmed ? Tr::tr("confirmed") : Tr::tr("gated")});
    }
    return {{{"episodes", episodes}}, formatTable(rows)};
}

Output measureWindow(const Arguments &arguments)
{
    const Study study = Study::open(arguments.operands[0]);
    SignalReader reader(study, findRecording(study, arguments.requiredText("recording")));
    const Micros start = fromSeconds(arguments.number("from", 0, 1e9).value_or(0));
    const Interval span{start, start + fromSeconds(arguments.number("window", 0.1, 120).value_or(2.56))};
    Json json = Json::object();
    std::vector<QStringList> rows;
    for (int position = 0; const Stream &stream : reader.recording().streams) {
        const Samples samples = reader.read(position, span);
        if (samples.size() < 16 || overlapping(reader.coverage(position++), span).size() != 1)
            throw Error(Tr::tr("The window needs at least 16 samples, and no gap."));
        const WindowFeatures features(stream.source, stream.rate, WindowFeatures::Scope::Library);
        std::vector<float> values(features.count());
        features.measure(samples.values, values);
        for (int index = 0; index < features.count(); ++index) {
            json[stream.source.placementText().toStdString()][features.names()[index].toStdString()] = values[index];
            rows.push_back({stream.source.placementText(), features.names()[index], toText(values[index])});
        }
    }
    return {{{"features", json}}, formatTable(rows)};
}

Output downloadEncoder(const Arguments &arguments)
{
    const auto kind = choiceOf<EncoderKind>(arguments.operands[0], {"mantis-8m", "mantis-v2"});
    const Json result = runInForeground([kind](const Progress &progress) { return downloadWeights(kind, progress); });
    return {result, result.at("summary").get<QString>() + u'\n'};
}

} // namespace

std::vector<Verb> researchVerbs()
{
    const Option model{"model", "MODEL",
                       Tr::tr("a trained classifier (default for why and memory: the built-in model)")};
    const Option table{"out", "FILE", Tr::tr("write the table as .csv, .svg or .tex")};
    const std::vector<Option> running = joined({model}, runningOptions());
    return {
        {"ontology",
         {"STUDY"},
         Tr::tr("Show, import, export or propose the tree of activities."),
         joined({{"import", "FILE", Tr::tr("adopt the tree in a .ttl, .json or .txt file")},
                 {"merge", "A,B", Tr::tr("merge the activity A into B")},
                 {"propose", nullptr, Tr::tr("show a tree made from the model's confusions on its source people")},
                 {"adopt", nullptr, Tr::tr("adopt the proposed tree")},
                 {"out", "FILE", Tr::tr("write the tree shown as .ttl, .json or .txt")}},
                running),
         reviseOntology},
        {"matrix",
         {"STUDY"},
         Tr::tr("Show the confusions of an evaluation, or of a model on its source people."),
         joined({{"run", "N", Tr::tr("an evaluation's run")},
                 {"by", "row|column|total|count", Tr::tr("the normalisation")},
                 {"fold", "A,B", Tr::tr("groups to show as one")},
                 table},
                running),
         showMatrix},
        {"experiments",
         {"STUDY"},
         Tr::tr("Compare the stored evaluations of classifiers."),
         {{"captioners", nullptr, Tr::tr("those of captioners instead")}, {"runs", "N,M", Tr::tr("only these")}, table},
         listExperiments},
        {"why",
         {"STUDY"},
         Tr::tr("Explain what a classifier says of one window."),
         joined({{"recording", "NAME", Tr::tr("the recording")}, {"at", "S", Tr::tr("seconds from its start")}},
                running),
         explainPrediction},
        {"decision",
         {"STUDY"},
         Tr::tr("Show or set the features and the instruction of one node of the tree."),
         joined({{"node", "ACTIVITY", Tr::tr("the group (default: the top)")},
                 {"features", "A,B", Tr::tr("use these")},
                 {"instruction", "TEXT", Tr::tr("advice to a language model that judges")},
                 {"propose", nullptr, Tr::tr("let the language model choose")},
                 {"reset", nullptr, Tr::tr("let the library search choose again")}},
                running),
         changeDecision},
        {"memory",
         {"STUDY"},
         Tr::tr("List what a classifier remembers of a person."),
         {model, {"person", "ID", Tr::tr("whose memory")}, {"forget", "N", Tr::tr("remove this episode")}},
         browseMemory},
        {"features",
         {"STUDY"},
         Tr::tr("Measure every feature of the library in one window."),
         {{"recording", "NAME", Tr::tr("the recording")},
          {"from", "S", Tr::tr("seconds from its start (default: 0)")},
          {"window", "S", Tr::tr("the length (default: 2.56)")}},
         measureWindow},
        {"download",
         {"mantis-8m|mantis-v2"},
         Tr::tr("Fetch a pretrained encoder from Hugging Face."),
         {},
         downloadEncoder},
    };
}

} // namespace ks::cli
