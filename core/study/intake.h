#pragma once

#include "core/labels/starter.h"
#include "core/labels/tier.h"
#include "core/study/signal_writer.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace ks {

/// A label on its way in, before its activity has an id.
struct NamedSegment
{
    Interval span;
    QString activity;
};

/// What an import did.
struct ImportAccount
{
    QStringList formats;
    QStringList recordings;
    QStringList kept; ///< A line for each recording, with its length and streams.
    std::int64_t samples = 0;
    std::int64_t segments = 0;
    QStringList notes; ///< What was skipped, renamed or assumed.

    /// One line, without the notes.
    QString summary() const;
    /// As the result of a job.
    Json toResult() const;
};

/// New recordings and labels, held aside until commit() adds them all. Without that the study stays as it was.
class Intake
{
public:
    explicit Intake(Study &study);
    /// One that only reads recordings and enters them in its account. It has nothing to commit().
    Intake();

    /// A folder that goes away with the intake.
    QString scratchFolder() const { return m_staging.path(); }
    ImportAccount &account() { return m_account; }
    /// Something about one file, for the account.
    void note(const QString &origin, const QString &text);

    /// `write` adds streams and samples, may complete the recording's description, and returns its labels.
    /// Messages name `origin`.
    void addRecording(Recording recording, const QString &origin,
                      const std::function<std::vector<NamedSegment>(Recording &, SignalWriter &)> &write);
    /// For a recording that is already in the study. They fill its unlabelled time and replace imported labels.
    void addLabels(const Recording &recording, std::vector<NamedSegment> labels);
    /// Likewise; its marks name their activities in their texts. They join those of a tier of the same title.
    void addTier(const Recording &recording, Tier tier) { m_tiers.emplace_back(recording.id, std::move(tier)); }

    /// The recordings added from now on come from this public data set, or from none.
    void setDataSet(const QString &name) { m_dataSet = name; }
    void addOntology(const QString &starterName);

    ImportAccount commit();

private:
    struct Pending
    {
        Recording recording;
        std::vector<NamedSegment> labels;
    };

    void enterInAccount(const Recording &recording);
    bool admit(Recording &recording);
    void storeLabels(const Pending &pending);
    void storeTier(Id recording, Tier tier);

    Study *m_study = nullptr;
    QTemporaryDir m_staging;
    QLockFile m_inUse;
    std::vector<Pending> m_pending;
    std::vector<std::pair<Id, Tier>> m_tiers;
    QStringList m_starters;
    QString m_dataSet;
    ImportAccount m_account;
};

/// Opens the study, or creates it, and commits what `gather` adds. After a failure a new study is removed again.
ImportAccount takeIn(const QString &studyFolder, const std::function<void(Intake &)> &gather);

} // namespace ks
