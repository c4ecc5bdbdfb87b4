#pragma once

#include "core/signal/stream.h"
#include "core/simulation/script.h"

#include <functional>

namespace ks {

/// How one simulated person moves and wears the sensors.
struct Physique
{
    explicit Physique(std::uint32_t seed);

    std::uint32_t seed;
    double tempo = 1;
    double vigour = 1;
    double lean = 0; ///< Radians added to the trunk's pitch.
};

enum class Mount : std::uint8_t { Waist, Wrist };

using SampleSink = std::function<void(Micros, std::span<const float>)>;

/// Six IMU channels: gravity by posture, and rhythms by activity, through this person's own mounting of the sensor.
void simulateImu(const Script &script, const Physique &physique, Mount mount, double rate, const SampleSink &sink);

/// Amplitudes of a fixed room's echoes plus three from the body, whose paths change with its speed.
void simulateCsi(const Script &script, const Physique &physique, int subcarriers, double rate, const SampleSink &sink);

} // namespace ks
