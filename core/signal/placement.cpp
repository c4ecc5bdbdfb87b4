#include "core/signal/placement.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace ks {
namespace {

struct SitePattern
{
    std::optional<BodySite> site; ///< None for a site that the built-in model does not support.
    QRegularExpression expression;
};

/// `words` must match whole words. `substrings` may occur anywhere, as in German compounds and in Chinese.
SitePattern createSitePattern(std::optional<BodySite> site, const QString &words, const QString &substrings)
{
    return {site, QRegularExpression(fill("(?<![a-z])(%1)s?(?![a-z])|%2", words, substrings))};
}

/// Splits camel case and replaces punctuation with spaces, so that "LeftWrist_2" becomes "left wrist 2".
QString normalizePlacement(const QString &placement)
{
    static const QRegularExpression boundaries(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|[^\p{L}\p{N}]+)");
    return placement.normalized(QString::NormalizationForm_KC).replace(boundaries, " ").toLower().simplified();
}

/// Returns the first pattern that matches, or null. Specific terms precede ambiguous ones: "upper arm" precedes "arm",
/// and "back pocket" precedes "back".
const SitePattern *findSitePattern(const QString &placement)
{
    using enum BodySite;
    static const std::array patterns{
        createSitePattern(Chest, "(shirt|breast|chest) ?pocket", "hemdtasche|brusttasche|胸袋|(胸前|衬衫|上衣)口袋"),
        createSitePattern({},
                          "upper ?arm|bicep|elbow|shoulder|ankle|shank|shin|calf|tibia|lower ?leg|below (the )?knee|"
                          "foot|feet|heel|toe|shoe|head|forehead|ear|earbud|glasses|neck|finger|hand ?held|"
                          "(hand|back)? ?bag|backpack|purse|(jacket|coat) ?pocket|kopf|ohr|hals|wade",
                          "oberarm|schulter|knöchel|sprunggelenk|unterschenkel|schienbein|fuß|fuss|schuh|brille|"
                          "handtasche|jackentasche|rucksack|上臂|肩|踝|脚|足|小腿|头|耳|眼镜|颈|手指|背包|手提包"),
        createSitePattern(Pocket, "(front|back|trouser|pants)?pocket", "tasche|口袋|裤袋|裤兜"),
        createSitePattern(Wrist, "(left|right|[lr])?wrist(band|watch)?|(smart)?watch|forearm|lower ?arm",
                          "handgelenk|unterarm|armband|腕|前臂|手表"),
        createSitePattern(Thigh, "(left|right|[lr])?thigh|upper ?leg|femur|quadricep|above (the )?knee",
                          "oberschenkel|大腿"),
        createSitePattern(Hip, "(left|right|[lr])?hip|iliac", "hüfte|huefte|髋|胯"),
        createSitePattern(LowerBack, "low(er)? ?back|lumbar|lumbosacral|l[3-5]|sacrum|sacral|pelvis",
                          "lende|kreuzbein|becken|下背|腰椎|后腰|腰背|骶|骨盆"),
        createSitePattern(Waist, "waist(band)?|belt|abdomen", "taille|gürtel|guertel|bauch|腰|腹"),
        createSitePattern(Chest, "chest|sternum|torso|thorax|trunk|upper ?back", "brust|rumpf|oberkörper|胸|躯干"),
        createSitePattern(LowerBack, "back", "rücken|ruecken|背部"),
        // DSADS's "right leg" is just above the knee, and its "right arm" at the wrist.
        createSitePattern(Thigh, "leg|bein", "腿"), createSitePattern(Wrist, "arm|hand", "手")};
    const QString text = normalizePlacement(placement);
    const auto *const found =
        std::ranges::find_if(patterns, [&](const SitePattern &pattern) { return text.contains(pattern.expression); });
    return found == patterns.end() ? nullptr : found;
}

} // namespace

std::vector<PlacementEntry> listPlacements()
{
    return {{"wrist", Tr::tr("wrist")},
            {"left wrist", Tr::tr("left wrist")},
            {"right wrist", Tr::tr("right wrist")},
            {"waist", Tr::tr("waist")},
            {"hip", Tr::tr("hip")},
            {"left hip", Tr::tr("left hip")},
            {"right hip", Tr::tr("right hip")},
            {"lower back", Tr::tr("lower back")},
            {"chest", Tr::tr("chest")},
            {"trunk", Tr::tr("trunk")},
            {"thigh", Tr::tr("thigh")},
            {"left thigh", Tr::tr("left thigh")},
            {"right thigh", Tr::tr("right thigh")},
            {"pocket", Tr::tr("pocket")},
            {"left pocket", Tr::tr("left pocket")},
            {"right pocket", Tr::tr("right pocket")}};
}

std::optional<BodySite> findBodySite(const QString &placement)
{
    const SitePattern *pattern = findSitePattern(placement);
    return pattern == nullptr ? std::nullopt : pattern->site;
}

std::optional<BodyRegion> findBodyRegion(const QString &placement)
{
    const std::optional<BodySite> site = findBodySite(placement);
    if (!site)
        return {};
    if (site == BodySite::Wrist)
        return BodyRegion::Wrist;
    return site == BodySite::Thigh || site == BodySite::Pocket ? BodyRegion::Thigh : BodyRegion::Trunk;
}

bool isUnsupportedBodySite(const QString &placement)
{
    const SitePattern *pattern = findSitePattern(placement);
    return pattern != nullptr && !pattern->site;
}

bool isPlacementWithSide(const QString &placement, const QString &basePlacement)
{
    return placement == "left " + basePlacement || placement == "right " + basePlacement;
}

QString formatBodyRegion(BodyRegion region)
{
    return QStringList{Tr::tr("trunk"), Tr::tr("thigh"), Tr::tr("wrist")}[int(region)];
}

} // namespace ks
