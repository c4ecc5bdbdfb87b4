#pragma once

#include "core/base/json.h"

namespace ks {

/// What the body does during an activity. The diary's measures rest on it.
enum class Posture : std::uint8_t {
    Unknown,
    Lying,
    Sitting,
    Standing,
    Walking,
    Changing,
    Sedentary, ///< Sitting or lying, where the signal does not tell which.
    Upright,   ///< Standing or walking, where the signal does not tell which.
};
NLOHMANN_JSON_SERIALIZE_ENUM(Posture, {{Posture::Unknown, "unknown"},
                                       {Posture::Lying, "lying"},
                                       {Posture::Sitting, "sitting"},
                                       {Posture::Standing, "standing"},
                                       {Posture::Walking, "walking"},
                                       {Posture::Changing, "changing"},
                                       {Posture::Sedentary, "sedentary"},
                                       {Posture::Upright, "upright"}})

/// By the list in resources/postures.json.
Posture usualPosture(const QString &activity);
QString postureName(Posture posture);

} // namespace ks
