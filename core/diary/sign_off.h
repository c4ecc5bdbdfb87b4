#pragma once

#include "core/diary/visit.h"

namespace ks {

enum class ReviewStatus : std::uint8_t { Ok, Check, NotOk };
NLOHMANN_JSON_SERIALIZE_ENUM(ReviewStatus, {{ReviewStatus::Check, "check"},
                                            {ReviewStatus::Ok, "ok"},
                                            {ReviewStatus::NotOk, "not_ok"}})

QString statusName(ReviewStatus status);

/// What a reviewer has said of a visit.
struct VisitReview
{
    std::optional<ReviewStatus> status; ///< In place of the one that the rules give.
    QString reason;
    QString notes;
    QString reviewer;
    QString signedOn;      ///< An ISO date.
    QString signedFigures; ///< VisitSummary::digest() at that time.
    KS_JSON_FIELDS(VisitReview, status, reason, notes, reviewer, signedOn, signedFigures)
};

VisitReview loadReview(const Study &study, const Visit &visit);
/// Throws Error for a status without a reason.
void setReview(Study &study, const Visit &visit, const VisitReview &review);

} // namespace ks
