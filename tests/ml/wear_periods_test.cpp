#include "core/ml/activity/wear_periods.h"
#include "tests/support/fixtures.h"

#include <numbers>

namespace ks::test {
namespace {

/// Builds gait frames of two seconds, with gravity in the sensor's x-y plane.
class FrameBuilder
{
public:
    /// Appends frames whose gravity lies at `degrees` from the x axis. `forwardSign` turns the sensor back to front.
    FrameBuilder &append(Micros duration, double degrees, bool isWalking, float forwardSign = 1)
    {
        const double angle = degrees * std::numbers::pi / 180;
        for (const Micros end = m_time + duration; m_time < end; m_time += 2 * second)
            m_frames.push_back({{m_time, m_time + 2 * second},
                                {float(std::cos(angle)), float(std::sin(angle)), 0},
                                {0, 0, forwardSign},
                                isWalking ? 1.0F : 0.0F,
                                0.1F});
        return *this;
    }
    FrameBuilder &walk(Micros duration, double degrees) { return append(duration, degrees, true); }
    FrameBuilder &rest(Micros duration, double degrees) { return append(duration, degrees, false); }
    FrameBuilder &remove(Micros duration)
    {
        m_removals.push_back({m_time, m_time + duration});
        m_time += duration;
        return *this;
    }

    std::vector<WearPeriod> findPeriods(const std::vector<OrientationMark> &marks = {},
                                        BodyRegion region = BodyRegion::Trunk) const
    {
        return findWearPeriods(m_frames, {0, m_time}, m_removals, region, marks);
    }

private:
    std::vector<GaitFrame> m_frames;
    Intervals m_removals;
    Micros m_time = 0;
};

/// Returns "start in minutes:axis in degrees" for each period, with "none" for a missing axis.
QString formatPeriods(const std::vector<WearPeriod> &periods)
{
    QStringList parts;
    for (const WearPeriod &period : periods) {
        const long degrees =
            std::lround(std::atan2(period.uprightAxis[1], period.uprightAxis[0]) * 180 / std::numbers::pi);
        parts << fill("%1:%2", std::lround(toSeconds(period.span.start) / 60),
                      period.source == AxisSource::None ? QString("none") : toText((degrees + 360) % 360));
    }
    return parts.join(u' ');
}

class WearPeriodsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void shortStoopedWalkChangesNeitherPeriodNorAxis()
    {
        const auto periods = FrameBuilder()
                                 .walk(2 * minute, 10)
                                 .rest(minute, 40)
                                 .walk(30 * second, 50)
                                 .rest(minute, 10)
                                 .walk(2 * minute, 10)
                                 .findPeriods();
        QCOMPARE(formatPeriods(periods), "0:10");
        QCOMPARE(periods.front().walkingDuration, 270 * second);
        VERIFY_NEAR(periods.front().forwardAxis[2], 1, 1e-5);
    }

    void turnWithoutRemovalIsLocatedBetweenWalks()
    {
        QCOMPARE(formatPeriods(FrameBuilder()
                                   .walk(minute, 0)
                                   .rest(20 * minute, 20)
                                   .rest(9 * minute, 90)
                                   .rest(10 * minute, 10)
                                   .rest(30 * minute, 190)
                                   .walk(minute, 180)
                                   .findPeriods()),
                 "0:0 40:180");
    }

    void turnAroundTheUprightAxisStartsAPeriod()
    {
        const auto periods =
            FrameBuilder().walk(3 * minute, 0).remove(hour).append(3 * minute, 0, true, -1).findPeriods();
        QCOMPARE(formatPeriods(periods), "0:0 63:0");
        VERIFY_NEAR(periods.back().forwardAxis[2], -1, 1e-5);
    }

    void smallShiftCountsOnlyAfterRemoval()
    {
        QCOMPARE(formatPeriods(FrameBuilder().walk(2 * minute, 0).remove(hour).walk(2 * minute, 14).findPeriods()),
                 "0:0 62:14");
        QCOMPARE(formatPeriods(FrameBuilder().walk(2 * minute, 0).rest(hour, 0).walk(2 * minute, 14).findPeriods()),
                 "0:7");
    }

