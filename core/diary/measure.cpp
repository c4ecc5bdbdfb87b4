#include "core/diary/measure.h"

#include "core/signal/clock.h"

namespace ks {

QString hoursText(double hours)
{
    const Micros length = fromSeconds(3600 * hours);
    const Micros minutes = (length + minute / 2) / minute;
    if (length == 0)
        return fill(Tr::tr("%1 min"), 0);
    if (minutes >= 1440)
        return minutes % 60 == 0 ? fill(Tr::tr("%1 h"), minutes / 60)
                                 : fill(Tr::tr("%1 h %2 min"), minutes / 60, minutes % 60);
    return durationText(length < 10 * minute ? length : minutes * minute);
}

QString MeasureInfo::text(std::optional<double> value) const
{
    if (!value)
        return "–";
    if (unit == Unit::Hours || unit == Unit::Minutes)
        return hoursText(unit == Unit::Hours ? *value : *value / 60);
    if (unit == Unit::PerMinute)
        return fill(Tr::tr("%1/min"), std::lround(*value));
    QString number =
        QLocale().toString(*value, 'f', unit == Unit::Count && (*value >= 100 || *value == std::round(*value)) ? 0 : 1);
    if (unit == Unit::Count)
        return number;
    return fill(unit == Unit::Seconds ? Tr::tr("%1 s") : Tr::tr("%1 mg"), number);
}

QString MeasureInfo::phrase() const
{
    return QLocale().language() == QLocale::German ? title : title.toLower();
}

const std::vector<MeasureInfo> &allMeasures()
{
    using enum MeasureInfo::Unit;
    static const std::vector<MeasureInfo> all{
        {Measure::Wear, "wear_hours", Tr::tr("Worn"), Hours},
        {Measure::NotWorn, "not_worn_hours", Tr::tr("Not worn"), Hours},
        {Measure::Gap, "gap_hours", Tr::tr("No data"), Hours},
        {Measure::Clipped, "clipped_hours", Tr::tr("Clipped"), Hours},
        {Measure::Unsure, "unsure_hours", Tr::tr("Model unsure"), Hours},
        {Measure::Unclassified, "unclassified_hours", Tr::tr("Not classified"), Hours},
        {Measure::Reviewed, "reviewed_hours", Tr::tr("Reviewed by a person"), Hours},
        {Measure::Enmo, "enmo_mg", Tr::tr("Mean acceleration (ENMO)"), MilliG},
        {Measure::Inactive, "inactive_hours", Tr::tr("Inactive"), Hours},
        {Measure::Light, "light_minutes", Tr::tr("Light intensity"), Minutes},
        {Measure::Moderate, "moderate_minutes", Tr::tr("Moderate intensity"), Minutes},
        {Measure::Vigorous, "vigorous_minutes", Tr::tr("Vigorous intensity"), Minutes},
        {Measure::InBed, "in_bed_hours", Tr::tr("Time in bed"), Hours},
        {Measure::Sedentary, "sedentary_hours", Tr::tr("Sedentary time"), Hours},
        {Measure::LongBouts, "long_sedentary_bouts", Tr::tr("Sedentary bouts of 30 min or more"), Count},
        {Measure::Breaks, "sedentary_breaks", Tr::tr("Sedentary breaks"), Count},
        {Measure::SitToStand, "sit_to_stands", Tr::tr("Sit-to-stands"), Count},
        {Measure::RiseTime, "sit_to_stand_seconds", Tr::tr("Time to stand up"), Seconds},
        {Measure::Walking, "walking_minutes", Tr::tr("Walking time"), Minutes},
        {Measure::WalkingBouts, "walking_bouts", Tr::tr("Walking bouts"), Count},
        {Measure::Steps, "steps", Tr::tr("Steps"), Count},
        {Measure::Cadence, "cadence_per_minute", Tr::tr("Cadence"), PerMinute}};
    return all;
}

const MeasureInfo &infoOf(Measure measure)
{
    return allMeasures().at(std::size_t(measure));
}

const Figure &Period::operator[](Measure measure) const
{
    static const Figure none;
    const auto found = figures.find(measure);
    return found == figures.end() ? none : found->second;
}

} // namespace ks
