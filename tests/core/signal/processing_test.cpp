#include "core/signal/features.h"
#include "core/signal/resample.h"
#include "tests/support/fixtures.h"

#include <numbers>
#include <numeric>
#include <random>

namespace ks::test {
namespace {

float sine(double frequency, double seconds)
{
    return float(std::sin(2 * std::numbers::pi * frequency * seconds));
}

Samples sampledSine(double frequency, double rate)
{
    Samples samples{.width = 1};
    for (int row = 0; row < 4 * rate; ++row) {
        samples.times.push_back(fromSeconds(row / rate));
        samples.values.push_back(sine(frequency, row / rate));
    }
    return samples;
}

class ProcessingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void resamplingKeepsASlowWave_data()
    {
        QTest::addColumn<double>("sourceRate");
        for (const double rate : {20.0, 50.0, 99.3, 400.0})
            QTest::addRow("%g Hz", rate) << rate;
    }

    void resamplingKeepsASlowWave()
    {
        QFETCH(double, sourceRate);
        std::vector<float> out(100);
        addResampled(sampledSine(1, sourceRate), sourceRate, std::array{0}, {second, 50, 100}, out);
        for (std::size_t row = 0; row < out.size(); ++row)
            VERIFY_NEAR(out[row], sine(1, 1 + double(row) / 50), 0.02);
    }

    void resamplingDoesNotFoldAFastWaveDown()
    {
        std::vector<float> out(100);
        addResampled(sampledSine(49, 400), 400, std::array{0}, {second, 50, 100}, out);
        QCOMPARE_LT(std::ranges::max(out), 0.02F);
    }

    void featuresMeasurePostureAndRhythm()
    {
        const WindowFeatures features(imuSource("waist", true, false), 50, WindowFeatures::Scope::Library);
        std::vector<float> window;
        for (int row = 0; row < 200; ++row)
            window.insert(window.end(), {0, 0, standardGravity + 2 * sine(1.25, row / 50.0)});
        std::vector<float> values(features.count());
        features.measure(window, values);
        const auto value = [&](const QString &name) { return values.at(features.names().indexOf(name)); };
        VERIFY_NEAR(value("acc_z mean"), standardGravity, 0.01);
        VERIFY_NEAR(value("vertical_acc first_peak_lag"), 0.8, 0.021);
        VERIFY_NEAR(value("vertical_acc dominant_frequency"), 1.25, 1e-4);
        VERIFY_NEAR(value("acc_z low_band_power"), 2, 1e-3);
        VERIFY_NEAR(value("acc_z kurtosis"), -1.5, 1e-3);
        VERIFY_NEAR(value("acc_z peak_rate"), 1.25, 1e-4);
        VERIFY_NEAR(value("gravity z"), 1, 1e-6);
        QCOMPARE(QStringList(features.names()).removeDuplicates(), 0);
    }

    void aWindowsFeaturesDoNotDependOnItsNeighbours()
    {
        std::mt19937 random(5);
        for (const Source &source : {imuSource("waist"), imuSource("waist", false, true), csiSource("room", 7)}) {
            const WindowFeatures features(source, 50, WindowFeatures::Scope::Library);
            for (const std::size_t rows : {16, 37, 100, 128}) {
                const std::size_t count = 9 + random() % 12;
                const std::size_t length = rows * source.width();
                std::vector<float> windows(count * length);
                for (std::size_t index = 0; float &value : windows)
                    value = std::normal_distribution(0.0F, std::pow(10.0F, float(index++ / length % 5) - 2))(random);
                std::vector<float> together(count * features.count());
                std::vector<float> alone(together.size());
                features.compute(windows, together);
                for (std::size_t window = 0; window < count; ++window)
                    features.compute(std::span(windows).subspan(window * length, length),
                                     std::span(alone).subspan(window * features.count(), features.count()));
                QCOMPARE(together, alone);
            }
        }
    }

    void theMedianIsTheMiddleSampleAtAnyLength()
    {
        std::mt19937 random(6);
        const WindowFeatures features(imuSource("waist", true, false), 50, WindowFeatures::Scope::Library);
        for (int rows = 9; rows < 300; rows += 2) {
            std::vector<float> order(rows);
            std::iota(order.begin(), order.end(), 0);
            std::ranges::shuffle(order, random);
            std::vector<float> window;
            for (const float value : order)
                window.insert(window.end(), {value, 0, 0});
            std::vector<float> values(features.count());
            features.measure(window, values);
            QCOMPARE(values.at(features.names().indexOf("acc_x median")), float(rows - 1) / 2);
            QCOMPARE(values.at(features.names().indexOf("acc_x interquartile_range")), float(rows - 1) / 2);
        }
    }

    void featuresOfADeadSensorAreFinite()
    {
        for (const Source &source : {imuSource("waist"), imuSource("waist", false, true), csiSource("room", 30)}) {
            const WindowFeatures features(source, 50, WindowFeatures::Scope::Library);
            std::vector<float> values(features.count());
            features.compute(std::vector<float>(std::size_t(128) * source.width()), values);
            QVERIFY(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
        }
    }
};
KS_TEST(ProcessingTest)

} // namespace
} // namespace ks::test

#include "processing_test.moc"
