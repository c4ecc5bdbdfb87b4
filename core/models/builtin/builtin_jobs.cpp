#include "core/models/builtin/builtin_jobs.h"

#include "core/diary/sentences.h"
#include "core/models/builtin/builtin_analysis.h"
#include "core/models/builtin/builtin_explanation.h"
#include "core/study/builtin_model.h"
#include "core/study/builtin_ontology.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

/// Returns the answers and the non-wear as segments of the study's activities, which it adds where they are missing.
Segments createBuiltinSegments(Study &study, const BuiltinAnalysis &analysis)
{
    std::set<BuiltinActivity> answers;
    std::ranges::transform(analysis.intervals, std::inserter(answers, answers.end()), &ActivityInterval::activity);
    BuiltinActivityMap activityMap(study);
    activityMap.ensureActivities(study, answers);

    Segments segments;
    for (const ActivityInterval &interval : analysis.intervals) {
        const Id activity = activityMap.findActivity(interval.activity);
        appendMerging(segments, {interval.span, activity, interval.confidence,
                                 activity != 0 ? Finding::Activity : Finding::Unsure});
    }
    for (const Interval span : analysis.nonWear)
        segments.push_back({.span = span, .finding = Finding::NotWorn});
    std::ranges::sort(segments, {}, [](const Segment &segment) { return segment.span.start; });
    return segments;
}

void storeBuiltinResults(JobContext &context, const Recording &recording, const BuiltinAnalysis &analysis)
{
    Study &study = context.study();
    const Segments segments = createBuiltinSegments(study, analysis);
    const bool isClassifier = context.job().kind == ModelKind::Classifier;
    if (isClassifier)
        storePredictions(study, context.run(), recording.id, segments);
    // Classifying also writes the sentences, unless they would hide those of a study's own captioner.
    if (const QString captioner = modelBehind(study, recording.id, TierKind::Captions);
        !isClassifier || captioner.isEmpty() || captioner == builtinModelName) {
        Segments actions;
        for (const Segment &segment : segments) {
            if (segment.span.length() >= second)
                appendMerging(actions, segment);
        }
        storeCaptions(study, context.run(), recording.id, groupIntoSentences(actions, analysis.covered));
    }
    storeMounting(study, recording.id, analysis.mounting);
    replaceEpisodes(study, ensureBuiltinModelId(study, context.run()), recording.person, analysis.memory.episodes);
}

Json applyBuiltinModel(JobContext &context, const Progress &progress)
{
    const std::vector<Recording> recordings = selectBuiltinRecordings(context);
    QStringList names;
    QStringList namesWithoutAxis;
    Json guesses = Json::array();
    for (const Recording &recording : recordings) {
        const Progress recordingProgress = progress.step(names.size(), recordings.size());
        recordingProgress.report(0, recording.name);
        const BuiltinAnalysis analysis = analyzeRecording(context, recording, recordingProgress);
        context.store(recording, [&] { storeBuiltinResults(context, recording, analysis); });
        names << recording.name;
        if (const Mounting &mounting = analysis.mounting; mounting.guessConfidence)
            guesses.push_back(
                {{"recording", recording.name}, {"region", mounting.region}, {"confidence", mounting.guessConfidence}});
        if (std::ranges::any_of(analysis.intervals, [](const ActivityInterval &interval) {
                return interval.lacksAxis && interval.activity == BuiltinActivity::Root;
            }))
            namesWithoutAxis << recording.name;
    }
    if (!guesses.empty())
        context.note(
            Tr::tr("The placement of %Ln recording(s) is a guess. Name it to be sure.", nullptr, int(guesses.size())));
    if (!namesWithoutAxis.isEmpty())
        context.note(fill(Tr::tr("Postures are unknown in a wear period without walking in %Ln recording(s), such as "
                                 "\"%1\". Mark a known posture there.",
                                 nullptr, int(namesWithoutAxis.size())),
                          namesWithoutAxis.front()));
    return {{"summary", Tr::tr("Done for %Ln recording(s).", nullptr, int(names.size()))},
            {"recordings", names},
            {"placement_guesses", guesses}};
}

} // namespace

Json runBuiltinJob(JobContext &context, const Progress &progress)
{
    const JobDescription &job = context.job();
    if (job.task != Task::Apply && job.task != Task::Explain)
        throw Error(Tr::tr(
            "This needs a model of the study's own. The built-in model only classifies, captions and explains."));
    if (job.step || job.decoding || job.preset == Preset::Paper ||
        job.judge.value_or(JudgeKind::Offline) != JudgeKind::Offline)
        throw Error(
            Tr::tr("The built-in model takes no step, decoding, preset or judge. Name one of the study's models."));
    return (job.task == Task::Apply ? applyBuiltinModel : explainBuiltinAnswer)(context, progress);
}

} // namespace ks
