#include "core/study/segment_store.h"

#include "core/base/error.h"
#include "core/study/ontology_store.h"

namespace ks {
namespace {

Id newestTier(const Study &study, Id recording, TierKind kind)
{
    return study.db().value<Id>("SELECT max(id) FROM tiers WHERE recording_id = ? AND kind = ?", recording, kind);
}

template <class... Values>
Segments segmentsWhere(const Study &study, const char *condition, const Values &...values)
{
    const QByteArray sql =
        "SELECT start_us, end_us, activity_id, confidence, finding, origin, reviewed, id FROM segments WHERE " +
        QByteArray(condition) + " ORDER BY start_us";
    Segments segments;
    for (const auto &[start, end, activity, confidence, finding, origin, reviewed, id] :
         study.db().rows<Micros, Micros, Id, double, Finding, Origin, bool, Id>(sql.constData(), values...))
        segments.push_back({{start, end}, activity, confidence, finding, origin, reviewed, id});
    return segments;
}

Segments tierSegments(const Study &study, Id tier, Interval range = {0, std::numeric_limits<Micros>::max()})
{
    // Segments do not overlap, so the search can begin at the last one that starts before the range.
    return segmentsWhere(study,
                         "tier_id = ?1 AND end_us > ?2 AND start_us < ?3 AND start_us >= "
                         "(SELECT coalesce(max(start_us), 0) FROM segments WHERE tier_id = ?1 AND start_us <= ?2)",
                         tier, range.start, range.end);
}

Id insertSegment(Study &study, Id tier, const Segment &segment)
{
    return study.db().insert("INSERT INTO segments (tier_id, start_us, end_us, activity_id, finding, confidence, "
                             "origin, reviewed, ontology_version) "
                             "VALUES (?1, ?2, ?3, nullif(?4, 0), ?5, ?6, ?7, ?8, iif(?7 = 'model', 0, NULL))",
                             tier, segment.span.start, segment.span.end, segment.activity, segment.finding,
                             segment.confidence, segment.origin, segment.reviewed);
}

/// Trims, splits or deletes the segments in a span.
void clearSegments(Study &study, Id tier, Interval span)
{
    for (const Segment &covered : tierSegments(study, tier, span)) {
        for (const Interval rest : {Interval{covered.span.start, span.start}, Interval{span.end, covered.span.end}}) {
            if (!rest.empty())
                study.db().run("INSERT INTO segments SELECT NULL, tier_id, ?, ?, activity_id, finding, confidence, "
                               "origin, reviewed, ontology_version, recheck FROM segments WHERE id = ?",
                               rest.start, rest.end, covered.id);
        }
        removeLabel(study, covered.id);
    }
}

void insertCaption(Study &study, Id tier, const Caption &caption)
{
    study.db().run("INSERT INTO captions (tier_id, start_us, end_us, text) VALUES (?, ?, ?, ?)", tier,
                   caption.span.start, caption.span.end, caption.text);
    for (const Segment &action : caption.actions)
        insertSegment(study, tier, action);
}

Id replaceResultTier(Study &study, Id run, Id recording, TierKind kind)
{
    study.db().run("DELETE FROM tiers WHERE recording_id = ? AND kind = ? AND run_id IN "
                   "(SELECT id FROM runs WHERE model_name = (SELECT model_name FROM runs WHERE id = ?))",
                   recording, kind, run);
    return study.db().insert("INSERT INTO tiers (recording_id, kind, run_id) VALUES (?, ?, ?)", recording, kind, run);
}

} // namespace

Segments loadSegments(const Study &study, Id recording, TierKind kind)
{
    return tierSegments(study, newestTier(study, recording, kind));
}

bool refreshPredictions(const Study &study, Id recording, Segments &known)
{
    const Id tier = newestTier(study, recording, TierKind::Predictions);
    const Id last = known.empty() ? 0 : std::ranges::max(known, {}, &Segment::id).id;
    // Keys only grow, and whatever a new row overlaps has gone.
    const Segments fresh =
        last == 0 ? tierSegments(study, tier) : segmentsWhere(study, "id > ? AND +tier_id = ?", last, tier);
    const std::size_t gone =
        std::erase_if(known, [&](const Segment &old) { return !overlapping(fresh, old.span).empty(); });
    const bool sameTier =
        known.empty() || study.db().value<Id>("SELECT tier_id FROM segments WHERE id = ?", known.front().id) == tier;
    if (!sameTier || known.size() + fresh.size() !=
                         study.db().value<std::size_t>("SELECT count(*) FROM segments WHERE tier_id = ?", tier)) {
        known = tierSegments(study, tier);
        return true;
    }
    std::ranges::inplace_merge(known, known.insert(known.end(), fresh.begin(), fresh.end()), {},
                               [](const Segment &one) { return one.span.start; });
    return gone + fresh.size() > 0;
}

std::pair<Segments, Id> loadLabelsIn(const Study &study, Id recording, Interval range)
{
    const Id tier = newestTier(study, recording, TierKind::Labels);
    return {tierSegments(study, tier, range), tier};
}

std::vector<Caption> loadCaptions(const Study &study, Id recording, TierKind kind)
{
    const Id tier = newestTier(study, recording, kind);
    const Segments actions = tierSegments(study, tier);
    std::vector<Caption> captions;
    for (const auto &[start, end, text] : study.db().rows<Micros, Micros, QString>(
             "SELECT start_us, end_us, text FROM captions WHERE tier_id = ? ORDER BY start_us", tier)) {
        const auto told = overlapping(actions, {start, end});
        captions.push_back({{start, end},
                            {told.begin(), told.end()},
                            text,
                            kind == TierKind::Written ? Origin::Person : Origin::Model});
    }
    return captions;
}

QString modelBehind(const Study &study, Id recording, TierKind kind)
{
    return study.db().value<QString>("SELECT model_name FROM runs JOIN tiers ON runs.id = run_id WHERE tiers.id = ?",
                                     newestTier(study, recording, kind));
}

std::map<Id, int> labelCounts(const Study &study)
{
    std::map<Id, int> counts;
    for (const auto &[recording, count] :
         study.db().rows<Id, int>("SELECT recording_id, (SELECT count(*) FROM segments WHERE tier_id = tiers.id) AS n "
                                  "FROM tiers WHERE kind = 'labels' AND n > 0"))
        counts.emplace(recording, count);
    return counts;
}

Id paintLabel(Study &study, Id recording, Interval span, Id activity, Origin origin)
{
    const Id tier = newestTier(study, recording, TierKind::Labels);
    if (tier == 0)
        throw Error(Tr::tr("The recording is no longer in the study."));
    clearSegments(study, tier, span);
    return insertSegment(study, tier,
                         {.span = span, .activity = activity, .origin = origin, .reviewed = origin == Origin::Person});
}

void stampLabels(Study &study)
{
    if (study.db().value<bool>("SELECT 1 FROM segments WHERE ontology_version IS NULL LIMIT 1"))
        study.db().run("UPDATE segments SET ontology_version = ? WHERE ontology_version IS NULL",
                       currentOntologyVersion(study));
}

Segments labelsToRecheck(const Study &study, Id recording)
{
    Segments labels;
    for (const auto &[start, end, activity] :
         study.db().rows<Micros, Micros, Id>("SELECT start_us, end_us, activity_id FROM segments INDEXED BY "
                                             "segments_to_recheck WHERE tier_id = ? AND recheck ORDER BY start_us",
                                             newestTier(study, recording, TierKind::Labels)))
        labels.push_back({{start, end}, activity});
    return labels;
}

void removeLabel(Study &study, Id label)
{
    study.db().run("DELETE FROM segments WHERE id = ?", label);
}

void writeCaption(Study &study, Id recording, Interval span, const QString &text)
{
    constexpr qsizetype longestCaption = 1000;
    const Database &db = study.db();
    if (text.size() > longestCaption)
        throw Error(Tr::tr("A caption can have at most %1 characters."), longestCaption);
    if (span.empty() || span.start < 0 ||
        !db.value<bool>("SELECT duration_us >= ? FROM recordings WHERE id = ?", span.end, recording))
        throw Error(Tr::tr("A caption must lie within its recording."));
    Id tier = newestTier(study, recording, TierKind::Written);
    db.run("DELETE FROM captions WHERE tier_id = ? AND start_us = ? AND end_us = ?", tier, span.start, span.end);
    if (text.trimmed().isEmpty())
        return;
    if (const auto other = db.value<QString>(
            "SELECT text FROM captions WHERE tier_id = ? AND end_us > ? AND start_us < ?", tier, span.start, span.end);
        !other.isEmpty())
        throw Error(Tr::tr("That overlaps the written caption \"%1\". Change or remove it first."), other);
    if (tier == 0)
        tier = db.insert("INSERT INTO tiers (recording_id, kind) VALUES (?, ?)", recording, TierKind::Written);
    insertCaption(study, tier, {span, {}, text.simplified()});
}

std::set<Id> recordingsWithWrittenCaptions(const Study &study)
{
    std::set<Id> recordings;
    for (const auto &[recording] :
         study.db().rows<Id>("SELECT recording_id FROM tiers WHERE kind = ? AND id IN (SELECT tier_id FROM captions)",
                             TierKind::Written))
        recordings.insert(recording);
    return recordings;
}

void storePredictions(Study &study, Id run, Id recording, const Segments &segments)
{
    const Id tier = replaceResultTier(study, run, recording, TierKind::Predictions);
    for (const Segment &segment : segments)
        insertSegment(study, tier, segment);
}

void amendPredictions(Study &study, Id run, Id recording, Interval range, const Segments &segments)
{
    const Id tier =
        study.db().value<Id>("SELECT max(id) FROM tiers WHERE recording_id = ? AND kind = ? AND run_id IN "
                             "(SELECT id FROM runs WHERE model_name = (SELECT model_name FROM runs WHERE id = ?))",
                             recording, TierKind::Predictions, run);
    if (tier == 0) {
        storePredictions(study, run, recording, segments);
        return;
    }
    clearSegments(study, tier, range);
    for (const Segment &segment : segments)
        insertSegment(study, tier, segment);
}

void storeCaptions(Study &study, Id run, Id recording, const std::vector<Caption> &captions)
{
    const Id tier = replaceResultTier(study, run, recording, TierKind::Captions);
    for (const Caption &caption : captions)
        insertCaption(study, tier, caption);
}

} // namespace ks
