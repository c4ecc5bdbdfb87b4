#pragma once

#include "core/signal/lanes.h"

#include <cstdint>
#include <functional>

namespace ks {

/// How a measure is spread, and so how it is put on the scale that models use.
enum class Spread : std::uint8_t {
    Even,      ///< As it is.
    Amplitude, ///< In the signal's unit, over orders of magnitude: compressed above the sensor's noise.
    Power,     ///< In the square of that unit.
    Ratio,     ///< Without a unit, and with long tails.
};

/// Receives a measure's name, value and spread.
using MeasureSink = std::function<void(const char *, const Lanes &, Spread)>;

/// The families of measures of one series of at least eight samples. Each reports the same names in the same order
/// for any input, and finite values. docs/models.md defines them.
/// @{
void measureLevel(const Centred &series, const MeasureSink &put);
void measureDistribution(const Centred &series, const MeasureSink &put);
void measureChange(const Centred &series, float rate, const MeasureSink &put);
void measureRhythm(const Centred &series, float rate, const MeasureSink &put);
void measureSpectrum(const Centred &series, float rate, const MeasureSink &put);
void measureShortTimeSpectrum(const Centred &series, float rate, const MeasureSink &put);
void measureComplexity(const Centred &series, const MeasureSink &put);
/// @}

/// The power at each frequency above zero, of the series less its mean under a Hann window.
Series taperedPower(const Series &series);

} // namespace ks
