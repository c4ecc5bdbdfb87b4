#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace ks {

/// The parts of the body that the built-in model supports. Trunk covers the waist, hip, lower back and chest, and
/// Thigh covers a pocket.
enum class BodyRegion : std::uint8_t { Trunk, Thigh, Wrist };
NLOHMANN_JSON_SERIALIZE_ENUM(BodyRegion,
                             {{BodyRegion::Trunk, "trunk"}, {BodyRegion::Thigh, "thigh"}, {BodyRegion::Wrist, "wrist"}})
constexpr int bodyRegionCount = 3;

/// The entries of the placement catalogue, without a side.
enum class BodySite : std::uint8_t { Wrist, Waist, Hip, LowerBack, Chest, Thigh, Pocket };

/// An entry of the catalogue, with or without a side.
struct PlacementEntry
{
    QString name;  ///< The English text that is stored.
    QString title; ///< The translated text that is displayed.
};

std::vector<PlacementEntry> listPlacements();

/// Returns the site that `placement` names in English, German or Chinese, in any case and with any separators.
std::optional<BodySite> findBodySite(const QString &placement);

/// Returns the region that `placement` names, with or without a side and through synonyms such as "lumbar".
std::optional<BodyRegion> findBodyRegion(const QString &placement);

/// Returns whether `placement` names a part of the body outside every BodyRegion, such as an ankle or the head.
bool isUnsupportedBodySite(const QString &placement);

/// Returns whether `placement` is `basePlacement` with a side, as "left wrist" is for "wrist".
bool isPlacementWithSide(const QString &placement, const QString &basePlacement);

/// Returns the translated name of `region`.
QString formatBodyRegion(BodyRegion region);

} // namespace ks
