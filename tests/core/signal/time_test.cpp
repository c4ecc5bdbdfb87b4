#include "core/base/random.h"
#include "core/signal/clock.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

Intervals randomIntervals(Random &random)
{
    Intervals intervals;
    for (Micros start = random.between(0, 9); start < 60; start = intervals.back().end + random.between(0, 9))
        intervals.push_back({start, start + random.between(1, 9)});
    return intervals;
}

bool holds(const Intervals &intervals, Micros time)
{
    return std::ranges::any_of(intervals, [time](Interval interval) { return interval.contains(time); });
}

class TimeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void setOperationsAgreeWithEveryInstant()
    {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const Intervals a = randomIntervals(random);
            const Intervals b = randomIntervals(random);
            const Intervals either = unite(a, b);
            const Intervals both = intersect(a, b);
            const Intervals onlyA = subtract(a, b);
            for (Micros time = -1; time < 70; ++time) {
                QCOMPARE(holds(either, time), holds(a, time) || holds(b, time));
                QCOMPARE(holds(both, time), holds(a, time) && holds(b, time));
                QCOMPARE(holds(onlyA, time), holds(a, time) && !holds(b, time));
                QCOMPARE(itemAt(a, time) != nullptr, holds(a, time));
            }
        }
    }

    void aClockShowsTheWearersZone()
    {
        // 00:30 UTC on the night when Berlin's clocks go forward.
        const Clock clock{QDateTime::fromString("2026-03-29T00:30:00Z", Qt::ISODate).toSecsSinceEpoch() * second,
                          "Europe/Berlin"};
        QCOMPARE(clock.timeText(0), "01:30:00");
        QCOMPARE(clock.timeText(hour + 250'000, second / 100), "03:30:00.25");
        QCOMPARE(clock.dateText(0), "Sun 29 Mar 2026");
    }

    void withoutAWallClockTimeCountsFromTheStart()
    {
        QCOMPARE(Clock().timeText(207 * second), "3:27");
        QCOMPARE(Clock().timeText(26 * hour + 5 * second), "26:00:05");
        QCOMPARE(Clock().dateText(0), "");
    }

    void zonesAreNamesOrOffsets()
    {
        QCOMPARE(parseZone(" europe/berlin").id(), "Europe/Berlin");
        QCOMPARE(parseZone("-03:30").offsetFromUtc(QDateTime::currentDateTimeUtc()), -12600);
        VERIFY_CONTAINS(refusalOf([] { parseZone("Mars"); }), "not a time zone");
    }

    void durationsRoundIntoTheNextUnit()
    {
        QCOMPARE(durationText(400'000), "0.4 s");
        QCOMPARE(durationText(minute - 1), "1 min");
        QCOMPARE(durationText(2 * day + 4 * hour), "2 d 4 h");
    }
};
KS_TEST(TimeTest)

} // namespace
} // namespace ks::test

#include "time_test.moc"
