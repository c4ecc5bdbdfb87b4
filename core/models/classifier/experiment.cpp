#include "core/models/classifier/experiment.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/metrics/classification.h"
#include "core/models/classifier/classifier_training.h"
#include "core/models/classifier/person_classifier.h"
#include "core/models/classifier/session.h"
#include "core/study/segment_store.h"

#include <QElapsedTimer>

namespace ks {
namespace {

constexpr std::array<std::uint32_t, 10> paperSeeds{0, 1, 42, 123, 520, 527, 1024, 2026, 2778, 3407};

struct TestWindow
{
    const Recording *recording = nullptr;
    Segment label;
    Query query;
};

/// Positions in a person's windows.
using Picks = std::vector<std::size_t>;

/// The windows that lie wholly inside one label, by recording and time.
std::vector<TestWindow> embedTestWindows(JobContext &context, Reasoner &reasoner,
                                         const std::vector<const Recording *> &recordings)
{
    const ClassifierCard &card = reasoner.card();
    const LabelFilter filter = context.labelFilter();
    std::vector<TestWindow> windows;
    for (const Recording *recording : recordings) {
        ViewReader reader(context.study(), *recording, card.inputs);
        const Segments labels = filter(loadSegments(context.study(), recording->id, TierKind::Labels));
        std::vector<Interval> spans;
        for (const Segment &label : labels)
            std::ranges::copy(slideWindow(label.span, card.window, context.stepOr(card.window)),
                              std::back_inserter(spans));
        for (Query &query : reasoner.embed(windowsOf(reader, spans))) {
            const Segment label = *itemAt(labels, query.span.start);
            windows.push_back({recording, label, std::move(query)});
        }
    }
    return windows;
}

/// Three windows of each activity, spread over the first 40 s in which the person does it.
Picks confirmedPicks(const std::vector<TestWindow> &windows)
{
    std::map<Id, Picks> early;
    for (std::size_t index = 0; const TestWindow &window : windows) {
        Picks &own = early[window.label.activity];
        if (own.empty() || (windows[own.front()].recording == window.recording &&
                            window.query.span.end <= windows[own.front()].query.span.start + 40 * second))
            own.push_back(index);
        ++index;
    }
    std::set<std::size_t> picks;
    for (const auto &[activity, own] : early)
        picks.insert({own.front(), own[own.size() / 2], own.back()});
    return {picks.begin(), picks.end()};
}

bool isNear(const TestWindow &window, const TestWindow &confirmed)
{
    const Interval span = confirmed.query.span;
    return window.recording == confirmed.recording && window.label.activity == confirmed.label.activity &&
           window.query.span.overlaps({span.start - minute, span.end + minute});
}

class Experiment
{
public:
    explicit Experiment(JobContext &context)
        : m_context(context), m_job(context.job()), m_repetitions(m_job.sample > 0 ? paperSeeds.size() : 1)
    {
    }

    /// `turn` is the person's position among the `people` who are tested in all.
    void testPerson(ClassifierSession &session, const std::vector<const Recording *> &recordings, std::size_t turn,
                    std::size_t people, const Progress &progress)
    {
        const ClassifierCard &card = session.classifier().card();
        const bool whole = std::ranges::all_of(
            recordings, [&](const Recording *recording) { return card.inputs.hasAllChannels(*recording); });
        const Sensors sensors = whole ? m_job.sensors : Sensors::Accelerometer;
        Reasoner &tree = session.reasoner(m_context, sensors, false, progress.part(0, 0));
        m_encoder = card.encoder;
        m_judge = deliberationFor(m_context, card).judge;

        QElapsedTimer timer;
        timer.start();
        const std::vector<TestWindow> windows = embedTestWindows(m_context, tree, recordings);
        const double embeddingMs =
            double(timer.nsecsElapsed()) / 1e6 / double(std::max<std::size_t>(windows.size(), 1));
        for (const Variant variant : allVariants) {
            const Progress part = progress.step(std::size_t(variant), allVariants.size());
            part.report(0, Tr::tr("Scoring"));
            const bool dropsGyroscope = variant == Variant::Accelerometer && sensors == Sensors::All;
            if (variant != m_job.variant && ((variant == Variant::Accelerometer &&
                                              !std::ranges::any_of(card.inputs.views, &Source::hasGyroscope)) ||
                                             (variant == Variant::Confirmed && m_job.sample > 0)))
                continue;
            Reasoner &reasoner = session.reasoner(m_context, dropsGyroscope ? Sensors::Accelerometer : sensors,
                                                  variant <= Variant::Flat, part.part(0, 0));
            const std::vector<TestWindow> withoutGyroscope =
                dropsGyroscope ? embedTestWindows(m_context, reasoner, recordings) : std::vector<TestWindow>();
            for (std::size_t repetition = 0; repetition < m_repetitions; ++repetition) {
                const Picks picks = draw(windows, repetition, turn, people);
                timer.restart();
                run(variant, repetition, reasoner, dropsGyroscope ? withoutGyroscope : windows, picks,
                    part.step(repetition, m_repetitions));
                m_milliseconds += variant == m_job.variant
                                      ? double(timer.nsecsElapsed()) / 1e6 + embeddingMs * double(picks.size())
                                      : 0;
            }
        }
    }

