// The stretches of time that a question names.
#include "core/diary/query.h"
#include "core/diary/query_dates.h"

namespace ks {
namespace {

int minuteOf(const QRegularExpressionMatch &match, int group, const QString &usualHalf = {})
{
    const QString half = match.captured(group + 2).isEmpty() ? usualHalf : match.captured(group + 2);
    const int hours = match.captured(group).toInt();
    if (hours > (half.isEmpty() ? 24 : 12))
        throw Error(Tr::tr("\"%1\" is no time of day."), match.captured());
    return ((half.isEmpty() ? hours : hours % 12 + (half == "pm" ? 12 : 0)) * 60 + match.captured(group + 1).toInt()) %
           1440;
}

std::optional<ClockHours> takeHours(QString &text)
{
    text.replace(QRegularExpression("\\b(noon|midday)\\b"), "12 pm")
        .replace(QRegularExpression("\\bmidnight\\b"), "12 am");
    const QString time = R"((\d\d?)(?:[:.]([0-5]\d))? ?(am|pm)?(?: o'clock)?)";
    if (const auto range = takeWords(text, fill("(?:between|from) %1 ?(?:and|to|until|till|-|–) ?%1", time));
        range.hasMatch()) {
        // "Between 2 and 4 pm" begins in the afternoon too.
        const bool sameHalf = range.captured(1).toInt() % 12 < range.captured(4).toInt() % 12;
        return ClockHours{minuteOf(range, 1, sameHalf ? range.captured(6) : QString()), minuteOf(range, 4)};
    }
    if (const auto edge = takeWords(text, "(?:(before|until|till)|(after|since|from)|at|around) " + time);
        edge.hasMatch()) {
        const int at = minuteOf(edge, 3);
        if (edge.hasCaptured(1) || edge.hasCaptured(2))
            return edge.hasCaptured(1) ? ClockHours{0, at} : ClockHours{at, 0};
        return ClockHours{at, (at + (edge.captured(4).isEmpty() ? 60 : 5)) % 1440};
    }
    for (const auto &[name, hours] : {std::pair("mornings?", ClockHours{360, 720}),
                                      {"afternoons?", {720, 1080}},
                                      {"evenings?", {1080, 1320}},
                                      {"nights?|overnight", {1320, 360}}}) {
        if (takeWords(text, QString::fromUtf8(name)).hasMatch())
            return hours;
    }
    return {};
}

} // namespace

std::vector<std::pair<Interval, QString>> takeTimes(const VisitSummary &summary, QString &text)
{
    const Visit &visit = summary.visit;
    const QDate first = summary.days.empty() ? visit.clock.wallTime(0).date() : summary.days.front().date;
    const QDate last = summary.days.empty() ? visit.clock.wallTime(visit.duration).date() : summary.days.back().date;
    const std::optional<std::set<QDate>> dates = takeDates(text, first, last);
    const std::optional<ClockHours> hours = takeHours(text);
    if (!dates && !hours)
        return {};
    if (!visit.clock.startUtc)
        throw Error(Tr::tr("These recordings have no wall-clock time, so a question cannot name a day or an hour."));

    std::vector<std::pair<Interval, QString>> times;
    for (QDate date = visit.clock.wallTime(0).date().addDays(-1); date <= visit.clock.wallTime(visit.duration).date();
         date = date.addDays(1)) {
        const Interval span = hours.value_or(summary.rules.day).on(date, visit.clock);
        if (span.overlaps(visit.extent()) && (!dates || dates->contains(date)))
            times.emplace_back(span, hours ? fill("%1, %2", visit.clock.dateText(span.start), hours->text())
                                           : visit.clock.dateText(span.start));
    }
    if (times.empty())
        throw Error(Tr::tr("The visit has no such time. It runs from %1 to %2."), visit.clock.dateText(0),
                    visit.clock.dateText(visit.duration - 1));
    return times;
}

} // namespace ks
