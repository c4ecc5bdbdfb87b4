#pragma once

#include "core/signal/clock.h"

#include <QRect>

namespace ks {

/// Lays a stretch of time across a rectangle.
struct TimeScale
{
    Interval range;
    QRect rect;

    double pixelLength() const { return double(range.length()) / std::max(rect.width(), 1); }
    double xOf(Micros time) const { return rect.left() + double(time - range.start) / pixelLength(); }
    Micros timeAt(double x) const { return range.start + std::llround((x - rect.left()) * pixelLength()); }

    /// The visible part of a span, at least a pixel wide.
    QRect rectOf(Interval span) const;

    /// Visits the items in view, but only the first of those that share a pixel, so that the cost follows the width.
    template <class Item, class Visit>
    void forEachVisible(const std::vector<Item> &items, Visit visit) const
    {
        for (auto rest = overlapping(items, range); !rest.empty();) {
            const QRect place = rectOf(spanOf(rest.front()));
            visit(rest.front(), place);
            const Micros next = timeAt(place.right() + 1);
            rest = {std::partition_point(rest.begin() + 1, rest.end(),
                                         [next](const Item &item) { return spanOf(item).end <= next; }),
                    rest.end()};
        }
    }
};

struct TimeTick
{
    Micros time = 0;
    QString text;
};

/// Ticks at round times of the recording's clock, far enough apart for their texts. Midnight shows the date.
std::vector<TimeTick> timeTicks(const TimeScale &scale, const Clock &clock);

} // namespace ks