    Json finish()
    {
        const std::vector<Scored> &own = m_scored[m_job.variant];
        if (own.empty())
            throw Error(Tr::tr("No label of the test people holds a whole window."));
        std::vector<Outcome> outcomes;
        std::ranges::transform(own, std::back_inserter(outcomes), &Scored::outcome);
        const Id run = m_context.run();
        m_context.study().db().transaction([&] { storeOutcomes(m_context.study(), run, outcomes); });
        if (!m_job.predictionsFile.isEmpty())
            writeFile(m_job.predictionsFile, m_table.toUtf8());

        Json result = scoresOf(own);
        for (const auto &[variant, scored] : m_scored)
            result["variants"][Json(variant).get<std::string>()] = scoresOf(scored);
        if (m_errorsUnconfirmed > 0)
            result["variants"]["confirmed"]["errors_removed"] =
                1 - double(std::ranges::count_if(m_scored[Variant::Confirmed], &Scored::isWrong)) / m_errorsUnconfirmed;
        std::map<QString, std::vector<Scored>> byDataSet;
        for (const Scored &scored : m_job.mixed ? own : std::vector<Scored>())
            byDataSet[scored.dataSet].push_back(scored);
        for (const auto &[name, scored] : byDataSet)
            result["data_sets"][name.toStdString()] = scoresOf(scored);
        result.update({{"encoder", m_encoder},
                       {"judge", m_judge},
                       {"milliseconds_per_window", m_milliseconds / double(own.size())},
                       {"summary", fill(Tr::tr("Balanced accuracy %1% on %Ln window(s).", nullptr, int(own.size())),
                                        QLocale().toString(100 * result["balanced_accuracy"].get<double>(), 'f', 1))}});
        return result;
    }

private:
    struct Scored
    {
        Outcome outcome;
        std::size_t repetition = 0;
        QString person;
        QString dataSet;
        Id label = 0;

        bool isWrong() const { return outcome.truth != outcome.predicted; }
    };

