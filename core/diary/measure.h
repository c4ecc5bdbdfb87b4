#pragma once

#include "core/labels/ontology.h"
#include "core/signal/time.h"

#include <QDate>

namespace ks {

enum class Measure : std::uint8_t {
    Wear,
    NotWorn,
    Gap,
    Clipped,
    Unsure,
    Unclassified,
    Reviewed,
    Enmo,
    Inactive,
    Light,
    Moderate,
    Vigorous,
    InBed,
    Sedentary,
    LongBouts,
    Breaks,
    SitToStand,
    RiseTime,
    Walking,
    WalkingBouts,
    Steps,
    Cadence,
};

struct MeasureInfo
{
    enum class Unit : std::uint8_t { Hours, Minutes, Count, Seconds, MilliG, PerMinute };

    Measure measure;
    QString key; ///< Names it, with its unit, in files and in every language.
    QString title;
    Unit unit;

    /// Whether the values of two stretches add up.
    bool isTotal() const { return unit <= Unit::Count; }
    /// The title as it stands within a sentence.
    QString phrase() const;
    /// With its unit, or a dash for none.
    QString text(std::optional<double> value) const;
};

/// In the order of the enumeration.
const std::vector<MeasureInfo> &allMeasures();
const MeasureInfo &infoOf(Measure measure);

/// A number, with the signal behind it.
struct Figure
{
    std::optional<double> value; ///< None if the data cannot tell.
    Intervals evidence;
};

/// The figures of one stretch of a visit.
struct Period
{
    Interval span;
    QDate date; ///< Of a day.
    bool valid = false;
    std::map<Measure, Figure> figures;
    std::map<Id, Figure> activities; ///< In hours. A group holds all below it.

    const Figure &operator[](Measure measure) const;
};

/// "7 h 5 min", without seconds from ten minutes on.
QString hoursText(double hours);

} // namespace ks
