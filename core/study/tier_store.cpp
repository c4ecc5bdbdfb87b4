#include "core/study/tier_store.h"

#include "core/base/error.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

void insertMark(Study &study, Id tier, const Mark &mark)
{
    study.db().run("INSERT INTO marks (tier_id, start_us, end_us, activity_id, text) VALUES (?, ?, ?, nullif(?, 0), ?)",
                   tier, mark.span.start, mark.span.end, mark.activity, mark.text);
}

void clearSpan(Study &study, const Tier &tier, Interval span)
{
    for (const auto &[start, end, activity, text, id] : study.db().rows<Micros, Micros, Id, QString, Id>(
             "SELECT start_us, end_us, activity_id, text, id FROM marks WHERE tier_id = ?1 AND end_us > ?2 AND "
             "start_us < ?3 AND start_us >= (SELECT coalesce(max(start_us), 0) FROM marks WHERE tier_id = ?1 AND "
             "start_us <= ?2)",
             tier.id, span.start, span.end)) {
        removeMark(study, tier, id);
        for (const Interval rest : subtract({{start, end}}, {span}))
            insertMark(study, tier.id, {rest, activity, text});
    }
}

} // namespace

std::vector<Tier> loadTiers(const Study &study, Id recording)
{
    std::vector<Tier> tiers;
    for (const auto &[id, name, annotator, form] : study.db().rows<Id, QString, QString, TierForm>(
             "SELECT id, name, annotator, form FROM own_tiers WHERE recording_id = ? ORDER BY id", recording)) {
        tiers.push_back({id, name, annotator, form});
        for (const auto &[start, end, activity, text, mark] : study.db().rows<Micros, Micros, Id, QString, Id>(
                 "SELECT start_us, end_us, activity_id, text, id FROM marks WHERE tier_id = ? ORDER BY start_us, id",
                 id))
            tiers.back().marks.push_back({{start, end}, activity, text, mark});
    }
    return tiers;
}

std::vector<Tier> loadAllTiers(const Study &study, Id recording)
{
    std::vector<Tier> tiers{Tier::ofLabels(loadSegments(study, recording, TierKind::Labels))};
    Tier written{.id = -1, .name = "Captions", .form = TierForm::Captions};
    for (const Caption &caption : loadCaptions(study, recording, TierKind::Written))
        written.marks.push_back({caption.span, 0, caption.text});
    if (!written.marks.empty())
        tiers.push_back(written);
    std::ranges::move(loadTiers(study, recording), std::back_inserter(tiers));
    return tiers;
}

Id addTier(Study &study, Id recording, const Tier &tier)
{
    constexpr int mostTiers = 100;
    const Database &db = study.db();
    if (tier.name.trimmed().isEmpty() || tier.title().size() > 200)
        throw Error(Tr::tr("A tier needs a name, of at most 200 characters."));
    if (tier.title() == labelsTierName ||
        db.value<bool>("SELECT 1 FROM own_tiers WHERE recording_id = ? AND name = ? AND annotator = ?", recording,
                       tier.name, tier.annotator))
        throw Error(Tr::tr("There already is a tier \"%1\"."), tier.title());
    if (db.value<int>("SELECT count(*) FROM own_tiers WHERE recording_id = ?", recording) >= mostTiers)
        throw Error(Tr::tr("A recording can have at most %1 tiers."), mostTiers);
    return db.insert("INSERT INTO own_tiers (recording_id, name, annotator, form) VALUES (?, ?, ?, ?)", recording,
                     tier.name, tier.annotator, tier.form);
}

void removeTier(Study &study, Id tier)
{
    study.db().run("DELETE FROM own_tiers WHERE id = ?", tier);
}

void paintMark(Study &study, Id recording, const Tier &tier, Mark mark)
{
    if (tier.id == 0) {
        paintLabel(study, recording, mark.span, mark.activity);
        return;
    }
    if (tier.form == TierForm::Points)
        mark.span.end = mark.span.start + 1;
    if (tier.isExclusive())
        clearSpan(study, tier, mark.span);
    if (!study.db().value<bool>("SELECT 1 FROM marks INDEXED BY marks_by_time WHERE tier_id = ? AND start_us = ? AND "
                                "end_us = ? AND coalesce(activity_id, 0) = ? AND text = ?",
                                tier.id, mark.span.start, mark.span.end, mark.activity, mark.text))
        insertMark(study, tier.id, mark);
}

void removeMark(Study &study, const Tier &tier, Id mark)
{
    if (tier.id == 0)
        removeLabel(study, mark);
    else
        study.db().run("DELETE FROM marks WHERE id = ?", mark);
}

void dismiss(Study &study, Id recording, Dismissal kind, Interval span)
{
    study.db().run("INSERT INTO dismissals (recording_id, kind, start_us, end_us) VALUES (?, ?, ?, ?)", recording, kind,
                   span.start, span.end);
}

void undismiss(Study &study, Id recording, Dismissal kind, Interval span)
{
    for (const auto &[start, end] :
         study.db().rows<Micros, Micros>("DELETE FROM dismissals WHERE recording_id = ? AND kind = ? AND start_us < ? "
                                         "AND end_us > ? RETURNING start_us, end_us",
                                         recording, kind, span.end, span.start)) {
        for (const Interval rest : subtract({{start, end}}, {span}))
            dismiss(study, recording, kind, rest);
    }
}

Intervals dismissedSpans(const Study &study, Id recording, Dismissal kind)
{
    Intervals spans;
    for (const auto &[start, end] : study.db().rows<Micros, Micros>(
             "SELECT start_us, end_us FROM dismissals WHERE recording_id = ? AND kind = ? ORDER BY start_us", recording,
             kind))
        spans.push_back({start, end});
    return unite(spans, {});
}

VideoLink loadVideo(const Study &study, Id recording)
{
    const auto found =
        study.db().rows<QString, Json>("SELECT path, alignment FROM videos WHERE recording_id = ?", recording);
    return found.empty() ? VideoLink()
                         : VideoLink{std::get<0>(found.front()), std::get<1>(found.front()).get<Alignment>()};
}

void setVideo(Study &study, Id recording, const VideoLink &video)
{
    study.db().run("DELETE FROM videos WHERE recording_id = ?", recording);
    if (!video.path.isEmpty())
        study.db().run("INSERT INTO videos VALUES (?, ?, ?)", recording, video.path, Json(video.alignment));
}

} // namespace ks
