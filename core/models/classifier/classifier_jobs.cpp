#include "core/models/classifier/classifier_jobs.h"

#include "core/annotation/suggestions.h"
#include "core/models/classifier/classifier_training.h"
#include "core/models/classifier/experiment.h"
#include "core/models/classifier/insight.h"
#include "core/models/classifier/person_classifier.h"
#include "core/models/classifier/session.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

Json trainAndStore(JobContext &context, const Progress &progress)
{
    const Corpus corpus = context.trainingCorpus(context.job().people, progress.part(0, 0.02));
    const Classifier classifier = trainClassifier(context, corpus, progress.part(0.02, 1));
    return context.saveModel(classifier.toFile(), corpus, classifier.card().classes);
}

Micros stepFor(const JobContext &context, const Recording &recording, Micros window)
{
    // In days of signal, a second's precision is not worth twice the wait.
    return std::min(window, context.stepOr(recording.duration > 6 * hour ? window : window / 2));
}

/// By recording, the most doubtful suggestions that a re-scoring has time for. Nothing if it has time for everything.
std::optional<std::map<Id, Intervals>> rangesToRescore(JobContext &context, const std::vector<Recording> &recordings,
                                                       Micros window)
{
    Micros windowsLeft = 1000;
    Micros windows = 0;
    for (const Recording &recording : recordings)
        windows += recording.duration / stepFor(context, recording, window);
    if (!context.job().rescore || windows < 2 * windowsLeft)
        return {};
    std::vector<Suggestion> queue;
    for (const Recording &recording : recordings)
        std::ranges::copy(suggestionsFor(context.study(), context.ontology(), recording.id), std::back_inserter(queue));
    std::ranges::stable_sort(queue, std::greater(), &Suggestion::doubt);
    std::map<Id, Intervals> ranges;
    for (const auto &[recording, span] : queue | std::views::transform(&Suggestion::place)) {
        const Micros cost = (span.length() + 2 * window) /
                            stepFor(context, *std::ranges::find(recordings, recording, &Recording::id), window);
        if (cost <= windowsLeft) {
            ranges[recording].push_back(span);
            windowsLeft -= cost;
        }
    }
    return ranges;
}

/// A day at a time, so that each shows as soon as it is done.
std::vector<Intervals> dailyRanges(const Recording &recording)
{
    std::vector<Intervals> days;
    for (Micros start = 0; start < recording.duration; start += day)
        days.push_back({recording.extent().clippedTo({start, start + day})});
    return days;
}

Json classifyRecordings(JobContext &context, const Progress &progress)
{
    ClassifierSession &session = ClassifierSession::stored(context);
    const ClassifierCard &card = session.classifier().card();
    std::vector<Recording> pending = context.recordingsToRunOn(card.inputs);

    auto partial = rangesToRescore(context, pending, card.window);
    std::optional<PersonClassifier> current;
    std::pair<QString, Sensors> currentKind;
    return context.applyTo(std::vector(pending), card.inputs, progress, [&](ViewReader &reader, const Progress &part) {
        const Recording &recording = reader.recording();
        const std::pair kind(recording.person,
                             reader.hasAllChannels() ? context.job().sensors : Sensors::Accelerometer);
        if (std::exchange(currentKind, kind) != kind || !current)
            current.emplace(context.study(), session.reasoner(context, kind.second, false, part.part(0, 0)),
                            context.modelId(), recording.person, partial ? std::vector<Recording>() : pending);
        pending.erase(pending.begin());

        const std::vector<Intervals> batches =
            partial ? std::vector<Intervals>{(*partial)[recording.id]} : dailyRanges(recording);
        for (std::size_t batch = 0; batch < batches.size(); ++batch) {
            std::vector<std::pair<Interval, Segments>> found;
            for (const Interval range : batches[batch])
                found.emplace_back(
                    range, context.completed(current->classify(reader, range, stepFor(context, recording, card.window),
                                                               deliberationFor(context, card),
                                                               part.step(batch, batches.size())),
                                             reader, range));
            context.store(recording, [&] {
                if (!partial && batch == 0)
                    storePredictions(context.study(), context.run(), recording.id, {});
                for (const auto &[range, segments] : found)
                    amendPredictions(context.study(), context.run(), recording.id, range, segments);
                replaceEpisodes(context.study(), context.modelId(), recording.person, current->episodes());
            });
        }
    });
}

} // namespace

Json runClassifierJob(JobContext &context, const Progress &progress)
{
    static const std::map<Task, Json (*)(JobContext &, const Progress &)> jobs{
        {Task::Train, trainAndStore},        {Task::Apply, classifyRecordings}, {Task::Evaluate, evaluateClassifier},
        {Task::Survey, surveySourcePeople},  {Task::Explain, explainWindow},    {Task::Map, mapExamples},
        {Task::Decisions, describeDecisions}};
    return jobs.at(context.job().task)(context, progress);
}

} // namespace ks
