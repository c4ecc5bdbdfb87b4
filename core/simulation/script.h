#pragma once

#include "core/base/random.h"
#include "core/signal/time.h"

namespace ks {

/// In the order of resources/starters/household.json; the last is the sensor lying on a table.
enum class Doing : std::uint8_t {
    Walking,
    ClimbingStairs,
    Standing,
    Sitting,
    Lying,
    Sweeping,
    WashingDishes,
    Eating,
    BrushingTeeth,
    SittingDown,
    LyingDown,
    StandingUp,
    NotWorn,
};

struct Scene
{
    Interval span;
    Doing doing = Doing::Standing;
};

/// What a simulated person does, without holes from time 0.
using Script = std::vector<Scene>;

/// Rounds through all the household activities, each round in a new order, a few seconds each.
Script householdSession(Micros duration, Random &random);

/// Days at home from 07:00: meals, housework, rest and sleep. Every second evening the sensors come off for three
/// hours.
Script dailyLife(Micros duration, Random &random);

} // namespace ks
