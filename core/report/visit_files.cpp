#include "core/report/visit_files.h"

#include "core/base/files.h"
#include "core/report/mounting_report.h"

#include <ranges>

namespace ks {
namespace {

Json figuresJson(const VisitSummary &summary, const Period &period)
{
    Json figures{{"activity_hours", Json::object()}};
    for (const MeasureInfo &info : allMeasures())
        figures[info.key.toStdString()] = period[info.measure].value;
    for (const auto &[activity, figure] : period.activities)
        figures["activity_hours"][summary.ontology.at(activity).name.toStdString()] = figure.value;
    return figures;
}

Json daysJson(const VisitSummary &summary, const Identity &identity)
{
    Json days = Json::array();
    for (const Period &one : summary.days) {
        days.push_back(figuresJson(summary, one));
        days.back().update({{"date", identity.date(one.date).toString(Qt::ISODate)},
                            {"hours", toSeconds(one.span.length()) / 3600},
                            {"valid", one.valid}});
    }
    return days;
}

QByteArray daysCsv(const VisitSummary &summary, const Identity &identity)
{
    if (summary.days.empty())
        throw Error(Tr::tr("The visit has no days: %1."), summary.ruledReason);
    QStringList columns{"person", "date", "hours", "valid"};
    std::ranges::transform(allMeasures(), std::back_inserter(columns), &MeasureInfo::key);
    std::vector<Activity> activities = summary.ontology.inTreeOrder();
    std::erase_if(activities, [&](const Activity &activity) {
        return std::ranges::none_of(summary.days,
                                    [&](const Period &one) { return one.activities.contains(activity.id); });
    });
    Json rows = daysJson(summary, identity);
    for (Json &row : rows) {
        const Json hours = row["activity_hours"];
        row.erase("activity_hours");
        row["person"] = identity.person;
        for (const Activity &activity : activities)
            row["hours of " + activity.name.toStdString()] =
                hours.empty() ? Json() : Json(hours.value(activity.name.toStdString(), 0.0));
    }
    return csvOf(rows, columns);
}

QByteArray boutsCsv(const VisitSummary &summary, const Identity &identity)
{
    Json rows = boutsJson(summary, identity);
    for (Json &row : rows)
        row["person"] = identity.person;
    return csvOf(rows, {"person", "kind", "recording", "start", "end", "seconds", "from_time", "to_time", "reviewed"});
}

} // namespace

Json summaryJson(const VisitSummary &summary, const Identity &identity)
{
    Json flags = Json::array();
    for (const Flag &flag : summary.flags) {
        flags.push_back({{"date", identity.date(flag.date).toString(Qt::ISODate)},
                         {"text", flag.text},
                         {"rule", flag.rule},
                         {"evidence", Json::array()}});
        for (const Interval span : flag.evidence)
            flags.back()["evidence"].push_back(Json::array(
                {identity.instant(summary.visit.clock, span.start), identity.instant(summary.visit.clock, span.end)}));
    }
    Json recordings = Json::array();
    for (const Visit::Part &part : summary.visit.parts)
        recordings.push_back(
            {{"name", identity.nameOf(summary.visit, part)},
             {"placement", part.placement},
             {"calibration", part.calibration},
             {"model", part.model},
             {"orientation", part.mounting ? createMountingJson(*part.mounting, part.marks) : Json()}});
    return {{"person", identity.person},
            {"recordings", recordings},
            {"simulated", summary.isSimulated()},
            {"coverage", summary.coverage()},
            {"valid_days", summary.validDays()},
            {"status", summary.status()},
            {"status_reason", identity.isPseudonym && summary.review.status ? QString() : summary.statusReason()},
            {"signed", summary.isSigned()},
            {"headline", figuresJson(summary, summary.headline)},
            {"days", daysJson(summary, identity)},
            {"limitations", explainUnknownFigures(summary)},
            {"flags", flags}};
}

Json boutsJson(const VisitSummary &summary, const Identity &identity)
{
    const Visit &visit = summary.visit;
    const Bouts &bouts = summary.bouts;
    const Intervals notWorn = summary.measure(visit.extent())[Measure::NotWorn].evidence;
    std::multimap<Micros, std::pair<Interval, QString>> all;
    for (const auto &[kind, spans] : {std::pair("sedentary", &bouts.sedentary),
                                      {"break", &bouts.breaks},
                                      {"walking", &bouts.walking},
                                      {"in_bed", &bouts.inBed},
                                      {"not_worn", &notWorn}}) {
        for (const Interval span : *spans)
            all.emplace(span.start, std::pair(span, QString::fromUtf8(kind)));
    }
    for (const auto &[span, from, to] : bouts.transitions)
        all.emplace(span.start, std::pair(span, fill("%1_to_%2", Json(from).get<QString>(), Json(to).get<QString>())));

    Json rows = Json::array();
    for (const auto &[span, kind] : all | std::views::values) {
        const Place place = visit.placeOf(span);
        const Visit::Part *part = visit.partOf(place.recording);
        const auto timeOf = [&](Micros time) {
            return visit.clock.startUtc ? Json(identity.instant(visit.clock, time)) : Json();
        };
        rows.push_back({{"kind", kind},
                        {"recording", identity.nameOf(visit, *part)},
                        {"start", toSeconds(place.span.start)},
                        {"end", toSeconds(place.span.start + span.length())},
                        {"seconds", toSeconds(span.length())},
                        {"from_time", timeOf(span.start)},
                        {"to_time", timeOf(span.end)},
                        {"reviewed", std::ranges::all_of(overlapping(visit.spells, span), &Spell::reviewed)}});
    }
    return rows;
}

QByteArray csvOf(const Json &rows, QStringList columns)
{
    for (const Json &row : rows) {
        for (const auto &[key, value] : row.items())
            columns << toText(key);
        columns.removeDuplicates();
    }
    QStringList fields;
    std::ranges::transform(columns, std::back_inserter(fields), [](const QString &name) { return csvField(name); });
    QString text = fields.join(u',') + u'\n';
    for (const Json &row : rows) {
        std::ranges::transform(columns, fields.begin(), [&](const QString &name) {
            const Json value = row.value(name.toStdString(), Json());
            if (value.is_number())
                return QString::number(value.get<double>(), 'g', 10);
            if (value.is_string())
                return csvField(value.get<QString>());
            return value.is_null() ? QString() : toText(value.dump());
        });
        text += fields.join(u',') + u'\n';
    }
    return text.toUtf8();
}

const std::vector<VisitFormat> &visitFormats()
{
    static const std::vector<VisitFormat> formats{
        {"pdf", Tr::tr("Report"), "pdf", pdfReport},
        {"days-csv", Tr::tr("Days as a table"), "csv", daysCsv},
        {"bouts-csv", Tr::tr("Bouts and transitions as a table"), "csv", boutsCsv},
        {"fhir", Tr::tr("FHIR R4 bundle"), "json", fhirBundle}};
    return formats;
}

} // namespace ks
