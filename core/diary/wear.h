#pragma once

#include "core/base/progress.h"
#include "core/study/signal_reader.h"

namespace ks {

/// Phones and watches drop a few samples now and then. Models and measures read across so short a gap.
constexpr Micros longestBridge = second / 2;

constexpr Micros stillnessWindow = 10 * second;

/// The mean acceleration of the rows, if each axis deviates from it by less than 13 mg.
std::optional<std::array<double, 3>> meanIfStill(const Samples &samples, std::size_t first, std::size_t end);

/// Where an accelerometer lay still for an hour or more: in every 10 s, each axis deviates by less than 13 mg, and
/// there is no sign of breathing. Streams without an accelerometer have none.
Intervals findNonWear(SignalReader &reader, int stream, const Progress &progress = {});

/// Whether an accelerometer's mean magnitude lies between 0.6 and 3 g. It does not where gravity was filtered out,
/// or where a file named the wrong unit.
bool showsGravity(SignalReader &reader, int stream);

} // namespace ks
