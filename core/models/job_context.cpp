#include "core/models/job_context.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/public_sets.h"
#include "core/study/builtin_model.h"
#include "core/study/ontology_revision.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"

#include <set>

namespace ks {
namespace {

/// The six activities of OntoAR-HAR's test across data sets, under each data set's names. The first that the study has
/// stands for the others.
LabelFilter harmonisedFilter(const Ontology &ontology)
{
    const auto synonyms = Json::parse(readFile(":/harmonised.json")).get<std::vector<QStringList>>();
    LabelFilter filter;
    for (const QStringList &names : synonyms) {
        Id first = 0;
        for (const QString &name : names) {
            if (const Id activity = ontology.find(name)) {
                first = first == 0 ? activity : first;
                filter.allowed.insert(activity);
                filter.countsAs[activity] = first;
            }
        }
    }
    if (filter.allowed.empty())
        throw Error(Tr::tr("The study has none of the six activities of the mixed test."));
    return filter;
}

} // namespace

JobContext::JobContext(Study &study, JobDescription job, torch::Device device)
    : m_study(study), m_job(std::move(job)), m_device(device), m_ontology(loadOntology(study)),
      m_recordings(loadRecordings(study))
{
    resolvePeople();
    resolvePlacements();
    takePublishedWindows();
    for (const QString &name : std::as_const(m_job.recordings))
        findRecording(study, name);
    if (m_job.judge.value_or(JudgeKind::Offline) != JudgeKind::Offline || m_job.askQuestions)
        languageModel();
    if ((m_job.eachPerson || m_job.mixed) && !m_job.model.isEmpty())
        throw Error(Tr::tr("This kind of evaluation trains its own models, so it takes no stored one."));
    if (m_job.task == Task::Train)
        requireUsableModelName(study, m_job.model, m_job.kind);
    if (!m_job.predictionsFile.isEmpty() && !QFileInfo(m_job.predictionsFile).dir().exists())
        throw Error(Tr::tr("The folder for %1 does not exist."), m_job.predictionsFile);
}

void JobContext::resolvePeople()
{
    for (const Recording &recording : m_recordings) {
        if (m_job.publishedSplit && recording.publishedTest)
            m_job.people << recording.person;
    }
    m_splitsRecordings =
        m_job.publishedSplit && std::ranges::any_of(m_recordings, [this](const Recording &recording) {
            return !recording.publishedTest && recording.dataSet == "XRF V2" && m_job.people.contains(recording.person);
        });
    if (m_splitsRecordings)
        note(Tr::tr("The published split has the same people on both sides, so this is no score on unseen people."));
    if (m_job.eachPerson && m_job.people.isEmpty())
        std::ranges::transform(labelledRecordings({}, false), std::back_inserter(m_job.people), &Recording::person);
    m_job.people.removeDuplicates();
    if (m_job.task == Task::Evaluate && m_job.people.isEmpty())
        throw Error(m_job.publishedSplit ? Tr::tr("No recording of this study belongs to a published test split.")
                                         : Tr::tr("An evaluation needs test people."));
    for (const QString &person : std::as_const(m_job.people)) {
        if (std::ranges::count(m_recordings, person, &Recording::person) == 0)
            throw Error(Tr::tr("The study has no recording of the person \"%1\"."), person);
    }
}

void JobContext::takePublishedWindows()
{
    const PublicSet *set = m_recordings.empty() ? nullptr : findPublicSet(m_recordings.front().dataSet);
    const bool trains = m_job.task == Task::Train || (m_job.task == Task::Evaluate && m_job.model.isEmpty());
    if (set == nullptr || m_job.kind != ModelKind::Classifier || !trains || m_job.window ||
        (!m_job.publishedSplit && m_job.preset != Preset::Paper) ||
        std::ranges::count(m_recordings, set->name, &Recording::dataSet) != std::ssize(m_recordings))
        return;
    m_job.window = set->window;
    m_job.step = m_job.step ? m_job.step : set->step;
}

void JobContext::resolvePlacements()
{
    QStringList known;
    for (const Recording &recording : m_recordings) {
        for (const Stream &stream : recording.streams)
            known << stream.source.placement;
    }
    known.removeDuplicates();
    for (QString &placement : m_job.placements) {
        placement = nameKey(placement);
        if (!known.contains(placement))
            throw Error(Tr::tr("The study has no stream \"%1\". It has: %2."), placement, known.join(", "));
    }
    if (!m_job.placements.isEmpty() && m_job.kind == ModelKind::Classifier && m_job.task != Task::Train &&
        !m_job.model.isEmpty() && !usesBuiltinModel(m_job))
        throw Error(Tr::tr("A classifier's streams are chosen when it is trained."));
}

Id JobContext::run()
{
    if (m_run == 0)
        m_run = beginRun(m_study, m_job, m_device.is_cuda() ? QString("cuda") : QString("cpu"));
    return m_run;
}

std::vector<Recording> JobContext::labelledRecordings(const QStringList &people, bool theirs)
{
    const std::map<Id, int> labels = labelCounts(m_study);
    const std::set<Id> captioned =
        m_job.kind == ModelKind::Captioner && !theirs ? recordingsWithWrittenCaptions(m_study) : std::set<Id>();
    std::vector<Recording> chosen;
    std::ranges::copy_if(m_recordings, std::back_inserter(chosen), [&](const Recording &recording) {
        const bool heldOut = people.contains(recording.person) && (!m_splitsRecordings || recording.publishedTest);
        return (labels.contains(recording.id) || captioned.contains(recording.id)) && heldOut == theirs;
    });
    return chosen;
}

Corpus JobContext::trainingCorpus(const QStringList &leftOut, const Progress &progress)
{
    const std::vector<Recording> recordings = labelledRecordings(leftOut, false);
    if (recordings.empty())
        throw Error(
            Tr::tr("There are no labelled recordings to train on. Label some signal, or leave fewer people out."));
    const ModelInputs found = ModelInputs::of(m_study, recordings, m_job.placements);
    if (found.views.empty())
        throw Error(Tr::tr("No labelled recording has the chosen streams."));
    const ModelInputs inputs = m_job.mixed ? found.forAnyPlacement() : found;
    Corpus corpus = Corpus::load(m_study, fitting(recordings, inputs), inputs, labelFilter(),
                                 m_job.kind == ModelKind::Captioner, progress);
    run();
    return corpus;
}

std::vector<Recording> JobContext::labelledRecordingsOf(const QStringList &people)
{
    std::vector<Recording> recordings = labelledRecordings(people, true);
    if (recordings.empty())
        throw Error(Tr::tr("The test people have no labels."));
    return recordings;
}

std::vector<Recording> JobContext::fitting(const std::vector<Recording> &recordings, const ModelInputs &inputs)
{
    return selectCompatible(recordings,
                            [&](const Recording &recording) { return inputs.obstacle(m_study, recording); });
}

std::vector<Recording>
JobContext::selectCompatible(const std::vector<Recording> &recordings,
                             const std::function<QString(const Recording &)> &findIncompatibility)
{
    std::vector<Recording> usable;
    QStringList unfit;
    for (const Recording &recording : recordings) {
        if (const QString incompatibility = findIncompatibility(recording); incompatibility.isEmpty())
            usable.push_back(recording);
        else
            unfit << incompatibility;
    }
    if (usable.empty())
        throw Error("%1", unfit.value(0, Tr::tr("The study has no such recordings.")));
    if (!unfit.isEmpty())
        note(fill(Tr::tr("Skipped %Ln recording(s). %1", nullptr, int(unfit.size())), unfit.front()));
    m_simulated = m_simulated || std::ranges::any_of(usable, &Recording::simulated);
    return usable;
}

std::vector<Recording> JobContext::recordingsToRunOn(const ModelInputs &inputs)
{
    return fitting(listRequestedRecordings(), inputs);
}

std::vector<Recording> JobContext::listRequestedRecordings() const
{
    std::vector<Recording> named;
    std::ranges::copy_if(m_recordings, std::back_inserter(named), [this](const Recording &recording) {
        return (m_job.people.isEmpty() || m_job.people.contains(recording.person)) &&
               (m_job.recordings.isEmpty() || m_job.recordings.contains(recording.name));
    });
    return named;
}

LabelFilter JobContext::labelFilter() const
{
    LabelFilter filter = m_job.mixed ? harmonisedFilter(m_ontology) : LabelFilter();
    for (const QString &name : m_job.activities) {
        const Id named = m_ontology.find(name);
        if (named == 0)
            throw Error(Tr::tr("The study has no activity named \"%1\"."), name);
        filter.allowed.insert(named);
        for (const Activity &below : m_ontology.inTreeOrder(named))
            filter.allowed.insert(below.id);
    }
    return filter;
}

Json JobContext::applyTo(const std::vector<Recording> &recordings, const ModelInputs &inputs, const Progress &progress,
                         const std::function<void(ViewReader &, const Progress &)> &work)
{
    QStringList names;
    for (const Recording &recording : recordings) {
        const Progress part = progress.step(names.size(), recordings.size());
        part.report(0, recording.name);
        ViewReader reader(m_study, recording, inputs, part.part(0, 0.03));
        work(reader, part.part(0.03, 1));
        names << recording.name;
    }
    return {{"summary", Tr::tr("Done for %Ln recording(s).", nullptr, int(names.size()))}, {"recordings", names}};
}

Segments JobContext::completed(Segments segments, const ViewReader &reader, Interval range) const
{
    const Ontology present = loadOntology(m_study);
    for (Segment &segment : segments) {
        segment.activity =
            present.contains(segment.activity) ? segment.activity : successorOf(m_study, segment.activity);
        if (!present.contains(segment.activity))
            segment = {.span = segment.span, .confidence = segment.confidence, .finding = Finding::Unsure};
    }
    for (const Interval span : partsIn(reader.nonWear(), range))
        segments.push_back({.span = span, .finding = Finding::NotWorn});
    std::ranges::sort(segments, {}, [](const Segment &segment) { return segment.span.start; });
    return segments;
}

void JobContext::store(const Recording &recording, const std::function<void()> &write)
{
    run();
    m_study.db().transaction([&] {
        if (hasRecording(m_study, recording.id))
            write();
    });
}

ChatClient *JobContext::languageModel()
{
    if (!m_job.llm.isSetUp())
        throw Error(Tr::tr("No language model is set up (Models › Language model, or --llm and --llm-model)."));
    if (!m_languageModel)
        m_languageModel = std::make_unique<ChatClient>(m_job.llm, m_study);
    return m_languageModel.get();
}

void JobContext::complete(Json &result)
{
    if (m_languageModel) {
        result["llm"] = m_languageModel->usage();
        m_notes << m_languageModel->failureNote();
    }
    m_notes.removeAll(QString());
    m_notes.removeDuplicates();
    result["notes"] = m_notes;
    result["simulated"] = m_simulated;
    result.update(m_additions);
}

} // namespace ks
