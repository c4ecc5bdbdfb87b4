#include "core/labels/tier.h"

namespace ks {

Tier Tier::ofLabels(const Segments &labels)
{
    Tier tier{.name = labelsTierName};
    for (const Segment &label : labels)
        tier.marks.push_back({label.span, label.activity, {}, label.id});
    return tier;
}

std::vector<int> Tier::rows() const
{
    std::vector<int> found;
    std::vector<Micros> ends;
    for (const Mark &mark : marks) {
        const auto row = std::ranges::find_if(ends, [&](Micros end) { return end <= mark.span.start; }) - ends.begin();
        (row == std::ssize(ends) ? ends.emplace_back() : ends[row]) = mark.span.end;
        found.push_back(int(row));
    }
    return found;
}

} // namespace ks
