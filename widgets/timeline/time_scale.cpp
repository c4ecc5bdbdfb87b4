#include "widgets/timeline/time_scale.h"

#include "core/base/text.h"

#include <QLocale>

namespace ks {
namespace {

Micros roundStep(double least)
{
    for (Micros decade = 10; decade < second; decade *= 10) {
        for (const int multiple : {1, 2, 5}) {
            if (double(decade * multiple) >= least)
                return decade * multiple;
        }
    }
    for (const Micros step :
         {second, 2 * second, 5 * second, 10 * second, 15 * second, 30 * second, minute, 2 * minute, 5 * minute,
          10 * minute, 15 * minute, 30 * minute, hour, 2 * hour, 3 * hour, 6 * hour, 12 * hour}) {
        if (double(step) >= least)
            return step;
    }
    return day * Micros(std::ceil(least / day));
}

} // namespace

QRect TimeScale::rectOf(Interval span) const
{
    const Interval seen = span.clippedTo(range);
    const int left = std::min(int(std::lround(xOf(seen.start))), rect.right());
    return {left, rect.top(), std::max(1, int(std::lround(xOf(seen.end))) - left), rect.height()};
}

std::vector<TimeTick> timeTicks(const TimeScale &scale, const Clock &clock)
{
    constexpr int leastPixelsApart = 100;
    const Micros step = roundStep(scale.pixelLength() * leastPixelsApart);
    // What the clock on the wall shows at a time, less that time.
    const auto lead = [&](Micros time) {
        return clock.startUtc ? *clock.startUtc + clock.wallTime(time).offsetFromUtc() * second : 0;
    };

    std::vector<TimeTick> ticks;
    for (Micros time = scale.range.start;; ++time) {
        const Micros shown = (time + lead(time) + step - 1) / step * step;
        const Micros unshifted = shown - lead(time);
        // Across a change of the clocks a round time comes an hour early or late; a finer tick need not move.
        time = step > hour ? std::max(time, shown - lead(unshifted)) : unshifted;
        if (time > scale.range.end)
            return ticks;
        const bool midnight = clock.startUtc && shown % day == 0;
        ticks.push_back({time, midnight ? QLocale().toString(clock.wallTime(time).date(), Tr::tr("ddd d MMM"))
                                        : clock.timeText(time, step)});
    }
}

} // namespace ks
