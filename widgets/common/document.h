#pragma once

#include "core/jobs/job_queue.h"
#include "core/labels/wording.h"
#include "core/report/colours.h"
#include "core/study/decision_store.h"
#include "core/study/history.h"
#include "core/study/run_store.h"
#include "core/study/signal_reader.h"
#include "core/study/tier_store.h"

namespace ks {

/// The recording on show, with its tiers.
struct OpenRecording
{
    Recording recording;
    std::shared_ptr<SignalReader> reader; ///< Null if its signal file is damaged.
    QString damage;
    Segments labels;
    Segments predictions;
    std::vector<Tier> tiers; ///< The annotators' own.
    VideoLink video;
    std::vector<Caption> captions; ///< The newest captioner's, and those that people wrote.
    Segments disputes;             ///< The classifier's findings where the captions say otherwise.
    QString captioner;             ///< The name of the model that wrote captions.
};

/// A study open in a window: what the views show, the only way for them to change it, and its jobs. It follows what
/// jobs, commands and other windows commit.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(Study study);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    const Study &study() const { return m_study; }
    const History &history() const { return m_history; }
    JobQueue &jobs() { return m_jobs; }

    const std::vector<Recording> &recordings() const { return m_recordings; }
    int labelCount(Id recording) const { return m_labelCounts.contains(recording) ? m_labelCounts.at(recording) : 0; }
    const Ontology &ontology() const { return m_ontology; }
    const Wording &wording() const { return m_wording; }
    const ActivityColours &colours() const { return m_colours; }
    const std::vector<ModelEntry> &models() const { return m_models; }
    const std::vector<Run> &runs() const { return m_runs; }

    /// Its recording's id is 0 only while the study has no recordings.
    const OpenRecording &current() const { return m_current; }
    void open(Id recording);

    /// A stretch of the current recording; may be empty.
    Interval selection() const { return m_selection; }
    /// The label whose span is the selection, or null.
    const Segment *selectedLabel() const;
    /// The tier that edits go to, or null for the labels.
    const Tier *activeTier() const;
    void activateTier(Id tier);
    /// The active tier without its marks.
    Tier target() const;
    /// Those of the active tier that overlap a range.
    std::vector<Mark> marksIn(Interval range) const;
    /// The one of them whose span is the selection.
    std::optional<Mark> selectedMark() const;
    void select(Interval span);
    /// Selects it, and has the timeline bring it into view.
    void reveal(Interval span);
    /// Opens its recording, if the study has it, and reveals it there.
    void show(Place place);

    using Change = std::function<void(Study &)>;
    /// Commits a step of the history, or throws Error. `span` says where it acts on the current recording.
    void commit(const QString &name, const Change &change, Interval span = {});
    /// Like commit(), but a refusal is announced as a problem. Returns whether it worked.
    bool edit(const QString &name, const Change &change, Interval span = {});
    /// The tree as it would be after a change, which is not made.
    Ontology preview(const Change &change);
    /// Stores the present tree as a version, unless it is one.
    void keepOntologyVersion();
    /// Announces what `work` throws as a problem. Returns whether it threw nothing.
    bool reporting(const std::function<void()> &work);
    void undo();
    void redo();
    void forgetHistory();

Q_SIGNALS:
    void recordingsChanged();
    /// The tree, its phrases and postures, its decisions' settings or the sentence template.
    void ontologyChanged();
    void runsChanged();
    /// Another recording is open, or this one's description has changed.
    void recordingOpened();
    /// What the lanes show: segments, captions, or their names and colours.
    void tiersChanged();
    void selectionChanged();
    /// Any commit, from here or elsewhere.
    void studyChanged();
    void revealed(ks::Interval span);
    void historyChanged();
    /// An edit, undo or redo in this window has changed the rows in `changeset`.
    void edited(const QByteArray &changeset);
    void problem(const QString &message);

private:
    void replay(const History::Step *step, void (History::*direction)());
    void followOutsideChanges();
    /// On another thread, unless nothing was edited since the last time.
    void backUp();
    /// Reads the study, opens the wanted recording if one is named, and announces what has changed.
    void reload(Id wanted = 0);
    /// Reads only what a step changed, if that is labels of the open recording. Returns whether it was.
    bool reloadLabelsAfter(const History::Step *step);
    bool makeCurrent(Id wanted);

    Study m_study;
    History m_history;
    std::int64_t m_outsideVersion = 0;
    QTimer m_poll;

    std::vector<Recording> m_recordings;
    std::map<Id, int> m_labelCounts;
    QSet<QString> m_signalFilesSeen;
    Ontology m_ontology;
    Wording m_wording;
    std::map<Id, NodeSettings> m_nodeSettings;
    std::map<Id, Posture> m_postures;
    ActivityColours m_colours;
    std::vector<ModelEntry> m_models;
    std::vector<Run> m_runs;
    OpenRecording m_current;
    Interval m_selection;
    Id m_activeTier = 0;
    std::int64_t m_lastAudit = 0;

    std::int64_t m_backedUpEdit = -1;
    QTimer m_backupTimer;
    QThreadPool m_backupThread;
    JobQueue m_jobs;
};

} // namespace ks
