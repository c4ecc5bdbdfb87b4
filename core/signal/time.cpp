#include "core/signal/time.h"

#include <boost/icl/interval_set.hpp>
#include <functional>
#include <numeric>

namespace ks {
namespace {

using IntervalSet = boost::icl::interval_set<Micros, std::less, boost::icl::right_open_interval<Micros>>;

IntervalSet toSet(const Intervals &intervals)
{
    IntervalSet set;
    for (const Interval interval : intervals)
        set.add(IntervalSet::interval_type(interval.start, interval.end));
    return set;
}

Intervals toList(const IntervalSet &set)
{
    Intervals intervals;
    for (const auto &interval : set)
        intervals.push_back({interval.lower(), interval.upper()});
    return intervals;
}

} // namespace

Intervals unite(const Intervals &a, const Intervals &b)
{
    return toList(toSet(a) + toSet(b));
}

Intervals intersect(const Intervals &a, const Intervals &b)
{
    return toList(toSet(a) & toSet(b));
}

Intervals subtract(const Intervals &a, const Intervals &b)
{
    return toList(toSet(a) - toSet(b));
}

Intervals partsIn(const Intervals &spans, Interval range)
{
    Intervals parts;
    for (const Interval span : overlapping(spans, range))
        parts.push_back(span.clippedTo(range));
    return parts;
}

Micros lengthOf(const Intervals &spans)
{
    return std::transform_reduce(spans.begin(), spans.end(), Micros(0), std::plus(), std::mem_fn(&Interval::length));
}

Intervals bridged(const Intervals &spans, Micros pause)
{
    Intervals joined;
    for (const Interval span : spans) {
        if (!joined.empty() && span.start - joined.back().end < pause)
            joined.back().end = span.end;
        else
            joined.push_back(span);
    }
    return joined;
}

} // namespace ks
