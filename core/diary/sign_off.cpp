#include "core/diary/sign_off.h"

namespace ks {

QString statusName(ReviewStatus status)
{
    return QStringList{Tr::tr("OK"), Tr::tr("Check"), Tr::tr("Not OK")}[int(status)];
}

VisitReview loadReview(const Study &study, const Visit &visit)
{
    for (const Visit::Part &part : visit.parts) {
        if (const Json stored =
                study.db().value<Json>("SELECT review FROM reviews WHERE recording_id = ?", part.recording.id);
            !stored.is_null())
            return stored.get<VisitReview>();
    }
    return {};
}

void setReview(Study &study, const Visit &visit, const VisitReview &review)
{
    constexpr qsizetype longestNotes = 10'000;
    if (review.status && review.reason.trimmed().isEmpty())
        throw Error(Tr::tr("Give the reason for the status."));
    if (review.notes.size() > longestNotes || review.reason.size() > 500 || review.reviewer.size() > 200)
        throw Error(Tr::tr("Notes can have at most 10,000 characters, a reason 500, and a name 200."));
    // Each recording holds it, so that it outlasts the removal of any one.
    for (const Visit::Part &part : visit.parts)
        study.db().run("INSERT INTO reviews VALUES (?1, ?2) ON CONFLICT DO UPDATE SET review = ?2", part.recording.id,
                       Json(review));
}

} // namespace ks
