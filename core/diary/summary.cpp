#include "core/diary/summary.h"

#include "core/study/ontology_store.h"

#include <QCryptographicHash>
#include <ranges>

namespace ks {
namespace {

void addDays(VisitSummary &summary)
{
    const Visit &visit = summary.visit;
    const QDate last = visit.clock.wallTime(visit.duration - 1).date();
    for (QDate date = visit.clock.wallTime(0).date().addDays(-1); date <= last; date = date.addDays(1)) {
        // The last sample's own length may reach a moment into the next day.
        if (const Interval span = summary.rules.day.on(date, visit.clock);
            span.clippedTo(visit.extent()).length() >= second)
            summary.days.push_back({span, date});
    }
    for (Period &period : summary.days) {
        const QDate date = period.date;
        period = summary.measure(period.span);
        period.date = date;
        // A day that is short because the clocks changed is valid if all of it is worn.
        period.valid = period[Measure::Wear].value.value_or(0) + 1e-3 >=
                       std::min(summary.rules.validHours, toSeconds(period.span.length()) / 3600);
    }
}

/// Each figure over the valid days that have it.
Period meanOfValid(const VisitSummary &summary)
{
    Period mean{summary.visit.extent(), summary.days.front().date, summary.validDays() > 0};
    const auto add = [](Figure &sum, const Figure &part) {
        sum.value = sum.value.value_or(0) + part.value.value_or(0);
        sum.evidence.insert(sum.evidence.end(), part.evidence.begin(), part.evidence.end());
    };
    std::map<Measure, int> counts;
    int classified = 0;
    for (const Period &one : summary.days | std::views::filter(&Period::valid)) {
        for (const auto &[measure, figure] : one.figures) {
            add(mean.figures[measure], figure);
            ++counts[measure];
        }
        if (!isClassified(one))
            continue;
        ++classified;
        for (const auto &[activity, figure] : one.activities)
            add(mean.activities[activity], figure);
    }
    for (auto &[measure, figure] : mean.figures)
        figure.value = figure.value.value_or(0) / counts[measure];
    for (auto &[activity, figure] : mean.activities)
        figure.value = figure.value.value_or(0) / classified;
    return mean;
}

std::pair<ReviewStatus, QString> statusByRules(const VisitSummary &summary)
{
    if (summary.days.empty())
        return {ReviewStatus::Check, summary.visit.clock.startUtc ? Tr::tr("too short for daily figures")
                                                                  : Tr::tr("no wall-clock time, so no daily figures")};
    if (summary.validDays() == 0)
        return {ReviewStatus::NotOk, Tr::tr("no valid day")};
    if (summary.validDays() < summary.rules.validDays)
        return {ReviewStatus::Check, fill(Tr::tr("fewer than %1 valid days"), summary.rules.validDays)};
    const auto shareOf = [&](Measure measure) {
        return summary.headline[measure].value.value_or(0) / summary.headline[Measure::Wear].value.value_or(1);
    };
    if (shareOf(Measure::Clipped) > 0.01)
        return {ReviewStatus::Check, Tr::tr("over 1% of the signal is clipped")};
    if (shareOf(Measure::Unsure) > 0.2)
        return {ReviewStatus::Check, Tr::tr("the model is unsure of over 20% of the time")};
    if (std::ranges::count_if(summary.days, [](const Period &one) { return one.valid && !isTooUnsure(one); }) <
        summary.rules.validDays)
        return {ReviewStatus::Check, Tr::tr("the model is unsure of over 10% of too many valid days")};
    for (const Visit::Part &part : summary.visit.parts) {
        if (part.mounting && part.mounting->guessConfidence.value_or(1) < 0.9)
            return {ReviewStatus::Check, Tr::tr("the placement is an uncertain guess")};
        if (part.calibration && part.calibration->errorAfter > 20)
            return {ReviewStatus::Check, Tr::tr("the sensor is over 20 mg off, and could not be calibrated")};
    }
    return {ReviewStatus::Ok, Tr::tr("enough valid days")};
}

void complete(VisitSummary &summary)
{
    summary.bouts = Bouts::of(summary.visit, summary.postures, summary.rules);
    if (summary.visit.hasDays())
        addDays(summary);
    summary.headline = summary.days.empty() ? summary.measure(summary.visit.extent()) : meanOfValid(summary);
    summary.flags = raiseFlags(summary);
    std::tie(summary.ruledStatus, summary.ruledReason) = statusByRules(summary);
}

Period withoutEvidence(Period period)
{
    for (auto &[measure, figure] : period.figures)
        figure.evidence.clear();
    for (auto &[activity, figure] : period.activities)
        figure.evidence.clear();
    return period;
}

QString digestOf(const VisitSummary &summary, const VisitReview &review)
{
    Json all{summary.rules,           review.notes, review.status, review.reason, summary.visit.clock.startUtc,
             summary.visit.clock.zone};
    std::vector<const Period *> periods{&summary.headline};
    std::ranges::transform(summary.days, std::back_inserter(periods), [](const Period &period) { return &period; });
    for (const Period *period : periods) {
        for (const auto &[measure, figure] : period->figures)
            all.push_back({measure, std::llround(1000 * figure.value.value_or(0))});
        for (const auto &[activity, figure] : period->activities)
            all.push_back({activity, std::llround(1000 * figure.value.value_or(0))});
    }
    for (const Caption &caption : summary.visit.written)
        all.push_back({caption.span.start, caption.text});
    return QString::fromLatin1(QCryptographicHash::hash(all.dump(), QCryptographicHash::Sha256).toHex());
}

} // namespace

double VisitSummary::coverage() const
{
    Micros recorded = 0;
    for (const Visit::Part &part : visit.parts)
        recorded += part.recording.duration;
    return double(lengthOf(visit.spansWhere(visit.extent(), &Spell::isWorn))) /
           double(days.empty() ? std::min(recorded, visit.duration) : visit.duration);
}

QString VisitSummary::digest() const
{
    return digestOf(*this, review);
}

VisitReview VisitSummary::signedBy(const QString &reviewer, const QString &notes) const
{
    if (reviewer.trimmed().isEmpty())
        throw Error(Tr::tr("Signing off needs the reviewer's name."));
    VisitReview signedReview{review.status, review.reason, notes, reviewer.simplified(),
                             QDate::currentDate().toString(Qt::ISODate)};
    signedReview.signedFigures = digestOf(*this, signedReview);
    return signedReview;
}

bool VisitSummary::isSimulated() const
{
    return std::ranges::any_of(visit.parts, [](const Visit::Part &part) { return part.recording.simulated; });
}

bool VisitSummary::restsOnModel(const Intervals &spans) const
{
    return std::ranges::any_of(spans, [this](Interval span) {
        return std::ranges::any_of(overlapping(visit.spells, span), [](const Spell &spell) {
            return spell.state <= Knowledge::Unsure && !spell.reviewed;
        });
    });
}

QString VisitSummary::whenText(Interval span) const
{
    const Micros resolution = span.length() >= 5 * minute ? minute : second;
    if (visit.clock.startUtc)
        return fill("%1, %2", visit.clock.dateText(span.start), visit.clock.spanText(span, resolution));
    const Place place = visit.placeOf(span);
    const Visit::Part *part = visit.partOf(place.recording);
    return part == nullptr ? QString() : fill("%1, %2", part->recording.name, Clock().spanText(place.span));
}

std::vector<VisitSummary> summarise(Study &study, const QString &person, const Progress &progress)
{
    std::vector<VisitSummary> summaries;
    study.db().snapshot([&] {
        const VisitSummary shared{
            {}, loadDiaryRules(study), loadOntology(study), loadWording(study), loadPostures(study)};
        for (Visit &visit : loadVisits(study, person, shared.rules, progress)) {
            summaries.push_back(shared);
            summaries.back().review = loadReview(study, visit);
            summaries.back().visit = std::move(visit);
        }
    });
    std::optional<Period> previous;
    for (VisitSummary &summary : summaries) {
        summary.previous = summary.visit.hasDays() ? previous : std::nullopt;
        complete(summary);
        if (summary.headline.valid && summary.status() != ReviewStatus::NotOk)
            previous = withoutEvidence(summary.headline);
    }
    return summaries;
}

} // namespace ks
