#include "core/models/classifier/insight.h"

#include "core/base/error.h"
#include "core/metrics/classification.h"
#include "core/ml/runtime/tensors.h"
#include "core/models/classifier/person_classifier.h"
#include "core/models/classifier/session.h"
#include "core/models/classifier/tsne.h"
#include "core/research/insights.h"

namespace ks {
namespace {

constexpr std::size_t resemblancesShown = 8;

Outcome outcomeOf(const Reasoner &reasoner, int example, Id predicted, double confidence)
{
    const Example &own = reasoner.population().examples[example];
    return {reasoner.plan().classes[own.classIndex].id, predicted, std::round(confidence * 1000) / 1000, own.recording,
            own.span};
}

Survey surveyOf(Reasoner &reasoner, const std::vector<int> &examples, const Progress &progress)
{
    Survey survey;
    for (const Verdict &verdict : reasoner.classifyStrangers(examples, {}, progress)) {
        survey.judged.push_back(
            outcomeOf(reasoner, examples[survey.judged.size()], verdict.activity(), verdict.confidence));
        survey.retrieved.push_back(reasoner.plan().classes[verdict.nearestClass].id);
    }
    return survey;
}

/// The window around a time, moved to lie within its stretch.
Interval windowAround(const ViewReader &reader, Micros time, Micros length)
{
    const Stretch *stretch = itemAt(reader.stretches(), time);
    if (stretch == nullptr || stretch->span.length() < length)
        throw Error(Tr::tr("There is no whole window of usable signal at %1."),
                    reader.recording().clock.timeText(time));
    const Micros start = std::clamp(time - length / 2, stretch->span.start, stretch->span.end - length);
    return {start, start + length};
}

Explanation explanationOf(const Reasoner &reasoner, const Verdict &verdict, Id recording, Interval span)
{
    Explanation explanation{{0, verdict.activity(), verdict.confidence, recording, span}, verdict.unfamiliar};
    for (const Choice &choice : verdict.path) {
        ExplainedStep &step = explanation.steps.emplace_back(
            ExplainedStep{choice.brief, choice.probabilities, choice.child, choice.reason()});
        // The best of every option, so that the case against shows too.
        std::map<int, std::size_t> shown;
        for (const Neighbour &neighbour : choice.neighbours) {
            if (shown[choice.node->childOf(reasoner.population().examples[neighbour.example].classIndex)]++ <
                resemblancesShown / 2)
                step.neighbours.push_back(outcomeOf(reasoner, neighbour.example, 0, neighbour.score));
        }
    }
    return explanation;
}

void addRecollections(Explanation &explanation, const Reasoner &reasoner, std::vector<PersonalMemory::Match> matches)
{
    std::ranges::sort(matches, std::greater(), &PersonalMemory::Match::similarity);
    for (const auto &[episode, similarity] : matches) {
        std::vector<Resemblance> &list = episode->confirmed ? explanation.confirmed : explanation.remembered;
        if (list.size() < resemblancesShown / 2)
            list.push_back({reasoner.plan().classes[episode->classIndex].id, 0, similarity, episode->window.recording,
                            episode->window.span});
    }
}

Decisions decisionsOf(const Reasoner &reasoner)
{
    Decisions all;
    for (const ViewExamples &view : reasoner.population().views)
        all.libraries.push_back(view.featureNames);
    for (const DecisionNode *node : reasoner.decisions()) {
        DecisionDescription &decision =
            all.decisions.emplace_back(DecisionDescription{node->activity, node->name, {}, node->instruction});
        std::ranges::transform(node->children, std::back_inserter(decision.options), &DecisionNode::name);
        for (const ViewExamples &examples : reasoner.population().views) {
            const NodeView &own = node->views[decision.views.size()];
            DecisionView &view = decision.views.emplace_back(DecisionView{examples.name, {}, own.rounds});
            for (const int feature : own.features)
                view.features << examples.featureNames[feature];
        }
    }
    return all;
}

} // namespace

Json surveySourcePeople(JobContext &context, const Progress &progress)
{
    Reasoner &reasoner =
        ClassifierSession::stored(context).reasoner(context, context.job().sensors, false, progress.part(0, 0.4));
    // Each view is a retrieval of its own, so with many views fewer windows keep the wait short.
    const std::size_t most = 12'000 / reasoner.population().views.size();
    const Survey survey = surveyOf(reasoner, balancedExamples(reasoner.population(), most), progress.part(0.4, 1));
    const auto percent = [&](const std::vector<Outcome> &outcomes) {
        return QLocale().toString(100 * scoreClassification(outcomes, context.ontology()).balancedAccuracy, 'f', 1);
    };
    Json result = survey;
    result["summary"] =
        fill(Tr::tr("Balanced accuracy on the source people: %1% with this tree, %2% by flat retrieval."),
             percent(survey.judged), percent(survey.retrievalOutcomes()));
    return result;
}

Json explainWindow(JobContext &context, const Progress &progress)
{
    ClassifierSession &session = ClassifierSession::stored(context);
    const ClassifierCard &card = session.classifier().card();
    const Recording recording = context.recordingsToRunOn(card.inputs).front();
    ViewReader reader(context.study(), recording, card.inputs);
    Reasoner &reasoner = session.reasoner(
        context, reader.hasAllChannels() ? context.job().sensors : Sensors::Accelerometer, false, progress);
    Deliberation how = deliberationFor(context, card);
    how.explained = true;

    const Micros time = fromSeconds(context.job().at);
    const std::vector<Example> &examples = reasoner.population().examples;
    const auto own = std::ranges::find_if(examples, [&](const Example &example) {
        return example.recording == recording.id && std::abs(example.span.centre() - time) < 2;
    });
    Explanation explanation;
    if (own != examples.end()) {
        explanation = explanationOf(
            reasoner, reasoner.classifyStrangers(std::array{int(own - examples.begin())}, how, progress).front(),
            recording.id, own->span);
    } else {
        const std::vector<Query> query = reasoner.embed(windowsOf(reader, {windowAround(reader, time, card.window)}));
        PersonClassifier person(context.study(), reasoner, context.modelId(), recording.person, {});
        how.memory = &person.memory();
        how.memoryFrozen = true;
        explanation =
            explanationOf(reasoner, reasoner.classify(query, how, progress).front(), recording.id, query.front().span);
        addRecollections(explanation, reasoner, person.memory().recall(query.front(), false));
    }
    Json result = explanation;
    result["summary"] =
        fill(Tr::tr("%1, confidence %2%"), segmentName({.activity = explanation.window.predicted}, context.ontology()),
             std::lround(100 * explanation.window.confidence));
    return result;
}

Json mapExamples(JobContext &context, const Progress &progress)
{
    constexpr std::size_t mostPoints = 1200;
    ClassifierSession &session = ClassifierSession::stored(context);
    Reasoner &reasoner = session.reasoner(context, context.job().sensors, false, progress.part(0, 0.2));
    const std::vector<int> examples = balancedExamples(reasoner.population(), mostPoints);
    EmbeddingMap map{surveyOf(reasoner, examples, progress.part(0.2, 0.3)).judged};
    const torch::Tensor places = layOutByTsne(session.classifier().cosinesAmong(examples), progress.part(0.3, 1));
    for (std::size_t point = 0; point < examples.size(); ++point)
        map.places.push_back({rowOf(places, point)[0], rowOf(places, point)[1]});
    Json result = map;
    result["summary"] = Tr::tr("%Ln window(s) of the source people.", nullptr, int(examples.size()));
    return result;
}

Json describeDecisions(JobContext &context, const Progress &progress)
{
    ClassifierSession &session = ClassifierSession::stored(context);
    Decisions all = decisionsOf(session.reasoner(context, context.job().sensors, false, progress.part(0, 0.2)));
    if (const std::optional<Id> node = context.job().proposeFor) {
        // Every other node keeps the features that it has, so that only this one is asked about.
        ReasonerPlan plan = planFor(context, session.classifier().card(), context.job().sensors, false);
        for (const DecisionDescription &decision : all.decisions) {
            for (const DecisionView &view : decision.views)
                plan.settings[decision.activity].features[view.name] = view.features;
        }
        plan.settings.erase(*node);
        all = decisionsOf(Reasoner(session.classifier(), plan, context.languageModel(), progress.part(0.2, 1)));
    }
    Json result = all;
    result["summary"] = Tr::tr("%Ln decision(s).", nullptr, int(all.decisions.size()));
    return result;
}

} // namespace ks
