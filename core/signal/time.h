#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace ks {

/// Microseconds; from the start of a recording unless a name says otherwise.
using Micros = std::int64_t;

constexpr Micros second = 1'000'000;
constexpr Micros minute = 60 * second;
constexpr Micros hour = 60 * minute;
constexpr Micros day = 24 * hour;

inline Micros fromSeconds(double seconds)
{
    return std::llround(seconds * second);
}

constexpr double toSeconds(Micros time)
{
    return double(time) / second;
}

/// The half-open stretch [start, end).
struct Interval
{
    Micros start = 0;
    Micros end = 0;

    Micros length() const { return end - start; }
    Micros centre() const { return start + length() / 2; }
    bool empty() const { return end <= start; }
    bool contains(Micros time) const { return start <= time && time < end; }
    bool overlaps(Interval other) const { return start < other.end && other.start < end; }
    Interval clippedTo(Interval other) const { return {std::max(start, other.start), std::min(end, other.end)}; }
    bool operator==(const Interval &) const = default;
};

/// Sorted and disjoint.
using Intervals = std::vector<Interval>;

Intervals unite(const Intervals &a, const Intervals &b);
Intervals intersect(const Intervals &a, const Intervals &b);
Intervals subtract(const Intervals &a, const Intervals &b);

inline Interval spanOf(Interval interval)
{
    return interval;
}

template <class Item>
    requires requires(Item item) { item.span; }
Interval spanOf(const Item &item)
{
    return item.span;
}

template <class Items>
Intervals spansOf(const Items &items)
{
    Intervals spans;
    for (const auto &item : items)
        spans.push_back(spanOf(item));
    return spans;
}

/// The parts of some spans within a range.
Intervals partsIn(const Intervals &spans, Interval range);
Micros lengthOf(const Intervals &spans);
/// Joins those that lie less than `pause` apart.
Intervals bridged(const Intervals &spans, Micros pause);

/// The items that overlap a range, out of items whose spans are sorted and disjoint.
template <class Item>
std::span<const Item> overlapping(const std::vector<Item> &items, Interval range)
{
    const auto first = std::partition_point(items.begin(), items.end(),
                                            [&](const Item &item) { return spanOf(item).end <= range.start; });
    return {first,
            std::partition_point(first, items.end(), [&](const Item &item) { return spanOf(item).start < range.end; })};
}

/// The item at a time, or null.
template <class Item>
const Item *itemAt(const std::vector<Item> &items, Micros time)
{
    const auto found = overlapping(items, {time, time + 1});
    return found.empty() ? nullptr : found.data();
}

} // namespace ks
