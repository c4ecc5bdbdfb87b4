#include "widgets/common/document.h"

#include "core/base/error.h"
#include "core/diary/review.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

/// Returns whether the value differs from the one it replaces.
template <class T>
bool assign(T &kept, T loaded)
{
    if (kept == loaded)
        return false;
    kept = std::move(loaded);
    return true;
}

} // namespace

Document::Document(Study study) : m_study(std::move(study)), m_history(m_study)
{
    reload();
    connect(&m_poll, &QTimer::timeout, this, &Document::followOutsideChanges);
    connect(&m_jobs, &JobQueue::ended, this, &Document::followOutsideChanges);
    m_poll.start(500);

    connect(&m_backupTimer, &QTimer::timeout, this, &Document::backUp);
    m_backupTimer.start(std::chrono::minutes(15));
    backUp();
}

void Document::backUp()
{
    std::int64_t lastEdit = m_backedUpEdit;
    reporting([&] { lastEdit = m_study.db().value<std::int64_t>("SELECT max(id) FROM audit"); });
    if (m_recordings.empty() || m_study.isReadOnly() || !assign(m_backedUpEdit, lastEdit))
        return;
    m_backupThread.start([this, folder = m_study.folder()] {
        try {
            Study::open(folder).backUp();
        } catch (const std::exception &failure) {
            const QString message = fill(Tr::tr("No backup of the study could be made: %1"), messageOf(failure));
            QMetaObject::invokeMethod(this, [this, message] { Q_EMIT problem(message); }, Qt::QueuedConnection);
        }
    });
}

Document::~Document()
{
    // With the history gone, a removed recording cannot come back.
    m_current = {};
    for (const Recording &recording : m_recordings)
        m_signalFilesSeen.remove(recording.signalFile);
    blockSignals(true);
    reporting([this] {
        for (const QString &file : std::as_const(m_signalFilesSeen))
            deleteSignalFileIfUnused(m_study, file);
    });
}

void Document::open(Id recording)
{
    reporting([&] { reload(recording); });
}

const Segment *Document::selectedLabel() const
{
    const Segment *label = itemAt(m_current.labels, m_selection.start);
    return label != nullptr && label->span == m_selection ? label : nullptr;
}

const Tier *Document::activeTier() const
{
    const auto found = std::ranges::find(m_current.tiers, m_activeTier, &Tier::id);
    return found == m_current.tiers.end() ? nullptr : &*found;
}

void Document::activateTier(Id tier)
{
    if (!assign(m_activeTier, tier))
        return;
    Q_EMIT tiersChanged();
    Q_EMIT selectionChanged();
}

Tier Document::target() const
{
    const Tier *tier = activeTier();
    return tier != nullptr ? Tier{tier->id, tier->name, tier->annotator, tier->form} : Tier::ofLabels({});
}

std::vector<Mark> Document::marksIn(Interval range) const
{
    const auto labels = overlapping(m_current.labels, range);
    if (activeTier() == nullptr)
        return Tier::ofLabels({labels.begin(), labels.end()}).marks;
    std::vector<Mark> marks;
    std::ranges::copy_if(activeTier()->marks, std::back_inserter(marks),
                         [&](const Mark &mark) { return mark.span.overlaps(range); });
    return marks;
}

std::optional<Mark> Document::selectedMark() const
{
    const std::vector<Mark> marks = marksIn({m_selection.start, m_selection.start + 1});
    const auto found = std::ranges::find(marks, m_selection, &Mark::span);
    return found == marks.end() ? std::nullopt : std::optional(*found);
}

void Document::select(Interval span)
{
    if (assign(m_selection, span))
        Q_EMIT selectionChanged();
}

void Document::reveal(Interval span)
{
    select(span);
    Q_EMIT revealed(span);
}

void Document::show(Place place)
{
    if (std::ranges::count(m_recordings, place.recording, &Recording::id) == 0)
        return;
    open(place.recording);
    reveal(place.span);
}

void Document::commit(const QString &name, const Change &change, Interval span)
{
    const auto getLastChangeset = [this] {
        return m_history.nextUndo() != nullptr ? m_history.nextUndo()->changeset : QByteArray();
    };
    const QByteArray previousChangeset = getLastChangeset();
    m_history.edit(name, [&] { change(m_study); }, {span.empty() ? 0 : m_current.recording.id, span});
    if (!reloadLabelsAfter(m_history.nextUndo()))
        reload();
    if (const QByteArray changeset = getLastChangeset(); changeset != previousChangeset)
        Q_EMIT edited(changeset);
    Q_EMIT historyChanged();
}

bool Document::edit(const QString &name, const Change &change, Interval span)
{
    return reporting([&] { commit(name, change, span); });
}

Ontology Document::preview(const Change &change)
{
    Ontology result;
    m_study.db().snapshot([&] {
        change(m_study);
        result = loadOntology(m_study);
    });
    return result;
}

void Document::keepOntologyVersion()
{
    currentOntologyVersion(m_study);
}

void Document::undo()
{
    replay(m_history.nextUndo(), &History::undo);
}

void Document::redo()
{
    replay(m_history.nextRedo(), &History::redo);
}

void Document::forgetHistory()
{
    m_history.forget();
    Q_EMIT historyChanged();
}

