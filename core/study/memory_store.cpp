#include "core/study/memory_store.h"

#include "core/base/error.h"

namespace ks {

std::vector<Episode> loadEpisodes(const Study &study, Id model, const QString &person)
{
    std::vector<Episode> episodes;
    for (const auto &[recording, start, end, activity, confirmed, since, id] :
         study.db().rows<Id, Micros, Micros, Id, bool, QString, Id>(
             "SELECT recording_id, start_us, end_us, activity_id, confirmed, since, e.id FROM episodes e "
             "JOIN recordings r ON r.id = recording_id JOIN people p ON p.id = person_id "
             "WHERE model_id = ? AND code = ? AND (confirmed OR julianday() - julianday(since) < ?) ORDER BY e.id",
             model, person, Episode::daysKept))
        episodes.push_back(
            {recording, {start, end}, activity, confirmed, QDateTime::fromString(since, Qt::ISODate), id});
    return episodes;
}

void replaceEpisodes(Study &study, Id model, const QString &person, const std::vector<Episode> &episodes)
{
    study.db().run("DELETE FROM episodes WHERE model_id = ? AND recording_id IN "
                   "(SELECT r.id FROM recordings r JOIN people p ON p.id = person_id WHERE code = ?)",
                   model, person);
    for (const Episode &episode : episodes)
        study.db().run(
            "INSERT INTO episodes (model_id, recording_id, start_us, end_us, activity_id, confirmed, since) "
            "SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 FROM models m, recordings r, activities a "
            "WHERE m.id = ?1 AND r.id = ?2 AND a.id = ?5 AND NOT EXISTS "
            "(SELECT 1 FROM forgotten WHERE recording_id = ?2 AND start_us < ?4 AND end_us > ?3)",
            model, episode.recording, episode.span.start, episode.span.end, episode.activity, episode.confirmed,
            (episode.since.isValid() ? episode.since : QDateTime::currentDateTimeUtc()).toString(Qt::ISODate));
}

void forgetEpisode(Study &study, Id episode)
{
    const Database &db = study.db();
    if (!db.value<bool>("SELECT 1 FROM episodes WHERE id = ?", episode))
        throw Error(Tr::tr("There is no episode %1. Classifying again renews a person's episodes."), episode);
    const Id forgotten = db.insert("INSERT INTO forgotten (recording_id, start_us, end_us) SELECT recording_id, "
                                   "start_us, end_us FROM episodes WHERE id = ?",
                                   episode);
    db.run("DELETE FROM episodes WHERE id IN (SELECT e.id FROM episodes e JOIN forgotten f USING (recording_id) "
           "WHERE f.id = ? AND e.start_us < f.end_us AND e.end_us > f.start_us)",
           forgotten);
}

Intervals forgottenSpans(const Study &study, Id recording)
{
    Intervals spans;
    for (const auto &[start, end] : study.db().rows<Micros, Micros>(
             "SELECT start_us, end_us FROM forgotten WHERE recording_id = ? ORDER BY start_us", recording))
        spans.push_back({start, end});
    return unite(spans, {});
}

} // namespace ks
