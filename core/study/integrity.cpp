#include "core/study/integrity.h"

#include "core/base/error.h"
#include "core/study/catalog.h"
#include "core/study/ontology_store.h"
#include "core/study/run_store.h"
#include "core/study/signal_reader.h"
#include <sqlite3.h>

namespace ks {

QStringList structureFaults(const Study &study, Id recording, Interval range)
{
    QStringList faults;
    if (std::ssize(loadOntology(study).inTreeOrder()) != study.db().value<int>("SELECT count(*) FROM activities"))
        faults << Tr::tr("The activities do not form a tree.");
    if (study.db().value<bool>(
            "WITH tier AS (SELECT id FROM tiers WHERE recording_id = ?1 AND kind = 'labels') "
            "SELECT 1 FROM (SELECT start_us, lag(end_us) OVER (ORDER BY start_us) AS previous_end FROM segments "
            "WHERE tier_id = (SELECT id FROM tier) AND start_us < ?3 AND start_us >= (SELECT coalesce(max(start_us), "
            "0) "
            "FROM segments WHERE tier_id = (SELECT id FROM tier) AND start_us < ?2)) WHERE start_us < previous_end "
            "LIMIT 1",
            recording, range.start, range.end))
        faults << fill(Tr::tr("Labels overlap in %1."),
                       study.db().value<QString>("SELECT name FROM recordings WHERE id = ?", recording));
    return faults;
}

QStringList checkStudy(const Study &study)
{
    QStringList faults;
    for (const auto &[finding] : study.db().rows<QString>("PRAGMA integrity_check")) {
        if (finding != "ok")
            faults << fill("study.db: %1", finding);
    }
    for (const auto &[table] : study.db().rows<QString>("SELECT DISTINCT \"table\" FROM pragma_foreign_key_check"))
        faults << fill(Tr::tr("study.db: rows of %1 point to rows that are missing."), table);

    for (const Recording &recording : loadRecordings(study)) {
        faults << structureFaults(study, recording.id);
        try {
            SignalReader(study, recording).verify();
        } catch (const Error &error) {
            faults << messageOf(error);
        }
    }
    for (const ModelEntry &model : loadModels(study)) {
        if (!study.modelsFolder().exists(model.file))
            faults << fill(Tr::tr("The file of the model %1 is missing."), model.name);
    }
    faults.removeDuplicates();
    return faults;
}

void requireSoundDatabase(const Study &study)
{
    QString finding;
    try {
        finding = study.db().value<QString>("PRAGMA quick_check(1)");
    } catch (const SQLite::Exception &failure) {
        if (failure.getErrorCode() != SQLITE_CORRUPT)
            throw;
        finding = messageOf(failure);
    }
    if (finding != "ok")
        throw DamagedStudy(Tr::tr("The study.db of %1 is damaged (%2)."), study.folder(), finding.section(u'\n', -1));
}

} // namespace ks
