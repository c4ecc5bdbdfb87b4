#pragma once

#include "core/labels/tier.h"
#include "core/signal/alignment.h"
#include "core/study/study.h"

namespace ks {

/// The annotators' own tiers, oldest first.
std::vector<Tier> loadTiers(const Study &study, Id recording);
/// The labels, the written captions if there are any, and those.
std::vector<Tier> loadAllTiers(const Study &study, Id recording);
/// Without its marks. Throws Error if the annotator has one of that name.
Id addTier(Study &study, Id recording, const Tier &tier);
void removeTier(Study &study, Id tier);

/// Adds a mark as the tier's form has it, unless it is there already. `tier` may be that of the labels; its marks are
/// not looked at.
void paintMark(Study &study, Id recording, const Tier &tier, Mark mark);
void removeMark(Study &study, const Tier &tier, Id mark);

/// Time that needs no further look: a rejected suggestion, a disagreement that was settled, or time in which a
/// reviewer knows that the sensor was off.
enum class Dismissal : std::uint8_t { Suggestion, Disagreement, NotWorn };
NLOHMANN_JSON_SERIALIZE_ENUM(Dismissal, {{Dismissal::Suggestion, "suggestion"},
                                         {Dismissal::Disagreement, "disagreement"},
                                         {Dismissal::NotWorn, "not_worn"}})
void dismiss(Study &study, Id recording, Dismissal kind, Interval span);
/// Takes back the dismissals within a span.
void undismiss(Study &study, Id recording, Dismissal kind, Interval span);
Intervals dismissedSpans(const Study &study, Id recording, Dismissal kind);

/// A reference video. The file stays where it is.
struct VideoLink
{
    QString path;
    Alignment alignment;

    bool operator==(const VideoLink &) const = default;
};
VideoLink loadVideo(const Study &study, Id recording);
/// An empty path removes it.
void setVideo(Study &study, Id recording, const VideoLink &video);

} // namespace ks
