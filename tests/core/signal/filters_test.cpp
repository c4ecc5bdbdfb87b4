#include "core/signal/filters.h"
#include "tests/support/fixtures.h"

#include <numbers>
#include <random>

namespace ks::test {
namespace {

double wave(double hertz, double time)
{
    return std::sin(2 * std::numbers::pi * hertz * time);
}

/// Ten seconds at 100 Hz.
Samples sampled(const std::function<double(double)> &signal)
{
    Samples samples{.width = 1};
    for (Micros time = 0; time < 10 * second; time += second / 100)
        samples.append(time, std::array{float(signal(toSeconds(time)))});
    return samples;
}

class FiltersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theBandPassKeepsItsBandInTime()
    {
        Samples samples = sampled([](double time) { return 5 + wave(0.05, time) + wave(3, time) + wave(40, time); });
        bandPass(samples, 100, 0.7, 12);
        for (std::size_t row = 300; row < 700; ++row)
            VERIFY_NEAR(samples.values[row], wave(3, double(row) / 100), 0.02);
    }

    void hampelRemovesSpikesAndKeepsSteps()
    {
        const Samples clean = sampled([](double time) { return time < 5 ? 1 : 2; });
        Samples spiked = clean;
        spiked.values[100] = 50;
        spiked.values[700] = -9;
        removeOutliers(spiked);
        QCOMPARE(spiked.values, clean.values);
    }

    void theSpectrogramPeaksAtTheFrequency()
    {
        const Samples frames =
            spectrogram(sampled([](double time) { return wave(time < 5 ? 10 : 30, time); }), 100, 50);
        const auto peak = [&](std::size_t frame) {
            return 1 + std::ranges::max_element(frames.row(frame)) - frames.row(frame).begin();
        };
        QCOMPARE(peak(0), 10);
        QCOMPARE(peak(frames.size() - 1), 30);
        VERIFY_NEAR(frames.row(0)[9], -3, 0.1);
    }

    void cleanedPhaseDoesNotDependOnTheRadiosClocks()
    {
        const std::vector numbers{-8, -7, -6, -5, -4, -3, 3, 4, 5, 6, 7, 8};
        std::mt19937 random(3);
        std::uniform_real_distribution<float> any(-2, 2);
        Samples complex{.width = 24};
        for (int packet = 0; packet < 50; ++packet) {
            const float slope = any(random);
            const float offset = any(random);
            std::vector<float> parts;
            for (const int number : numbers) {
                const float angle = offset + slope * float(number) + 0.01F * float(number * number);
                parts.insert(parts.end(), {std::cos(angle), std::sin(angle)});
            }
            complex.append(packet, parts);
        }
        const Samples phases = cleanedPhase(complex, numbers);
        for (std::size_t index = 0; index < phases.values.size(); ++index)
            VERIFY_NEAR(phases.values[index], 0.01 * (numbers[index % 12] * numbers[index % 12] - 199 / 6.0), 1e-4);
    }

    void thePacketRateHoldsUpToTheEnds()
    {
        const Samples rates = packetRate(sampled([](double) { return 0; }).times, {0, 10 * second});
        for (const float rate : rates.values)
            VERIFY_NEAR(rate, 100, 0.01);
    }
};
KS_TEST(FiltersTest)

} // namespace
} // namespace ks::test

#include "filters_test.moc"
