#pragma once

#include "core/signal/time.h"

#include <QByteArray>

namespace ks::test {

/// Returns a signal CSV of `duration` from 08:00 UTC on 2 March 2026, at 25 Hz, without labels or a placement. It is
/// a synthetic waist accelerometer that walks, stands, walks, sits, walks and lies, for 30 s each and over again. From
/// `turnTime` on, the sensor is upside down.
QByteArray createTurnedSensorCsv(Micros duration, Micros turnTime = INT64_MAX);

/// Returns such a CSV of a person who never walks: `duration` of one posture, with small movements.
QByteArray createStationaryCsv(Micros duration);

} // namespace ks::test
