// A visit as an HL7 FHIR R4 bundle: a Patient, and an Observation for each figure of each day.
#include "core/report/visit_files.h"

#include <QUuid>

namespace ks {
namespace {

Json coding(const char *system, const QString &code, const QString &display = {})
{
    Json one{{"system", system}, {"code", code}};
    if (!display.isEmpty())
        one["display"] = display;
    return one;
}

Json quantityOf(const MeasureInfo &info, double value)
{
    static constexpr std::array units{"h", "min", "{count}", "s", "m[g]", "{steps}/min"};
    const char *unit = units.at(std::size_t(info.unit));
    return {{"value", std::round(1000 * value) / 1000},
            {"unit", unit},
            {"system", "http://unitsofmeasure.org"},
            {"code", unit}};
}

class BundleWriter
{
public:
    BundleWriter(const VisitSummary &summary, const Identity &identity)
        : m_summary(summary), m_identity(identity), m_signed(summary.isSigned())
    {
        m_patient =
            add({{"resourceType", "Patient"},
                 {"identifier", Json::array({{{"system", "urn:kinescribe:person"}, {"value", identity.person}}})}});
    }

    void addPeriod(const Period &period)
    {
        for (const MeasureInfo &info : allMeasures()) {
            // Of a day that is not valid, only its coverage can be trusted.
            const bool trusted = period.valid || m_summary.days.empty() || info.measure < Measure::Enmo;
            if (const std::optional<double> value = period[info.measure].value; value && trusted)
                add(observation(period, info, *value));
        }
    }

    Json bundle() const { return {{"resourceType", "Bundle"}, {"type", "collection"}, {"entry", m_entries}}; }

private:
    /// Returns its address in the bundle. The same content gets the same one.
    QString add(Json resource)
    {
        if (m_summary.isSimulated())
            resource["meta"]["security"].push_back(
                coding("http://terminology.hl7.org/CodeSystem/v3-ActReason", "HTEST"));
        const QString address =
            "urn:uuid:" +
            QUuid::createUuidV5(QUuid(), QByteArray::fromStdString(resource.dump())).toString(QUuid::WithoutBraces);
        m_entries.push_back({{"fullUrl", address}, {"resource", resource}});
        return address;
    }

    Json observation(const Period &period, const MeasureInfo &info, double value) const
    {
        Json resource{{"resourceType", "Observation"},
                      {"status", m_signed ? "final" : "preliminary"},
                      {"subject", {{"reference", m_patient}}},
                      {"valueQuantity", quantityOf(info, value)}};
        resource["category"][0]["coding"].push_back(
            coding("http://terminology.hl7.org/CodeSystem/observation-category", "activity"));
        if (info.measure == Measure::Steps && period.date.isValid() && m_summary.rules.day.minutes() == 1440)
            resource["code"]["coding"].push_back(coding("http://loinc.org", "41950-7"));
        resource["code"]["coding"].push_back(coding("urn:kinescribe:measure", info.key));
        resource["code"]["text"] = info.title;

        // FHIR has no time of day without a zone.
        const Clock &clock = m_summary.visit.clock;
        if (!clock.zone.isEmpty())
            resource["effectivePeriod"] = {
                {"start", m_identity.instant(clock, period.span.start)},
                {"end", m_identity.instant(clock, std::max(period.span.start, period.span.end - second))}};
        else if (clock.startUtc)
            resource["effectiveDateTime"] = m_identity.instant(clock, period.span.start).left(10);
        if (info.measure >= Measure::Inactive && info.measure <= Measure::Vigorous)
            resource["method"]["text"] = m_summary.rules.presetFor(m_summary.visit.parts.front().placement).text();
        if (info.measure >= Measure::InBed && m_summary.restsOnModel({period.span}))
            resource["note"][0]["text"] = Tr::tr("This rests on a model's findings that nobody has reviewed.");
        if (m_summary.status() != ReviewStatus::Ok)
            resource["note"].push_back({{"text", fill(Tr::tr("Review status: %1"), statusName(m_summary.status()))}});
        return resource;
    }

    const VisitSummary &m_summary;
    const Identity &m_identity;
    bool m_signed;
    QString m_patient;
    Json m_entries = Json::array();
};

} // namespace

QByteArray fhirBundle(const VisitSummary &summary, const Identity &identity)
{
    BundleWriter writer(summary, identity);
    for (const Period &period : summary.days.empty() ? std::span(&summary.headline, 1) : std::span(summary.days))
        writer.addPeriod(period);
    return QByteArray::fromStdString(writer.bundle().dump(1) + '\n');
}

} // namespace ks
