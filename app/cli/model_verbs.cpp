// The verbs that hand a job to the worker.

#include "app/cli/console.h"
#include "app/cli/job_options.h"
#include "core/diary/review.h"
#include "core/diary/transition_events.h"
#include "core/metrics/classification.h"
#include "core/research/model_card.h"
#include "core/research/result_table.h"
#include "core/study/catalog.h"
#include "core/study/history.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"

namespace ks::cli {
namespace {

Output trainModel(const Arguments &arguments)
{
    JobDescription job = jobFrom(arguments, Task::Train, arguments.operands[0], arguments.operands[1]);
    job.model = arguments.requiredText("name");
    job.people = arguments.list("exclude-people");
    const Json result = runInForeground(job);
    return {result, headline(result)};
}

Output evaluateModel(const Arguments &arguments)
{
    JobDescription job = evaluationFrom(arguments, arguments.operands[0], arguments.operands[1]);
    job.sample = arguments.wholeNumber("sample", 2, 1e6).value_or(0);
    job.mixed = arguments.has("mixed");
    job.variant = choiceOf<Variant>(arguments.text("variant"),
                                    {"memory", "retrieval", "flat", "tree_retrieval", "tree", "accelerometer"});
    if (job.kind == ModelKind::Captioner && (job.sample > 0 || job.mixed || arguments.has("variant")))
        throw UsageError(Tr::tr("--sample, --mixed and --variant are for classifiers."));

    const Json result = runInForeground(job);

    std::vector<QStringList> rows;
    if (job.kind == ModelKind::Classifier) {
        for (const ScoreField &field : scoreFields())
            rows.push_back({QString::fromUtf8(field.key), scoreText(result.at(field.key))});
        for (const Variant variant : allVariants) {
            if (const Json scores = result["variants"].value(Json(variant).get<std::string>(), Json());
                !scores.is_null())
                rows.push_back({fill(Tr::tr("balanced_accuracy: %1"), variantTitle(variant)),
                                scoreText(scores["balanced_accuracy"])});
        }
        for (const auto &[activity, recall] : result.at("recall").items())
            rows.push_back({fill(Tr::tr("recall of %1"), activity), scoreText(recall)});
    } else {
        rows.push_back({QString(), "natural", "reordered"});
        for (const auto &[key, score] : result.at("natural").items()) {
            const Json other = result.at("reordered").value(key, Json());
            if (!score.is_object())
                rows.push_back({toText(key), scoreText(score), other.is_null() ? QString() : scoreText(other)});
        }
    }
    return {result, headline(result) + formatTable(rows)};
}

/// One line of a model's results: its time, its fields in JSON, and its text.
struct ResultLine
{
    Interval span;
    Json fields;
    QStringList text;
};

std::vector<ResultLine> predictionLines(const Study &study, const Recording &recording)
{
    const Ontology ontology = loadOntology(study);
    std::vector<ResultLine> lines;
    for (const Segment &segment : loadSegments(study, recording.id, TierKind::Predictions))
        lines.push_back({segment.span,
                         {{"activity", segmentName(segment, ontology)}, {"confidence", segment.confidence}},
                         {segmentName(segment, ontology), QString::number(segment.confidence, 'f', 2)}});
    return lines;
}

std::vector<ResultLine> captionLines(const Study &study, const Recording &recording)
{
    const Ontology ontology = loadOntology(study);
    const Wording wording = loadWording(study);
    const std::vector<Caption> diary = loadDiary(study, recording.id);
    const Segments disputes = findDisputes(diary, loadSegments(study, recording.id, TierKind::Predictions),
                                           loadSegments(study, recording.id, TierKind::Labels), ontology);
    std::vector<ResultLine> lines;
    for (const Caption &caption : diary) {
        const QString text = wording.sentence(caption, recording.clock);
        const bool disputed = !overlapping(disputes, caption.span).empty();
        Json fields{{"text", text},
                    {"origin", caption.origin},
                    {"disputed", disputed},
                    {"activities", Json::array()},
                    {"actions", Json::array()}};
        for (const Id activity : wording.actionsOf(caption))
            fields["activities"].push_back(ontology.at(activity).name);
        for (const Segment &action : caption.actions)
            fields["actions"].push_back({{"start", toSeconds(action.span.start)},
                                         {"end", toSeconds(action.span.end)},
                                         {"activity", segmentName(action, ontology)},
                                         {"confidence", action.confidence}});
        lines.push_back(
            {caption.span, fields, {disputed ? fill(Tr::tr("%1 [the classifier disagrees]"), text) : text}});
    }
    return lines;
}

Output listResults(const Study &study, const QStringList &names, ModelKind kind, Json result)
{
    Json items = Json::array();
    Json events = Json::array();
    std::vector<QStringList> rows;
    for (const Recording &recording : loadRecordings(study)) {
        if (!names.contains(recording.name))
            continue;
        for (ResultLine &line : (kind == ModelKind::Classifier ? predictionLines : captionLines)(study, recording)) {
            line.fields.update({{"recording", recording.name},
                                {"start", toSeconds(line.span.start)},
                                {"end", toSeconds(line.span.end)}});
            items.push_back(std::move(line.fields));
            const QString when = recording.clock.dateText(line.span.start) + u' ' + recording.clock.spanText(line.span);
            rows.push_back(QStringList{recording.name, when.trimmed()} + line.text);
        }
        if (kind != ModelKind::Classifier)
            continue;
        for (const TransitionEvent &event : findPredictedTransitions(study, recording))
            events.push_back({{"recording", recording.name}, {"time", toSeconds(event.time)}, {"type", event.type}});
    }
    if (kind == ModelKind::Classifier)
        result["events"] = std::move(events);
    result[kind == ModelKind::Classifier ? "segments" : "captions"] = std::move(items);
    return {result, formatTable(rows)};
}

Output applyModel(const Arguments &arguments, ModelKind kind)
{
    JobDescription job = jobFrom(arguments, Task::Apply, Json(kind).get<QString>(), arguments.operands[0]);
    job.model = getModelName(arguments);
    job.people = arguments.list("people");
    const Json result = runInForeground(job);
    print(stderr, headline(result));
    return listResults(Study::open(job.study), result.at("recordings").get<QStringList>(), kind, result);
}

Output showDiary(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    const Recording recording = findRecording(study, arguments.operands[1]);
    if (arguments.has("write") != (arguments.has("from") && arguments.has("to")))
        throw UsageError(Tr::tr("--write, --from and --to go together."));
    const auto time = [&](const char *option) { return fromSeconds(arguments.number(option, 0, 1e9).value_or(0)); };
    if (arguments.has("write"))
        History(study).edit(Tr::tr("Write a caption"), [&] {
            writeCaption(study, recording.id, {time("from"), time("to")}, arguments.text("write"));
        });
    return listResults(study, {recording.name}, ModelKind::Captioner, Json::object());
}

Output transferModel(const Arguments &arguments)
{
    const Task task = choiceOf<Task>(arguments.operands[0], {"export", "import"});
    const JobDescription job{.task = task,
                             .study = QFileInfo(arguments.operands[1]).absoluteFilePath(),
                             .model = arguments.text("name"),
                             .modelFile = QFileInfo(arguments.operands[2]).absoluteFilePath(),
                             .device = DeviceChoice::Cpu};
    if (task == Task::Import && !Study::exists(job.study) && QFileInfo(job.modelFile).isFile())
        Study::create(job.study);
    const Json result = runInForeground(job);
    return {result, fill("%1\n%2\n", result.at("summary").get<QString>(), result.at("card").get<ModelCard>().text())};
}

} // namespace

std::vector<Verb> modelVerbs()
{
    const auto applying = joined({{"model", "MODEL", Tr::tr("one of the study's models (default: the built-in model)")},
                                  {"people", "A,B", Tr::tr("only these people's recordings")},
                                  {"recording", "NAME", Tr::tr("only this recording")}},
                                 runningOptions());
    return {
        {"train",
         {"classifier|captioner", "STUDY"},
         Tr::tr("Train a model on the study's labels, and store it there. A stopped training resumes."),
         joined({{"name", "MODEL", Tr::tr("its name; a model of that name is replaced")},
                 {"exclude-people", "A,B", Tr::tr("people to leave out")}},
                trainingOptions()),
         trainModel},
        {"classify",
         {"STUDY"},
         Tr::tr("Find activities with a classifier, and store them."),
         joined({{"step", "S", Tr::tr("seconds between windows, at most one window")}}, applying),
         [](const Arguments &arguments) { return applyModel(arguments, ModelKind::Classifier); }},
        {"caption",
         {"STUDY"},
         Tr::tr("Write a diary with a captioner, and store it."),
         applying,
         [](const Arguments &arguments) { return applyModel(arguments, ModelKind::Captioner); }},
        {"evaluate",
         {"classifier|captioner", "STUDY"},
         Tr::tr("Score a model on people whom it has not seen."),
         joined({{"sample", "N", Tr::tr("score ten samples of N windows, balanced by activity and person")},
                 {"mixed", nullptr, Tr::tr("six harmonised activities, from any data set and placement")},
                 {"variant", "NAME",
                  Tr::tr("report this instead of memory: retrieval, flat, tree_retrieval, tree or accelerometer")},
                 {"predictions", "FILE.csv", Tr::tr("write the truth and the prediction of each item")}},
                testingOptions()),
         evaluateModel},
        {"model",
         {"export|import", "STUDY", "FILE"},
         Tr::tr("Pass a model from one study to another as one file."),
         {{"name", "MODEL", Tr::tr("the model to export, or the name to import it under")}},
         transferModel},
        {"diary",
         {"STUDY", "RECORDING"},
         Tr::tr("Show a recording's sentences, or write one."),
         {{"write", "TEXT", Tr::tr("your caption for a stretch; an empty one removes it")},
          {"from", "S", Tr::tr("its start in seconds")},
          {"to", "S", Tr::tr("its end")}},
         showDiary},
    };
}

} // namespace ks::cli
