#include "core/annotation/team.h"

#include "core/base/error.h"
#include "core/base/output.h"
#include "core/study/ontology_revision.h"
#include "core/study/ontology_store.h"
#include "core/study/orientation_store.h"
#include "core/study/tier_store.h"

namespace ks {
namespace {

/// Finds this study's activity for one of the other's. Those that were handed out follow a rename on either side, and a
/// merge here.
class ActivityMatcher
{
public:
    ActivityMatcher(Study &study, const Study &other)
        : m_study(study), m_own(loadOntology(study)), m_theirs(loadOntology(other))
    {
        const auto first = other.db().value<QString>("SELECT activities FROM ontology_versions WHERE id = 1");
        if (study.db().value<bool>("SELECT 1 FROM ontology_versions WHERE activities = ?", first))
            m_handedOut = Ontology(Json::parse(first.toStdString()).get<std::vector<Activity>>());
    }

    Id operator()(Id theirs)
    {
        if (theirs == 0)
            return 0;
        if (const Id own = successorOf(m_study, theirs); m_handedOut.contains(theirs) && m_own.contains(own))
            return own;
        const Activity &activity = m_theirs.at(theirs);
        if (const Id namesake = m_own.find(activity.name))
            return namesake;
        const Id added = addActivity(m_study, activity.name, (*this)(activity.parent));
        m_own = loadOntology(m_study);
        return added;
    }

private:
    Study &m_study;
    Ontology m_own;
    Ontology m_theirs;
    Ontology m_handedOut;
};

void replaceTier(Study &study, Id recording, Tier tier, ActivityMatcher &matcher)
{
    removeTier(study,
               study.db().value<Id>("SELECT id FROM own_tiers WHERE recording_id = ? AND name = ? AND annotator = ?",
                                    recording, tier.name, tier.annotator));
    tier.id = addTier(study, recording, tier);
    for (const Mark &mark : tier.marks)
        paintMark(study, recording, tier, {mark.span, matcher(mark.activity), mark.text});
}

} // namespace

void handOut(Study &study, const std::vector<Recording> &recordings, const QString &folder, const Progress &progress)
{
    if (recordings.empty())
        throw Error(Tr::tr("Choose the recordings to hand out."));
    if (Study::exists(folder))
        throw Error(Tr::tr("%1 already holds other files. A new study needs a new or empty folder."), folder);
    // The two studies share this version, by which mergeBack() knows the activities again.
    currentOntologyVersion(study);
    OutputFolder output(folder);
    Study part = Study::create(folder);
    part.db().transaction([&] {
        for (int position = 0; const Activity &activity : loadOntology(study).inTreeOrder())
            part.db().run("INSERT INTO activities VALUES (?, nullif(?, 0), ?, ?, ?, ?)", activity.id, activity.parent,
                          position++, activity.name, nameKey(activity.name), activity.phrase);
        currentOntologyVersion(part);
        setSentenceTemplate(part, loadWording(study).frame());
        for (std::size_t done = 0; const Recording &recording : recordings) {
            progress.report(double(done++) / double(recordings.size()));
            const QString file = QFileInfo(recording.signalFile).fileName();
            copyFile(study.signalsFolder().filePath(file), part.signalsFolder().filePath(file));
            const Id copyId = addRecording(part, recording);
            setVideo(part, copyId, loadVideo(study, recording.id));
            for (const OrientationMark &mark : loadOrientationMarks(study, recording.id))
                addOrientationMark(part, copyId, mark);
        }
    });
    output.keep();
}

QString mergeBack(Study &study, const Study &other, const QString &annotator)
{
    if (annotator.trimmed().isEmpty())
        throw Error(Tr::tr("Name the annotator."));
    ActivityMatcher matcher(study, other);
    int known = 0;
    std::size_t marks = 0;
    const std::vector<Recording> recordings = loadRecordings(other);
    for (const Recording &theirs : recordings) {
        const Id own =
            study.db().value<Id>("SELECT id FROM recordings WHERE fingerprint = ? ORDER BY signal_file != ?, name != ?",
                                 theirs.fingerprint, theirs.signalFile, theirs.name);
        known += own != 0 ? 1 : 0;
        QSet<QString> names;
        for (Tier tier : own != 0 ? loadAllTiers(other, theirs.id) : std::vector<Tier>()) {
            tier.name = names.contains(tier.name) ? tier.title() + " 2" : tier.name;
            names << tier.name;
            tier.annotator = annotator.trimmed();
            marks += tier.marks.size();
            if (!tier.marks.empty())
                replaceTier(study, own, tier, matcher);
        }
    }
    if (known == 0)
        throw Error(Tr::tr("%1 has none of this study's recordings."), other.folder());
    return fill(Tr::tr("Marks of %1 merged: %2, from %3 of the %4 recordings there."), annotator, marks, known,
                recordings.size());
}

} // namespace ks
