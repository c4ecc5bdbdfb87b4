#include "core/labels/segment.h"

namespace ks {

QString segmentName(const Segment &segment, const Ontology &ontology)
{
    if (segment.finding == Finding::NotWorn)
        return Tr::tr("not worn");
    return ontology.contains(segment.activity) ? ontology.at(segment.activity).name : Tr::tr("unsure");
}

void appendMerging(Segments &segments, const Segment &next, Micros bridge)
{
    if (segments.empty() || segments.back().activity != next.activity || segments.back().finding != next.finding ||
        next.span.start - segments.back().span.end > bridge) {
        segments.push_back(next);
        return;
    }
    Segment &last = segments.back();
    const double share = double(next.span.length()) / double(last.span.length() + next.span.length());
    last.confidence = std::lerp(last.confidence, next.confidence, share);
    last.span.end = next.span.end;
}

std::vector<Id> actionsIn(const Segments &segments, Interval clip)
{
    std::vector<Id> actions;
    for (const Segment &segment : overlapping(segments, clip)) {
        const bool counts = segment.activity != 0 && segment.span.clippedTo(clip).length() >= second;
        if (counts && (actions.empty() || actions.back() != segment.activity))
            actions.push_back(segment.activity);
    }
    return actions;
}

} // namespace ks
