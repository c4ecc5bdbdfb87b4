// How the measures of a stretch are worked out. docs/diary.md defines them.
#include "core/diary/summary.h"

namespace ks {
namespace {

Figure timeIn(Intervals spans, Micros unit = hour)
{
    return {double(lengthOf(spans)) / double(unit), std::move(spans)};
}

Figure countOf(Intervals spans)
{
    return {double(spans.size()), std::move(spans)};
}

/// A bout counts, whole, for the stretch in which it begins.
Intervals beginningIn(const Intervals &bouts, Interval range, Micros shortest = 0)
{
    Intervals found;
    std::ranges::copy_if(overlapping(bouts, range), std::back_inserter(found),
                         [&](Interval bout) { return range.contains(bout.start) && bout.length() >= shortest; });
    return found;
}

double peaksIn(const Visit &visit, const Intervals &spans)
{
    double count = 0;
    for (const Interval span : spans)
        count +=
            double(std::ranges::lower_bound(visit.peaks, span.end) - std::ranges::lower_bound(visit.peaks, span.start));
    return count;
}

void addCoverage(const Visit &visit, Period &period)
{
    period.figures[Measure::Wear] = timeIn(visit.spansWhere(period.span, &Spell::isWorn));
    period.figures[Measure::Reviewed] = timeIn(visit.spansWhere(period.span, &Spell::reviewed));
    for (const auto &[measure, state] : {std::pair(Measure::NotWorn, Knowledge::NotWorn),
                                         {Measure::Clipped, Knowledge::Clipped},
                                         {Measure::Unsure, Knowledge::Unsure},
                                         {Measure::Unclassified, Knowledge::Unclassified}})
        period.figures[measure] = timeIn(
            visit.spansWhere(period.span, [wanted = state](const Spell &spell) { return spell.state == wanted; }));

    // Recordings without a wall clock have no time between them.
    Intervals expected{period.span};
    if (!visit.clock.startUtc) {
        expected.clear();
        for (const Visit::Part &part : visit.parts)
            expected.push_back(visit.spanOf({part.recording.id, part.recording.extent()}).clippedTo(period.span));
    }
    period.figures[Measure::Gap] = timeIn(subtract(
        expected, visit.spansWhere(period.span, [](const Spell &spell) { return spell.state != Knowledge::Gap; })));
}

void addIntensity(const VisitSummary &summary, Period &period)
{
    std::array<Intervals, 4> bands;
    double sum = 0;
    Micros length = 0;
    for (const Epoch &epoch : overlapping(summary.visit.epochs, period.span)) {
        const Interval span = epoch.span.clippedTo(period.span);
        bands.at(epoch.band).push_back(span);
        sum += double(span.length()) * epoch.enmo;
        length += span.length();
    }
    if (length == 0)
        return;
    period.figures[Measure::Enmo] = {sum / double(length), period[Measure::Wear].evidence};
    const bool hasVigorous = std::isfinite(summary.rules.presetFor({}).milliG.back());
    for (std::size_t band = 0; band < (hasVigorous ? 4U : 3U); ++band)
        period.figures[Measure(std::size_t(Measure::Inactive) + band)] =
            timeIn(bridged(bands.at(band), 1), band == 0 ? hour : minute);
}

void addActivities(const VisitSummary &summary, Period &period)
{
    std::map<Id, Intervals> spans;
    for (const Spell &spell : overlapping(summary.visit.spells, period.span)) {
        for (Id activity = spell.activity; activity != 0; activity = summary.ontology.at(activity).parent)
            spans[activity].push_back(spell.span.clippedTo(period.span));
    }
    for (const auto &[activity, own] : spans)
        period.activities[activity] = timeIn(bridged(own, 1));
}

Intervals findPostureSpans(const VisitSummary &summary, Interval range, const std::set<Posture> &postures)
{
    return summary.visit.spansWhere(
        range, [&](const Spell &interval) { return postures.contains(summary.postures.at(interval.activity)); });
}

/// Returns whether `spans` cover over a tenth of the worn time of `period`.
bool exceedsTenthOfWear(const Period &period, const Intervals &spans)
{
    return 10 * lengthOf(partsIn(spans, period.span)) > lengthOf(period[Measure::Wear].evidence);
}

/// The built-in model counts every change from sedentary to upright, so that the trunk and the thigh agree.
bool isSitToStand(const Visit &visit, const Transition &transition)
{
    if (transition.to != Posture::Standing || transition.from != Posture::Lying)
        return transition.to == Posture::Standing;
    const Visit::Part *part = visit.partOf(visit.placeOf(transition.span).recording);
    return part != nullptr && part->mounting;
}

void addSedentary(const VisitSummary &summary, Period &period)
{
    const Bouts &bouts = summary.bouts;
    period.figures[Measure::Sedentary] = timeIn(subtract(
        findPostureSpans(summary, period.span, {Posture::Sitting, Posture::Lying, Posture::Sedentary}), bouts.inBed));
    period.figures[Measure::LongBouts] = countOf(beginningIn(bouts.sedentary, period.span, 30 * minute));
    period.figures[Measure::Breaks] = countOf(beginningIn(bouts.breaks, period.span));

    Intervals rises;
    for (const Transition &transition : overlapping(bouts.transitions, period.span)) {
        if (period.span.contains(transition.span.start) && isSitToStand(summary.visit, transition))
            rises.push_back(transition.span);
    }
    period.figures[Measure::SitToStand] = countOf(rises);
    if (Intervals timed = beginningIn(rises, period.span, 2); !timed.empty())
        period.figures[Measure::RiseTime] = {toSeconds(lengthOf(timed)) / double(timed.size()), timed};
}

void addWalking(const VisitSummary &summary, Period &period)
{
    const Intervals walking = findPostureSpans(summary, period.span, {Posture::Walking});
    const Intervals bouts = beginningIn(summary.bouts.walking, period.span);
    period.figures[Measure::Walking] = timeIn(walking, minute);
    period.figures[Measure::WalkingBouts] = countOf(bouts);
    if (!period[Measure::Enmo].value)
        return;
    period.figures[Measure::Steps] = {peaksIn(summary.visit, walking), walking};
    if (!bouts.empty())
        period.figures[Measure::Cadence] = {60 * peaksIn(summary.visit, bouts) / toSeconds(lengthOf(bouts)), bouts};
}

} // namespace

bool isClassified(const Period &period)
{
    return !period.activities.empty() &&
           period[Measure::Unclassified].value.value_or(0) + period[Measure::Unsure].value.value_or(0) <=
               0.1 * period[Measure::Wear].value.value_or(0);
}

bool isTooUnsure(const Period &period)
{
    return !isClassified(period) && period[Measure::Unsure].value > period[Measure::Unclassified].value;
}

std::vector<Limitation> findLimitations(const VisitSummary &summary, const Period &period)
{
    using enum Measure;
    std::vector<Limitation> limitations;
    if (!summary.days.empty() && isTooUnsure(period))
        limitations.push_back(
            {{InBed, Sedentary, LongBouts, Breaks, SitToStand, RiseTime, Walking, WalkingBouts, Steps, Cadence},
             Tr::tr("Figures that need postures are not known where the model is unsure of over a tenth of the worn "
                    "time.")});
    if (period.activities.empty())
        return limitations;
    if (!overlapping(summary.bouts.bedUnknown, period.span).empty())
        limitations.push_back(
            {{InBed, Sedentary, LongBouts, Breaks},
             Tr::tr("Time in bed, and sedentary time, bouts and breaks outside the bed, are not known where the model "
                    "cannot tell lying from sitting, as at the wrist and the thigh. Labelling the nights as lying "
                    "makes them known.")});
    if (exceedsTenthOfWear(period, summary.bouts.transitionsUnknown))
        limitations.push_back({{Breaks, SitToStand, RiseTime},
                               Tr::tr("Sit-to-stands and sedentary breaks are not known from a sensor on the wrist.")});
    if (exceedsTenthOfWear(period, findPostureSpans(summary, period.span, {Posture::Upright})))
        limitations.push_back({{Walking, WalkingBouts, Steps, Cadence},
                               Tr::tr("Walking and steps are not known where standing is not told from walking for "
                                      "over a tenth of the worn time.")});
    return limitations;
}

QStringList explainUnknownFigures(const VisitSummary &summary)
{
    QStringList reasons;
    for (const Period &period : summary.days.empty() ? std::span(&summary.headline, 1) : std::span(summary.days)) {
        for (const Limitation &limitation : findLimitations(summary, period))
            reasons << limitation.reason;
    }
    reasons.removeDuplicates();
    return reasons;
}

std::map<Id, Micros> sumGroupAnswers(const VisitSummary &summary, Id activity, Interval range)
{
    const Posture posture = summary.postures.at(activity);
    std::map<Id, Micros> durations;
    for (const Spell &interval : overlapping(summary.visit.spells, range)) {
        if (interval.activity == 0 || summary.ontology.isWithin(interval.activity, activity))
            continue;
        const Posture answer = summary.postures.at(interval.activity);
        if (summary.ontology.isWithin(activity, interval.activity) ||
            (answer == Posture::Sedentary && (posture == Posture::Sitting || posture == Posture::Lying)) ||
            (answer == Posture::Upright && (posture == Posture::Standing || posture == Posture::Walking)))
            durations[interval.activity] += interval.span.clippedTo(range).length();
    }
    return durations;
}

Period VisitSummary::measure(Interval span) const
{
    Period period{span};
    addCoverage(visit, period);
    addIntensity(*this, period);
    addActivities(*this, period);
    // A few labels would make a day look idle.
    if (period.activities.empty() || (!days.empty() && !isClassified(period)))
        return period;
    if (!bouts.inBed.empty())
        period.figures[Measure::InBed] = timeIn(partsIn(bouts.inBed, span));
    if (bouts.seen.contains(Posture::Sitting) || bouts.seen.contains(Posture::Lying) ||
        bouts.seen.contains(Posture::Sedentary))
        addSedentary(*this, period);
    if (bouts.seen.contains(Posture::Walking))
        addWalking(*this, period);
    for (const Limitation &limitation : findLimitations(*this, period)) {
        for (const Measure unknown : limitation.measures)
            period.figures.erase(unknown);
    }
    return period;
}

} // namespace ks
