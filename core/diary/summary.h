#pragma once

#include "core/diary/bouts.h"
#include "core/diary/measure.h"
#include "core/diary/sign_off.h"
#include "core/labels/wording.h"

namespace ks {

/// A day that breaks a rule.
struct Flag
{
    QDate date; ///< Invalid for a rule that cannot be checked.
    QString text;
    QString rule;
    Intervals evidence;
};

/// The one calculation behind the screen, the report and the exports.
struct VisitSummary
{
    Visit visit;
    DiaryRules rules;
    Ontology ontology;
    Wording wording;
    std::map<Id, Posture> postures;
    Bouts bouts;

    std::vector<Period> days; ///< None for short recordings.
    /// The mean of the valid days, or without days the whole of the recordings.
    Period headline;
    /// That of the person's last earlier visit with valid days. Its date is that visit's first, and it has no evidence.
    std::optional<Period> previous;
    std::vector<Flag> flags;

    ReviewStatus ruledStatus = ReviewStatus::Check;
    QString ruledReason;
    VisitReview review;

    Period measure(Interval span) const;

    int validDays() const { return int(std::ranges::count(days, true, &Period::valid)); }
    /// The worn share of the time from the first sample to the last, or without days of the recordings' own time.
    double coverage() const;
    ReviewStatus status() const { return review.status.value_or(ruledStatus); }
    QString statusReason() const { return review.status ? review.reason : ruledReason; }
    /// Changes with any figure, rule, written caption, note or status.
    QString digest() const;
    bool isSigned() const { return !review.signedOn.isEmpty() && review.signedFigures == digest(); }
    /// The review as it is once someone has signed the present figures with these notes.
    VisitReview signedBy(const QString &reviewer, const QString &notes) const;
    bool isSimulated() const;
    /// Whether a model's word, unseen by anyone, stands in any of the spans.
    bool restsOnModel(const Intervals &spans) const;
    /// "Tue 3 Mar 2026, 14:03 – 14:20", or the recording's name with the time in it.
    QString whenText(Interval span) const;
};

/// One for each of the person's visits, oldest first, from one state of the study.
std::vector<VisitSummary> summarise(Study &study, const QString &person, const Progress &progress = {});

/// Returns whether at least nine tenths of the worn time have an activity.
bool isClassified(const Period &period);
/// Returns whether `period` is not classified, mainly because a model is unsure.
bool isTooUnsure(const Period &period);

/// Measures that a period's activities cannot support.
struct Limitation
{
    std::set<Measure> measures;
    QString reason; ///< A complete sentence.
};

std::vector<Limitation> findLimitations(const VisitSummary &summary, const Period &period);
/// Returns the distinct reasons of all days' limitations.
QStringList explainUnknownFigures(const VisitSummary &summary);
/// Returns the duration in `range` of each wider group that was given as the answer and may include `activity`.
std::map<Id, Micros> sumGroupAnswers(const VisitSummary &summary, Id activity, Interval range);

std::vector<Flag> raiseFlags(const VisitSummary &summary);

} // namespace ks
