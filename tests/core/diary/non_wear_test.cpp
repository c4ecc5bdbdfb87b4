#include "core/base/random.h"
#include "core/diary/wear.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class NonWearTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void stillSignalIsNonWearUnlessItShowsBreathing_data()
    {
        QTest::addColumn<double>("breathing");
        QTest::addColumn<double>("noise");
        QTest::addColumn<double>("resolution");
        QTest::addColumn<bool>("isWorn");
        QTest::newRow("table") << 0.0 << 0.006 << 0.004 << false;
        QTest::newRow("table, coarse and quiet sensor") << 0.0 << 0.001 << 0.016 << false;
        QTest::newRow("sleeper") << 0.005 << 0.004 << 0.004 << true;
    }

    void stillSignalIsNonWearUnlessItShowsBreathing()
    {
        QFETCH(double, breathing);
        QFETCH(double, noise);
        QFETCH(double, resolution);
        QFETCH(bool, isWorn);
        Random random(1);
        const auto measure = [&](double value) {
            return resolution * std::round((value + random.normal(noise)) / resolution);
        };
        QByteArray csv = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
        for (int index = 0; index < 70 * 60 * 25; ++index) {
            // A drift of 10 mg an hour stands for a change of temperature.
            const double time = index / 25.0;
            csv += QString::asprintf("%.2f,%.3f,%.3f,%.3f\n", time, measure(breathing * std::sin(1.5 * time)),
                                     measure(time / 360'000), measure(1))
                       .toUtf8();
        }
        const Scratch scratch;
        scratch.import("still.csv", csv);
        QCOMPARE(findNonWear(*Stored(scratch.study()).reader, 0).empty(), isWorn);
    }
};
KS_TEST(NonWearTest)

} // namespace
} // namespace ks::test

#include "non_wear_test.moc"
