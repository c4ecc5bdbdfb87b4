#pragma once

#include "core/study/signal_reader.h"

namespace ks {

/// The moment within `reach` of `time` at which the signal changes most, in posture or intensity, if it clearly does.
std::optional<Micros> changePointNear(SignalReader &reader, Micros time, Micros reach);

constexpr Micros movementStep = second / 50;

/// How much a stream changes in each step of a range; NaN in a gap.
std::vector<float> movementOf(SignalReader &reader, int stream, Interval range);

/// The anchor that makes a source's movement fit a stream's best, within ten seconds of where it lies now. `movement`
/// is the source's over `range`. Throws Error if nothing fits.
std::pair<Micros, Micros> proposeAnchor(SignalReader &reader, int stream, Interval range,
                                        std::span<const float> movement, const Alignment &present);

} // namespace ks
