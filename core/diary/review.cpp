#include "core/diary/review.h"

namespace ks {
namespace {

/// The parts of a span, of a second or more, that none of the items covers.
template <class Item>
Intervals uncovered(Interval span, const std::vector<Item> &items)
{
    Intervals rest{span};
    for (const Item &item : overlapping(items, span)) {
        rest.back().end = item.span.start;
        rest.push_back({item.span.end, span.end});
    }
    std::erase_if(rest, [&](Interval part) { return part != span && part.length() < second; });
    return rest;
}

/// Its span shrinks to the actions that are left; it is empty if none is.
Caption partOf(const Caption &caption, Interval span)
{
    if (span == caption.span)
        return caption;
    Caption part;
    for (Segment action : overlapping(caption.actions, span)) {
        action.span = action.span.clippedTo(span);
        if (action.span.length() >= second)
            part.actions.push_back(action);
    }
    if (!part.actions.empty())
        part.span = {part.actions.front().span.start, part.actions.back().span.end};
    return part;
}

} // namespace

std::vector<Caption> withWritten(const std::vector<Caption> &told, const std::vector<Caption> &written)
{
    std::vector<Caption> all = written;
    for (const Caption &caption : told) {
        for (const Interval span : uncovered(caption.span, written)) {
            if (Caption part = partOf(caption, span); !part.span.empty())
                all.push_back(std::move(part));
        }
    }
    std::ranges::sort(all, {}, [](const Caption &caption) { return caption.span.start; });
    return all;
}

std::vector<Caption> loadDiary(const Study &study, Id recording)
{
    return withWritten(loadCaptions(study, recording), loadCaptions(study, recording, TierKind::Written));
}

Segments findDisputes(const std::vector<Caption> &captions, const Segments &predictions, const Segments &labels,
                      const Ontology &ontology)
{
    // A classifier's window blurs a boundary by about this much.
    constexpr Micros shortestDispute = 3 * second;
    Segments byPeople = labels;
    std::erase_if(byPeople, [](const Segment &label) { return label.origin != Origin::Person; });
    Segments disputes;
    for (const Caption &caption : captions) {
        for (const Segment &action : caption.actions) {
            for (Segment other : overlapping(predictions, action.span)) {
                if (ontology.isWithin(action.activity, other.activity) ||
                    ontology.isWithin(other.activity, action.activity))
                    continue;
                for (const Interval span : uncovered(other.span.clippedTo(action.span), byPeople)) {
                    other.span = span;
                    disputes.push_back(other);
                }
            }
        }
    }
    std::erase_if(disputes, [](const Segment &dispute) { return dispute.span.length() < shortestDispute; });
    return disputes;
}

} // namespace ks
