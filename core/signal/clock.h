#pragma once

#include "core/signal/time.h"

#include <QDateTime>
#include <QTimeZone>

#include <optional>

namespace ks {

/// Ties a recording's own time to the wall clock, if it has one.
struct Clock
{
    std::optional<Micros> startUtc; ///< Since the Unix epoch.
    /// Where the wearer was; times are shown in it. Empty for a device that keeps local time without naming its zone:
    /// `startUtc` then reads as that device's clock did.
    QString zone;

    /// Requires a wall clock.
    QDateTime wallTime(Micros time) const;

    /// "14:03:27.25" on the wall clock, or else "3:27.25" from the start, with digits down to `resolution`.
    QString timeText(Micros time, Micros resolution = second) const;
    QString spanText(Interval span, Micros resolution = second) const;

    /// "Mon 2 Mar 2026", or nothing without a wall clock.
    QString dateText(Micros time) const;

    bool operator==(const Clock &) const = default;
};

/// An IANA name ("Europe/Berlin") or an offset ("+01:00", "UTC+1"). Throws Error for anything else.
QTimeZone parseZone(const QString &name);

/// The instant at which a zone's clocks showed `local`, which counts as if they showed UTC. Where a change of the
/// clocks leaves a choice, the offset from before it holds, as on a device that was set earlier.
Micros instantOf(Micros local, const QTimeZone &zone);

/// "2 d 4 h", "3 min 20 s", "0.4 s".
QString durationText(Micros length);

} // namespace ks
