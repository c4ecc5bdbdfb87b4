#pragma once

#include "core/base/json.h"
#include "core/signal/time.h"

namespace ks {

/// Maps a stream's or a video's own time to the recording's.
struct Alignment
{
    /// Moments that both show: the own time, then the recording's.
    std::vector<std::pair<Micros, Micros>> anchors;
    Micros offset = 0;
    double drift = 0; ///< Recording seconds gained in an own second.

    /// By least squares. One anchor, or several within ten seconds, give only the offset. Throws Error beyond a drift
    /// of 5%, which no clock has.
    static Alignment through(std::vector<std::pair<Micros, Micros>> anchors);

    Micros toRecording(Micros own) const { return own + offset + std::llround(drift * double(own)); }
    Micros toOwn(Micros time) const
    {
        return drift == 0 ? time - offset : std::llround(double(time - offset) / (1 + drift));
    }
    /// "+0.250 s, 12 ppm".
    QString text() const;

    bool operator==(const Alignment &) const = default;
    KS_JSON_FIELDS(Alignment, anchors, offset, drift)
};

/// The shift that makes `moved` most like `fixed`, in steps of the two series, with their correlation there. NaN is no
/// value. Nothing if they share too little.
std::optional<std::pair<int, double>> bestShift(std::span<const float> fixed, std::span<const float> moved,
                                                int mostSteps);

} // namespace ks
