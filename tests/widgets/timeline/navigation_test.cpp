#include "core/base/random.h"
#include "core/simulation/sample_study.h"
#include "tests/widgets/support/user.h"

namespace ks::test {
namespace {

/// Traces have colour; the background, the grid and a gap are grey.
double colouredShare(const QImage &image)
{
    int coloured = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
            coloured += most - least > 30 ? 1 : 0;
        }
    }
    return double(coloured) / (image.width() * image.height());
}

class NavigationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theViewNeverLeavesTheRecording()
    {
        Viewport viewport;
        viewport.reset({0, 7 * day}, 80'000);
        Random random(9);
        for (int step = 0; step < 2000; ++step) {
            const Interval before = viewport.range();
            viewport.zoom(std::exp(random.normal(3)), random.between(before.start, before.end));
            viewport.pan(Micros(random.normal(double(before.length()))));
            QCOMPARE(viewport.range().clippedTo({0, 7 * day}), viewport.range());
            QCOMPARE_GE(viewport.range().length(), 80'000);
        }
    }

    void ticksFollowTheWallClockThroughItsChanges()
    {
        const auto ticksFrom = [](const QString &instant, Micros length) {
            const Clock clock{QDateTime::fromString(instant, Qt::ISODate).toSecsSinceEpoch() * second, "Europe/Berlin"};
            QStringList texts;
            for (const TimeTick &tick : timeTicks({{0, length}, {0, 0, 500, 10}}, clock))
                texts << fill("%1 %2", tick.time / hour, tick.text);
            return texts.join(", ");
        };
        QCOMPARE(ticksFrom("2026-03-27T23:00:00Z", 3 * day),
                 "0 Sat 28 Mar, 24 Sun 29 Mar, 47 Mon 30 Mar, 71 Tue 31 Mar");
        QCOMPARE(ticksFrom("2026-10-24T23:00:00Z", 3 * hour), "0 01:00, 1 02:00, 2 02:00, 3 03:00");
        QCOMPARE(ticksFrom("2026-10-24T22:00:00Z", 25 * hour),
                 "0 Sun 25 Oct, 7 06:00, 13 12:00, 19 18:00, 25 Mon 26 Oct");
    }

    void theItemsVisitedFollowThePixels()
    {
        Intervals items;
        for (Micros index = 0; index < 100'000; ++index)
            items.push_back({index * second, (index + 1) * second});
        int visits = 0;
        TimeScale{{0, 100'000 * second}, {0, 0, 800, 10}}.forEachVisible(items,
                                                                         [&](Interval, const QRect &) { ++visits; });
        VERIFY_NEAR(visits, 800, 2);
    }

    void wheelAndKeysZoomFromAWeekToSamples()
    {
        const Scratch scratch;
        addSimulations(scratch.study(), {benchmarkDays(7 * day, 10)});
        User user(scratch.study());
        const Viewport &viewport = user.timeline().viewport();
        QCOMPARE(viewport.range(), (Interval{0, 7 * day}));

        const double anchor = toSeconds(2 * day + 5 * hour);
        const QPoint pointer = user.pointAt(User::FirstSignal, anchor);
        user.turnWheel(User::FirstSignal, anchor, 3);
        QCOMPARE_LT(viewport.range().length(), 3 * day);
        VERIFY_NEAR(user.pointAt(User::FirstSignal, anchor).x(), pointer.x(), 2);
        for (int step = 0; step < 20; ++step) {
            user.press(Qt::Key_Plus);
            QCOMPARE_GT(colouredShare(user.look(User::FirstSignal)), 0.003);
        }
        QCOMPARE(viewport.range().length(), 800'000);

        const Micros start = viewport.range().start;
        user.press(Qt::Key_Right);
        QCOMPARE(viewport.range().start, start + 200'000);
        user.press(Qt::Key_End);
        QCOMPARE(viewport.range().end, 7 * day);
        auto &overview = user.find<QWidget>("overview");
        QTest::mouseClick(&overview, Qt::LeftButton, {}, overview.rect().center());
        VERIFY_NEAR(viewport.range().centre(), 84 * hour, hour);
        user.press(Qt::Key_F);
        QCOMPARE(viewport.range(), (Interval{0, 7 * day}));
    }

    void noTraceCrossesAGap()
    {
        const Scratch scratch;
        scratch.import("broken.csv", rampCsv(2 * minute, {minute, minute + 2 * second}));
        User user(scratch.study());
        for (const Interval range : {Interval{0, 2 * minute}, {59 * second, 63 * second}}) {
            user.timeline().viewport().show(range);
            const QImage row = user.look(User::FirstSignal);
            const TimeScale scale{range, row.rect()};
            const QImage gap = row.copy(scale.rectOf({minute, minute + 2 * second}).adjusted(3, 0, -3, 0));
            QCOMPARE(colouredShare(gap), 0.0);
            QCOMPARE_NE(gap.pixelColor(1, 1), user.window().palette().color(QPalette::Base));
            QCOMPARE_GT(colouredShare(row.copy(scale.rectOf({range.start, minute}))), 0.003);
        }
    }

    void theHeatMapPutsTheFirstSubcarrierLowest()
    {
        const Scratch scratch;
        scratch.import("link.csv",
                       "csi_1,csi_2\n" + QByteArray("0,10\n").repeated(20) + QByteArray("10,0\n").repeated(20),
                       {.rate = 10});
        User user(scratch.study());
        const QImage map = user.look(User::FirstSignal);
        const auto isBright = [&](int column, int row) {
            return qGray(map.pixel(map.width() * column / 4, map.height() * row / 4)) > 128;
        };
        QVERIFY(isBright(1, 1) && !isBright(1, 3));
        QVERIFY(!isBright(3, 1) && isBright(3, 3));
    }

    void theCursorShowsValues()
    {
        const Scratch scratch;
        scratch.import("ramp.csv", rampCsv(minute));
        User user(scratch.study());
        QWidget *canvas = user.timeline().canvas();
        const auto legendWithPointerAt = [&](int row, double seconds) {
            QTest::mouseMove(canvas, user.pointAt(User::FirstSignal, seconds));
            const QRect rect = user.timeline().rows().at(row).rect;
            return canvas->grab({rect.left(), rect.top() - 20, rect.width(), 18}).toImage();
        };
        // The acceleration is a ramp, and the rotation is constant.
        QVERIFY(legendWithPointerAt(User::FirstSignal, 10) != legendWithPointerAt(User::FirstSignal, 20));
        QVERIFY(legendWithPointerAt(User::FirstSignal + 1, 10) == legendWithPointerAt(User::FirstSignal + 1, 20));
    }
};
KS_TEST(NavigationTest)

} // namespace
} // namespace ks::test

#include "navigation_test.moc"