    void wearBetweenRemovalsKeepsTheAxisOnlyIfBothSidesAgree()
    {
        const auto formatWithLastAxis = [](double degrees) {
            return formatPeriods(FrameBuilder()
                                     .walk(minute, 0)
                                     .remove(hour)
                                     .rest(hour, 90)
                                     .remove(hour)
                                     .walk(minute, degrees)
                                     .findPeriods());
        };
        QCOMPARE(formatWithLastAxis(0), "0:0");
        QCOMPARE(formatWithLastAxis(180), "0:0 61:none 181:180");
        QCOMPARE(
            formatPeriods(
                FrameBuilder().rest(hour, 90).remove(hour).walk(minute, 0).remove(hour).rest(hour, 0).findPeriods()),
            "0:none 120:0 181:none");
    }

    void wristIgnoresWalkingWithARaisedForearm()
    {
        FrameBuilder builder;
        builder.walk(5 * minute, 0).rest(minute, 90).walk(4 * minute, 85).rest(minute, 90).walk(5 * minute, 0);
        QCOMPARE(formatPeriods(builder.findPeriods({}, BodyRegion::Wrist)), "0:0");
        QCOMPARE(formatPeriods(builder.remove(hour).walk(minute, 180).findPeriods({}, BodyRegion::Wrist)),
                 "0:0 76:180");
    }

    void standingNextToWalkingCorrectsTheLean()
    {
        std::vector<GaitFrame> frames;
        for (Micros time = 0; time < 20 * minute; time += 2 * second) {
            const bool isWalking = time % minute < 30 * second;
            frames.push_back(
                {{time, time + 2 * second}, {1, isWalking ? 0 : 0.15F, 0}, {0, 1, 0}, isWalking ? 1.0F : 0.0F});
        }
        const auto findAxis = [&](BodyRegion region) {
            return findWearPeriods(frames, {0, 20 * minute}, {}, region, {}).front().uprightAxis;
        };
        VERIFY_NEAR(findAxis(BodyRegion::Trunk)[1], 0.1, 0.01);
        VERIFY_NEAR(findAxis(BodyRegion::Thigh)[1], 0, 1e-6);
    }

    void marksTakePrecedence()
    {
        using enum OrientationMarkKind;
        FrameBuilder builder;
        builder.walk(5 * minute, 0).remove(hour).walk(2 * minute, 90).rest(10 * minute, 200);
        QCOMPARE(formatPeriods(builder.findPeriods()), "0:0 65:90");
        QCOMPARE(formatPeriods(builder.findPeriods({{{4 * minute, 66 * minute}, Unchanged}})), "0:0");
        QCOMPARE(formatPeriods(builder.findPeriods({{{70 * minute, 71 * minute}, Remounted}})), "0:0 65:90 70:none");
        QCOMPARE(formatPeriods(builder.findPeriods({{{70 * minute, 71 * minute}, Standing}})), "0:0 65:200");
    }

    void markOfSittingGivesAnAxisOnlyAtTheTrunk()
    {
        FrameBuilder builder;
        builder.rest(hour, 30);
        const std::vector<OrientationMark> marks{{{0, minute}, OrientationMarkKind::Sitting}};
        QCOMPARE(formatPeriods(builder.findPeriods(marks)), "0:30");
        QCOMPARE(formatPeriods(builder.findPeriods(marks, BodyRegion::Thigh)), "0:none");
    }

    void randomRemountingsAreRecovered()
    {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            FrameBuilder builder;
            std::vector<double> axes{random.uniform(0, 360)};
            for (int count = int(random.between(1, 5)); count > 0; --count)
                axes.push_back(axes.back() + random.uniform(40, 320));
            for (const double axis : axes) {
                for (int bout = 0; bout < 8; ++bout)
                    builder.walk(20 * second, axis + random.normal(3)).rest(minute, axis + random.uniform(0, 90));
                builder.remove(10 * minute);
            }
            const std::vector<WearPeriod> periods = builder.findPeriods();
            QCOMPARE(periods.size(), axes.size());
            for (std::size_t index = 0; index < axes.size(); ++index) {
                const double angle = axes[index] * std::numbers::pi / 180;
                QCOMPARE_GT(periods[index].uprightAxis[0] * std::cos(angle) +
                                periods[index].uprightAxis[1] * std::sin(angle),
                            0.995);
            }
        }
    }
};

KS_TEST(WearPeriodsTest)

} // namespace
} // namespace ks::test

#include "wear_periods_test.moc"