void Document::replay(const History::Step *step, void (History::*direction)())
{
    const Place place = step != nullptr ? step->place : Place();
    const QByteArray changeset = step != nullptr ? step->changeset : QByteArray();
    reporting([&] {
        (m_history.*direction)();
        if (!reloadLabelsAfter(direction == &History::undo ? m_history.nextRedo() : m_history.nextUndo()))
            reload(place.recording);
        if (!place.span.empty())
            reveal(place.span);
        if (!changeset.isEmpty())
            Q_EMIT edited(changeset);
    });
    Q_EMIT historyChanged();
}

bool Document::reporting(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const std::exception &failure) {
        Q_EMIT problem(messageOf(failure));
        return false;
    }
}

void Document::followOutsideChanges()
{
    reporting([this] {
        if (m_study.outsideVersion() != m_outsideVersion)
            reload();
    });
}

void Document::reload(Id wanted)
{
    m_outsideVersion = m_study.outsideVersion();
    bool newRecordings = false;
    bool newOntology = false;
    bool newRuns = false;
    bool newCurrent = false;
    bool newTiers = false;
    bool newRows = false;
    // One snapshot, so that no segment names an activity that the ontology lacks.
    m_study.db().snapshot([&] {
        newRecordings = assign(m_recordings, loadRecordings(m_study));
        newRecordings |= assign(m_labelCounts, labelCounts(m_study));
        newOntology = assign(m_ontology, loadOntology(m_study));
        newOntology |= assign(m_wording, loadWording(m_study));
        newOntology |= assign(m_postures, loadPostures(m_study));
        newOntology |= assign(m_nodeSettings, loadNodeSettings(m_study));
        newRuns = assign(m_models, loadModels(m_study));
        newRuns |= assign(m_runs, loadRuns(m_study));
        newCurrent = makeCurrent(wanted != 0 ? wanted : m_current.recording.id);
        const Id shown = m_current.recording.id;
        newTiers = assign(m_current.labels, loadSegments(m_study, shown, TierKind::Labels));
        if (newOntology)
            m_current.predictions.clear();
        newTiers |= refreshPredictions(m_study, shown, m_current.predictions);
        newTiers |= assign(m_current.tiers, loadTiers(m_study, shown));
        newTiers |= assign(m_current.video, loadVideo(m_study, shown));
        newRows = assign(m_lastAudit, m_study.db().value<std::int64_t>("SELECT max(id) FROM audit"));
        newTiers |= assign(m_current.captions, loadDiary(m_study, shown));
        newTiers |= assign(m_current.captioner, modelBehind(m_study, shown, TierKind::Captions));
    });
    m_colours = ActivityColours(m_ontology, m_postures);
    if (newTiers || newOntology)
        m_current.disputes = findDisputes(m_current.captions, m_current.predictions, m_current.labels, m_ontology);
    for (const Recording &recording : m_recordings)
        m_signalFilesSeen << recording.signalFile;

    for (const auto &[changed, announce] : {std::pair(newRecordings, &Document::recordingsChanged),
                                            {newCurrent, &Document::recordingOpened},
                                            {newOntology, &Document::ontologyChanged},
                                            {newRuns, &Document::runsChanged},
                                            {newTiers || newCurrent || newOntology, &Document::tiersChanged},
                                            {newTiers || newCurrent, &Document::selectionChanged},
                                            {newRows || newRuns, &Document::studyChanged}}) {
        if (changed)
            (this->*announce)();
    }
}

bool Document::reloadLabelsAfter(const History::Step *step)
{
    const auto changed = step != nullptr ? segmentsChangedBy(step->changeset) : std::nullopt;
    if (!changed)
        return false;
    const auto [fresh, tier] = loadLabelsIn(m_study, m_current.recording.id, changed->second);
    if (tier != changed->first || m_study.outsideVersion() != m_outsideVersion)
        return false;
    Segments &labels = m_current.labels;
    const auto stale = overlapping(labels, changed->second);
    const auto first = labels.begin() + (stale.data() - labels.data());
    labels.insert(labels.erase(first, first + std::ssize(stale)), fresh.begin(), fresh.end());
    m_labelCounts[m_current.recording.id] = int(labels.size());
    if (!m_current.captions.empty())
        m_current.disputes = findDisputes(m_current.captions, m_current.predictions, labels, m_ontology);
    for (const auto announce :
         {&Document::recordingsChanged, &Document::tiersChanged, &Document::selectionChanged, &Document::studyChanged})
        (this->*announce)();
    return true;
}

bool Document::makeCurrent(Id wanted)
{
    auto found = std::ranges::find(m_recordings, wanted, &Recording::id);
    if (found == m_recordings.end())
        found = m_recordings.begin();
    const Recording recording = m_recordings.empty() ? Recording() : *found;
    if (recording == m_current.recording)
        return false;
    m_selection = recording.id == m_current.recording.id ? m_selection : Interval();
    m_current = {recording};
    try {
        if (recording.id != 0)
            m_current.reader = std::make_shared<SignalReader>(m_study, recording);
    } catch (const Error &damage) {
        m_current.damage = messageOf(damage);
    }
    return true;
}

} // namespace ks
