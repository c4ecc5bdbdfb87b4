#include "core/report/mounting_report.h"

#include <QVector3D>
#include <QtMath>

namespace ks {
namespace {

Interval convertToVisitTime(const Visit::Part &part, Interval span)
{
    return {span.start + part.offset, span.end + part.offset};
}

/// Appends a row with the start and end of `span`, which is in the time of `part`. Each cell links to that span.
void appendMountingRow(LinkedTable &linked, const VisitSummary &summary, const Identity &identity,
                       const Visit::Part &part, const QString &title, Interval span, const QStringList &details)
{
    const Clock &clock = part.recording.clock;
    // A table of the report has room for either the date or the seconds.
    const auto formatTime = [&](Micros time) {
        if (summary.days.empty() || !clock.startUtc)
            return clock.timeText(time);
        return fill("%1, %2", QLocale().toString(identity.date(clock.wallTime(time).date()), Tr::tr("ddd d MMM")),
                    clock.timeText(time, minute));
    };
    const int rowIndex = int(linked.table.rows.size());
    auto &row = linked.table.rows.emplace_back();
    for (const QString &text : QStringList{title, formatTime(span.start), formatTime(span.end)} + details) {
        linked.evidence[{rowIndex, int(row.size())}] = {convertToVisitTime(part, span)};
        row.push_back({text});
    }
}

} // namespace

QString formatPlacement(const Recording &recording, const Mounting &mounting)
{
    return mounting.guessConfidence ? fill(Tr::tr("%1 (a guess, %2% confidence)"), formatBodyRegion(mounting.region),
                                           int(100 * std::min(*mounting.guessConfidence, 0.99)))
                                    : recording.streams.at(mounting.streamIndex).source.placementText();
}

QString formatPlacement(const Visit::Part &part)
{
    return part.mounting ? formatPlacement(part.recording, *part.mounting)
                         : Source{.placement = part.placement}.placementText();
}

QString formatAxisSource(AxisSource source)
{
    return QStringList{Tr::tr("no axis"), Tr::tr("walking"), Tr::tr("a known posture")}[int(source)];
}

QString formatMarkKind(OrientationMarkKind kind)
{
    return QStringList{Tr::tr("put back"), Tr::tr("did not move"), Tr::tr("standing"), Tr::tr("sitting"),
                       Tr::tr("lying")}[int(kind)];
}

std::optional<double> computeAxisChange(const Mounting &mounting, std::size_t index)
{
    const auto getAxis = [&](std::size_t periodIndex) {
        const auto &[x, y, z] = mounting.periods.at(periodIndex).uprightAxis;
        return QVector3D(x, y, z).normalized();
    };
    for (std::size_t earlier = index; earlier-- > 0 && !getAxis(index).isNull();) {
        if (!getAxis(earlier).isNull())
            return qRadiansToDegrees(
                std::acos(std::clamp<double>(QVector3D::dotProduct(getAxis(index), getAxis(earlier)), -1, 1)));
    }
    return {};
}

Intervals findPeriodsWithoutAxis(const Visit::Part &part)
{
    if (!part.mounting || part.mounting->region == BodyRegion::Wrist)
        return {};
    Intervals spans;
    for (const WearPeriod &period : part.mounting->periods) {
        if (period.source == AxisSource::None)
            spans.push_back(convertToVisitTime(part, period.span));
    }
    return spans;
}

Json createMountingJson(const Mounting &mounting, const std::vector<OrientationMark> &marks)
{
    Json json{{"region", mounting.region},
              {"guessed", mounting.guessConfidence.has_value()},
              {"guess_confidence", mounting.guessConfidence},
              {"periods", Json::array()},
              {"marks", Json::array()}};
    for (std::size_t index = 0; const WearPeriod &period : mounting.periods)
        json["periods"].push_back(
            {{"start", toSeconds(period.span.start)},
             {"end", toSeconds(period.span.end)},
             {"axis_source", period.source},
             {"upright_axis", period.source == AxisSource::None ? Json() : Json(period.uprightAxis)},
             {"walking_minutes", toSeconds(period.walkingDuration) / 60},
             {"angle_degrees", computeAxisChange(mounting, index++)}});
    for (const OrientationMark &mark : marks)
        json["marks"].push_back({{"id", mark.id},
                                 {"kind", mark.kind},
                                 {"start", toSeconds(mark.span.start)},
                                 {"end", toSeconds(mark.span.end)}});
    return json;
}

LinkedTable createWearPeriodTable(const VisitSummary &summary, const Identity &identity)
{
    LinkedTable linked{{{},
                        {QString(), Tr::tr("Start time"), Tr::tr("End time"), Tr::tr("Upright axis from"),
                         Tr::tr("Walking used"), Tr::tr("Turned by")}}};
    for (const Visit::Part &part : summary.visit.parts) {
        if (!part.mounting)
            continue;
        const auto formatTitle = [&](const QString &title) {
            return summary.visit.parts.size() == 1 ? title
                                                   : fill("%1, %2", title, identity.nameOf(summary.visit, part));
        };
        for (std::size_t index = 0; index < part.mounting->periods.size(); ++index) {
            const WearPeriod &period = part.mounting->periods[index];
            const std::optional<double> angle = computeAxisChange(*part.mounting, index);
            appendMountingRow(linked, summary, identity, part, formatTitle(fill(Tr::tr("Period %1"), index + 1)),
                              period.span,
                              {formatAxisSource(period.source), hoursText(toSeconds(period.walkingDuration) / 3600),
                               angle ? fill("%1°", std::lround(*angle)) : QString("–")});
        }
        for (const OrientationMark &mark : part.marks)
            appendMountingRow(linked, summary, identity, part,
                              formatTitle(fill(Tr::tr("Mark: %1"), formatMarkKind(mark.kind))), mark.span,
                              QStringList(3));
    }
    return linked;
}

} // namespace ks
