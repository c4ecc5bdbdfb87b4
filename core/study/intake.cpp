#include "core/study/intake.h"

#include "core/base/error.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "core/study/tier_store.h"

#include <QLocale>
#include <QScopeGuard>
#include <QUuid>

namespace ks {
namespace {

/// Removes what killed imports left behind: staging folders whose owner no longer runs.
void removeAbandonedStaging(const QDir &signalsFolder)
{
    for (const QFileInfo &folder : signalsFolder.entryInfoList({"incoming-*"}, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile inUse(QDir(folder.filePath()).filePath("lock"));
        inUse.setStaleLockTime(0);
        if (QFileInfo::exists(inUse.fileName()) && inUse.tryLock())
            QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace

QString ImportAccount::summary() const
{
    const QString labels = Tr::tr("%Ln label(s)", nullptr, int(segments));
    if (recordings.isEmpty())
        return segments == 0 ? Tr::tr("Nothing new was imported.") : fill(Tr::tr("Imported %1."), labels);
    return fill(Tr::tr("Imported %1 (%2) with %3 samples and %4."),
                Tr::tr("%Ln recording(s)", nullptr, int(recordings.size())), formats.join(", "),
                QLocale().toString(qint64(samples)), labels);
}

Json ImportAccount::toResult() const
{
    return {{"summary", summary()}, {"formats", formats}, {"recordings", recordings},
            {"kept", kept},         {"samples", samples}, {"segments", segments},
            {"notes", notes}};
}

Intake::Intake(Study &study)
    : m_study(&study), m_staging(study.signalsFolder().filePath("incoming-XXXXXX")), m_inUse(m_staging.filePath("lock"))
{
    study.requireWritable();
    if (!m_staging.isValid())
        throw Error(Tr::tr("Cannot write to the study %1: %2"), study.folder(), m_staging.errorString());
    m_inUse.tryLock();
    removeAbandonedStaging(study.signalsFolder());
}

Intake::Intake() : m_inUse({})
{
    if (!m_staging.isValid())
        throw Error(Tr::tr("Cannot write %1: %2"), QDir::tempPath(), m_staging.errorString());
}

void Intake::addRecording(Recording recording, const QString &origin,
                          const std::function<std::vector<NamedSegment>(Recording &, SignalWriter &)> &write)
{
    recording.signalFile = QUuid::createUuid().toString(QUuid::Id128) + ".db";
    recording.dataSet = m_dataSet;
    SignalWriter writer(m_study == nullptr ? QString() : m_staging.filePath(recording.signalFile));
    std::vector<NamedSegment> labels = write(recording, writer);
    try {
        writer.finish(recording);
    } catch (const Error &cause) {
        throw Error("%1: %2", origin, messageOf(cause));
    }
    for (Stream &stream : recording.streams)
        stream.source.placement = nameKey(stream.source.placement);
    if (m_study == nullptr) {
        enterInAccount(recording);
        m_account.segments += std::ssize(labels);
    } else {
        m_pending.push_back({std::move(recording), std::move(labels)});
    }
}

void Intake::enterInAccount(const Recording &recording)
{
    m_account.recordings << recording.name;
    m_account.kept << fill("%1 (%2): %3", recording.name, durationText(recording.duration), recording.signalsText());
    for (const Stream &stream : recording.streams)
        m_account.samples += stream.samples;
}

void Intake::note(const QString &origin, const QString &text)
{
    // A data set may have the same to say of thousands of files.
    constexpr qsizetype mostNotes = 40;
    if (m_account.notes.size() < mostNotes)
        m_account.notes << fill("%1: %2", origin, text);
    else if (const QString more = Tr::tr("Further notes are left out."); !m_account.notes.contains(more))
        m_account.notes << more;
}

void Intake::addLabels(const Recording &recording, std::vector<NamedSegment> labels)
{
    m_pending.push_back({recording, std::move(labels)});
}

void Intake::addOntology(const QString &starterName)
{
    if (!m_starters.contains(starterName))
        m_starters << starterName;
}

/// Finds the recording a free name; false if the study has it already.
bool Intake::admit(Recording &recording)
{
    // The same samples from the same instant are a copy, whatever its file is called.
    if (m_study->db().value<bool>("SELECT 1 FROM recordings WHERE fingerprint = ? AND start_utc_us = ?",
                                  recording.fingerprint, recording.clock.startUtc))
        return false;
    const QString wanted = recording.name;
    for (int number = 2;; ++number) {
        const auto namesake =
            m_study->db().rows<bool>("SELECT fingerprint = ? AND coalesce(abs(start_utc_us - ?) < ?, start_utc_us IS "
                                     "?2) FROM recordings WHERE name = ?",
                                     recording.fingerprint, recording.clock.startUtc, 15 * hour, recording.name);
        if (namesake.empty())
            break;
        if (std::get<0>(namesake.front()))
            return false;
        recording.name = fill("%1-%2", wanted, number);
    }
    if (recording.name != wanted)
        m_account.notes << fill(Tr::tr("Another recording is named \"%1\", so the new one is \"%2\"."), wanted,
                                recording.name);
    // Files that only share a name must not share a person, and with it a memory.
    if (recording.person.isEmpty())
        recording.person = recording.name;
    if (!recording.dataSet.isEmpty() &&
        m_study->db().value<bool>(
            "SELECT sum(data_set = ?2) = 0 FROM recordings JOIN people ON people.id = person_id WHERE code = ?1",
            recording.person, recording.dataSet)) {
        recording.person = fill("%1-%2", recording.dataSet, recording.person);
        m_account.notes << fill(
            Tr::tr("Where another person already has their number, those of %1 are named %1-NUMBER."),
            recording.dataSet);
        m_account.notes.removeDuplicates();
    }
    return true;
}

void Intake::storeLabels(const Pending &pending)
{
    const Id recording = pending.recording.id;
    Segments byPeople = loadSegments(*m_study, recording, TierKind::Labels);
    std::erase_if(byPeople, [](const Segment &label) { return label.origin != Origin::Person; });
    int yielded = 0;
    for (const NamedSegment &label : pending.labels) {
        const Interval span = label.span.clippedTo(pending.recording.extent());
        const Intervals taken = spansOf(overlapping(byPeople, span));
        yielded += taken.empty() ? 0 : 1;
        for (const Interval free : subtract({span}, taken)) {
            paintLabel(*m_study, recording, free, ensureActivity(*m_study, label.activity), Origin::Imported);
            ++m_account.segments;
        }
    }
    if (yielded > 0)
        m_account.notes << Tr::tr("%Ln imported label(s) gave way to labels made in Kinescribe.", nullptr, yielded);
}

void Intake::storeTier(Id recording, Tier tier)
{
    const std::vector<Tier> present = loadTiers(*m_study, recording);
    const auto same = std::ranges::find(present, tier.title(), &Tier::title);
    if (same != present.end() && same->form != tier.form)
        throw Error(Tr::tr("The recording has a tier \"%1\" of another kind. Remove it first."), tier.title());
    tier.id = same != present.end() ? same->id : ks::addTier(*m_study, recording, tier);
    for (const Mark &mark : tier.marks)
        paintMark(*m_study, recording, tier,
                  tier.holdsText() ? mark : Mark{mark.span, ensureActivity(*m_study, mark.text)});
    m_account.segments += std::ssize(tier.marks);
    m_account.notes << fill(Tr::tr("Marks in the tier \"%1\": %2."), tier.title(), tier.marks.size());
}

ImportAccount Intake::commit()
{
    QStringList moved;
    auto takeBack = qScopeGuard([&] {
        for (const QString &file : std::as_const(moved))
            m_study->signalsFolder().remove(file);
    });
    QStringList known;
    m_study->db().transaction([&] {
        for (const QString &starter : std::as_const(m_starters))
            addStarterOntology(*m_study, starterOntology(starter));
        for (Pending &pending : m_pending) {
            Recording &recording = pending.recording;
            if (recording.id == 0) {
                if (!admit(recording)) {
                    known << recording.name;
                    continue;
                }
                if (!QFile::rename(m_staging.filePath(recording.signalFile),
                                   m_study->signalsFolder().filePath(recording.signalFile)))
                    throw Error(Tr::tr("Cannot write to the study %1."), m_study->folder());
                moved << recording.signalFile;
                recording.id = ks::addRecording(*m_study, recording);
                enterInAccount(recording);
            }
            storeLabels(pending);
        }
        for (const auto &[recording, tier] : m_tiers)
            storeTier(recording, tier);
        stampLabels(*m_study);
        m_study->audit(m_account.summary());
    });
    takeBack.dismiss();
    if (!known.isEmpty())
        m_account.notes << fill(
            Tr::tr("Skipped %Ln recording(s) already in the study, such as \"%1\".", nullptr, int(known.size())),
            known.front());
    return m_account;
}

ImportAccount takeIn(const QString &studyFolder, const std::function<void(Intake &)> &gather)
{
    const bool isNew = !Study::exists(studyFolder);
    const bool hadFolder = QFileInfo::exists(studyFolder);
    std::optional<Study> study = isNew ? Study::create(studyFolder) : Study::open(studyFolder);
    try {
        Intake intake(*study);
        gather(intake);
        return intake.commit();
    } catch (...) {
        // Another import may have started to use the new study meanwhile.
        if (isNew && study->signalsFolder().isEmpty() && study->db().value<int>("SELECT count(*) FROM audit") == 0) {
            QDir folder(study->folder());
            const std::array parts{study->signalsFolder(), study->modelsFolder(), study->backupsFolder()};
            study.reset();
            folder.remove("study.db");
            for (const QDir &part : parts)
                folder.rmdir(part.path());
            if (!hadFolder)
                folder.rmdir(folder.path());
        }
        throw;
    }
}

} // namespace ks
