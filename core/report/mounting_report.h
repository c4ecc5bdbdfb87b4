#pragma once

#include "core/report/visit_tables.h"

namespace ks {

/// Returns the placement that `mounting` rests on, such as "left hip" or "thigh (a guess, 93% confidence)".
QString formatPlacement(const Recording &recording, const Mounting &mounting);
/// Returns the placement of `part`, which is marked as a guess if the built-in model guessed it.
QString formatPlacement(const Visit::Part &part);
QString formatAxisSource(AxisSource source);
QString formatMarkKind(OrientationMarkKind kind);

/// Returns the angle in degrees between the upright axes of period `index` and the last earlier period that has one.
std::optional<double> computeAxisChange(const Mounting &mounting, std::size_t index);
/// Returns the spans, in the visit's time, of the wear periods whose postures need an upright axis and lack one.
Intervals findPeriodsWithoutAxis(const Visit::Part &part);

/// Returns the region, the guess, the periods and the marks. Times are seconds from the start of the recording.
Json createMountingJson(const Mounting &mounting, const std::vector<OrientationMark> &marks);
/// Returns a row for each wear period of the visit, and then for each orientation mark.
LinkedTable createWearPeriodTable(const VisitSummary &summary, const Identity &identity);

} // namespace ks
