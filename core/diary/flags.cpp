#include "core/diary/summary.h"

#include <boost/math/statistics/univariate_statistics.hpp>

namespace ks {
namespace {

using Flags = std::vector<Flag>;

/// Every date whose hours could touch the visit.
std::vector<QDate> datesOf(const VisitSummary &summary)
{
    std::vector<QDate> dates{summary.days.front().date.addDays(-1)};
    while (dates.back() <= summary.days.back().date)
        dates.push_back(dates.back().addDays(1));
    return dates;
}

Flags stillnessFlags(const VisitSummary &summary, const FlagRule &rule)
{
    // Posture where a model knows it, and else no movement.
    Intervals inactive;
    for (const Epoch &epoch : summary.visit.epochs) {
        if (epoch.band == 0)
            inactive.push_back(epoch.span);
    }
    const Intervals lying = summary.visit.spansWhere(summary.visit.extent(), [&](const Spell &interval) {
        return summary.postures.at(interval.activity) == Posture::Lying;
    });
    const Intervals still =
        unite(unite(summary.bouts.sedentary, summary.bouts.sedentaryOrInBed), unite(lying, bridged(inactive, 1)));
    Flags flags;
    for (const QDate date : datesOf(summary)) {
        for (const Interval span : partsIn(still, rule.hours.on(date, summary.visit.clock))) {
            if (toSeconds(span.length()) >= 60 * rule.amount)
                flags.push_back({date,
                                 fill(Tr::tr("Still for %1, %2"), hoursText(toSeconds(span.length()) / 3600),
                                      summary.visit.clock.spanText(span, minute)),
                                 {},
                                 {span}});
        }
    }
    return flags;
}

Flags walkingFlags(const VisitSummary &summary, const FlagRule &rule)
{
    Flags flags;
    for (const QDate date : datesOf(summary)) {
        const Intervals walks =
            summary.visit.spansWhere(rule.hours.on(date, summary.visit.clock), [&](const Spell &spell) {
                return summary.postures.at(spell.activity) == Posture::Walking;
            });
        if (const double seconds = toSeconds(lengthOf(walks)); seconds >= 60 * rule.amount)
            flags.push_back(
                {date, fill(Tr::tr("Walking for %1, %2"), hoursText(seconds / 3600), rule.hours.text()), {}, walks});
    }
    return flags;
}

Flags missingFlags(const VisitSummary &summary, const FlagRule &rule)
{
    const Id activity = summary.ontology.find(rule.subject);
    if (activity == 0)
        return {{{}, fill(Tr::tr("Not checked: the study has no activity named \"%1\"."), rule.subject)}};
    Flags flags;
    for (const Period &one : summary.days) {
        const Figure time = one.activities.contains(activity) ? one.activities.at(activity) : Figure{0};
        double maxMinutes = 60 * time.value.value_or(0);
        for (const auto &[group, duration] : sumGroupAnswers(summary, activity, one.span))
            maxMinutes += toSeconds(duration) / 60;
        if (one.valid && isClassified(one) && maxMinutes < rule.amount)
            flags.push_back(
                {one.date,
                 fill(Tr::tr("Only %1 of %2"), hoursText(time.value.value_or(0)), readableName(rule.subject)),
                 {},
                 time.evidence.empty() ? Intervals{one.span} : time.evidence});
    }
    return flags;
}

/// The previous visit's mean, or else the median of at least three other valid days.
std::optional<double> baselineFor(const VisitSummary &summary, const Period &judged, Measure measure)
{
    if (summary.previous && (*summary.previous)[measure].value)
        return (*summary.previous)[measure].value;
    std::vector<double> others;
    for (const Period &one : summary.days) {
        if (const std::optional<double> value = one[measure].value; one.valid && value && &one != &judged)
            others.push_back(*value);
    }
    return others.size() < 3 ? std::nullopt : std::optional(boost::math::statistics::median(others));
}

Flags changeFlags(const VisitSummary &summary, const FlagRule &rule)
{
    const MeasureInfo &info = *std::ranges::find(allMeasures(), rule.subject, &MeasureInfo::key);
    Flags flags;
    for (const Period &one : summary.days) {
        const Figure &figure = one[info.measure];
        const std::optional<double> baseline = baselineFor(summary, one, info.measure);
        if (one.valid && figure.value && baseline && *figure.value != *baseline &&
            std::abs(*figure.value - *baseline) >= *baseline * rule.amount / 100)
            flags.push_back({one.date,
                             fill(Tr::tr("%1: %2, against a baseline of %3"), info.title, info.text(figure.value),
                                  info.text(baseline)),
                             {},
                             figure.evidence.empty() ? Intervals{one.span} : figure.evidence});
    }
    return flags;
}

} // namespace

std::vector<Flag> raiseFlags(const VisitSummary &summary)
{
    Flags flags;
    for (const FlagRule &rule : summary.days.empty() ? std::vector<FlagRule>() : summary.rules.flags) {
        for (Flag &flag : std::array{stillnessFlags, walkingFlags, missingFlags, changeFlags}.at(
                 std::size_t(rule.kind))(summary, rule)) {
            flag.rule = rule.text();
            flags.push_back(std::move(flag));
        }
    }
    std::ranges::stable_sort(flags, {}, &Flag::date);
    return flags;
}

} // namespace ks