    /// Shuffled, so that a protocol's order cannot help. A sample takes this person's share of each activity.
    Picks draw(const std::vector<TestWindow> &windows, std::size_t repetition, std::size_t turn,
               std::size_t people) const
    {
        Picks picks(windows.size());
        std::iota(picks.begin(), picks.end(), 0);
        Random((m_job.sample > 0 ? paperSeeds.at(repetition) : m_job.seed) + 10'000 * std::uint32_t(turn))
            .shuffle(picks);
        if (m_job.sample == 0)
            return picks;
        std::map<Id, std::size_t> taken;
        for (const TestWindow &window : windows)
            taken[window.label.activity] = 0;
        const std::size_t ofActivity = std::max<std::size_t>(m_job.sample / std::max<std::size_t>(taken.size(), 1), 1);
        const std::size_t share = ofActivity / people + ((turn + repetition) % people < ofActivity % people ? 1 : 0);
        std::erase_if(picks, [&](std::size_t index) { return taken[windows[index].label.activity]++ >= share; });
        return picks;
    }

    void run(Variant variant, std::size_t repetition, Reasoner &reasoner, const std::vector<TestWindow> &windows,
             Picks picks, const Progress &progress)
    {
        PersonalMemory memory;
        if (variant == Variant::Confirmed)
            confirm(reasoner, windows, memory, picks);
        Deliberation how = variant == m_job.variant ? deliberationFor(m_context, reasoner.card()) : Deliberation();
        how.judged = variant != Variant::Retrieval && variant != Variant::TreeRetrieval;
        how.memory = variant >= Variant::Memory ? &memory : nullptr;
        std::vector<Query> queries;
        for (const std::size_t index : picks)
            queries.push_back(windows[index].query);
        for (std::size_t position = 0; const Verdict &verdict : reasoner.classify(queries, how, progress)) {
            const auto &[recording, label, query] = windows[picks[position++]];
            const Outcome outcome{label.activity, how.judged ? verdict.activity() : verdict.leaf->activity,
                                  verdict.confidence, recording->id, query.span};
            m_scored[variant].push_back({outcome, repetition, recording->person, recording->dataSet, label.id});
            if (variant == Variant::Memory && outcome.truth != outcome.predicted)
                m_wrongWithMemory.emplace(recording->id, query.span.start);
            if (variant == Variant::Confirmed && m_wrongWithMemory.contains({recording->id, query.span.start}))
                ++m_errorsUnconfirmed;
            if (variant == m_job.variant && !m_job.predictionsFile.isEmpty())
                m_table += csvRow(recording->name, recording->person, toSeconds(query.span.start),
                                  toSeconds(query.span.end), m_context.ontology().at(label.activity).name,
                                  segmentName({.activity = outcome.predicted}, m_context.ontology()),
                                  verdict.confidence, verdict.reason());
        }
    }

    /// Leaves in `picks` only windows from other recordings than the confirmed ones of their activity, or a minute
    /// away.
    static void confirm(const Reasoner &reasoner, const std::vector<TestWindow> &windows, PersonalMemory &memory,
                        Picks &picks)
    {
        const std::vector<Activity> &classes = reasoner.plan().classes;
        for (const std::size_t index : confirmedPicks(windows)) {
            if (const auto known = std::ranges::find(classes, windows[index].label.activity, &Activity::id);
                known != classes.end())
                memory.remember({windows[index].query, int(known - classes.begin()), true});
            std::erase_if(picks, [&](std::size_t other) { return isNear(windows[other], windows[index]); });
        }
    }

    /// The intervals resample people if there are at least five, and otherwise labels.
    Json scoresOf(const std::vector<Scored> &all) const
    {
        std::set<QString> people;
        for (const Scored &scored : all)
            people.insert(scored.person);
        std::map<QString, std::vector<Outcome>> byGroup;
        for (const Scored &scored : all) {
            const QString unit = people.size() >= 5 ? scored.person : toText(scored.label);
            byGroup[m_job.sample > 0 ? toText(scored.repetition) : unit].push_back(scored.outcome);
        }
        std::vector<std::vector<Outcome>> groups;
        for (auto &[name, group] : byGroup)
            groups.push_back(std::move(group));
        return (m_job.sample > 0 && groups.size() > 1 ? scoreRepetitions : scoreWithIntervals)(groups,
                                                                                               m_context.ontology());
    }

    JobContext &m_context;
    const JobDescription &m_job;
    std::size_t m_repetitions;
    std::map<Variant, std::vector<Scored>> m_scored;
    std::set<std::pair<Id, Micros>> m_wrongWithMemory;
    /// Among the windows of the confirmed variant, when nothing was confirmed.
    int m_errorsUnconfirmed = 0;
    double m_milliseconds = 0;
    EncoderKind m_encoder = EncoderKind::Network;
    JudgeKind m_judge = JudgeKind::Offline;
    QString m_table = "recording,person,start,end,truth,prediction,confidence,reason\n";
};

/// With the job's model, or one trained on everyone else.
void testPeople(JobContext &context, Experiment &experiment, const QStringList &people, const QStringList &everyone,
                const Progress &progress)
{
    const JobDescription &job = context.job();
    std::vector<Recording> recordings = context.labelledRecordingsOf(people);
    const double trainingShare = job.model.isEmpty() ? 0.9 : 0;
    std::optional<ClassifierSession> trained;
    if (job.model.isEmpty())
        trained.emplace(trainClassifier(context, context.trainingCorpus(people, progress.part(0, 0.02)),
                                        progress.part(0.02, trainingShare)));
    ClassifierSession &session = trained ? *trained : ClassifierSession::stored(context);
    const ClassifierCard &card = session.classifier().card();
    if (job.window && fromSeconds(*job.window) != card.window)
        throw Error(Tr::tr("\"%1\" was trained on windows of %2 s."), job.model, toSeconds(card.window));

    recordings = context.fitting(recordings, card.inputs);
    for (const QString &person : people) {
        std::vector<const Recording *> own;
        for (const Recording &recording : recordings) {
            if (recording.person == person)
                own.push_back(&recording);
        }
        experiment.testPerson(session, own, everyone.indexOf(person), everyone.size(),
                              progress.part(trainingShare, 1).step(people.indexOf(person), people.size()));
    }
}

} // namespace

Json evaluateClassifier(JobContext &context, const Progress &progress)
{
    Experiment experiment(context);
    const QStringList people = context.job().people;
    if (!context.job().eachPerson)
        testPeople(context, experiment, people, people, progress);
    for (qsizetype turn = 0; context.job().eachPerson && turn < people.size(); ++turn)
        testPeople(context, experiment, {people[turn]}, people, progress.step(turn, people.size()));
    return experiment.finish();
}

} // namespace ks
