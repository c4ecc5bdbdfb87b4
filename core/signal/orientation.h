#pragma once

#include "core/base/json.h"
#include "core/signal/time.h"

#include <array>

namespace ks {

/// The evidence for a wear period's upright axis.
enum class AxisSource : std::uint8_t { None, Walking, Mark };
NLOHMANN_JSON_SERIALIZE_ENUM(AxisSource,
                             {{AxisSource::None, "none"}, {AxisSource::Walking, "walking"}, {AxisSource::Mark, "mark"}})

/// An interval in which the sensor kept one orientation on the body. Axes are unit vectors in the sensor's frame, or
/// zero where they are unknown.
struct WearPeriod
{
    Interval span;
    AxisSource source = AxisSource::None;
    std::array<float, 3> uprightAxis{};
    std::array<float, 3> forwardAxis{};
    Micros walkingDuration = 0;

    bool operator==(const WearPeriod &) const = default;
};

enum class OrientationMarkKind : std::uint8_t {
    Remounted, ///< A new wear period begins at the start of the span.
    Unchanged, ///< No wear period begins within the span.
    Standing,  ///< The known posture during the span, like the next two.
    Sitting,
    Lying,
};
NLOHMANN_JSON_SERIALIZE_ENUM(OrientationMarkKind, {{OrientationMarkKind::Remounted, "remounted"},
                                                   {OrientationMarkKind::Unchanged, "unchanged"},
                                                   {OrientationMarkKind::Standing, "standing"},
                                                   {OrientationMarkKind::Sitting, "sitting"},
                                                   {OrientationMarkKind::Lying, "lying"}})

/// A user's correction of the wear periods. It takes precedence over the estimate from walking.
struct OrientationMark
{
    Interval span;
    OrientationMarkKind kind = OrientationMarkKind::Remounted;
    std::int64_t id = 0;

    bool operator==(const OrientationMark &) const = default;
};

} // namespace ks
