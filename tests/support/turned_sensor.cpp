#include "tests/support/turned_sensor.h"

#include "core/base/random.h"

#include <QString>

#include <array>
#include <numbers>

namespace ks::test {
namespace {

constexpr const char *sensorCsvHeader = "time,acc_x (g),acc_y (g),acc_z (g)\n";

QByteArray formatSensorRow(Micros time, double x, double y, double z)
{
    constexpr double startSeconds = 1'772'438'400;
    return QString::asprintf("%.2f,%.4f,%.4f,%.4f\n", startSeconds + toSeconds(time), x, y, z).toUtf8();
}

} // namespace

QByteArray createTurnedSensorCsv(Micros duration, Micros turnTime)
{
    // The backward lean in radians during each 30 s of a cycle. The even ones are walks.
    constexpr std::array leans{0.0, 0.0, 0.0, 0.6, 0.0, 1.6};
    Random random(1);
    QByteArray csv = sensorCsvHeader;
    for (Micros time = 0; time < duration; time += second / 25) {
        const std::size_t index = time / (30 * second) % leans.size();
        const double amplitude = index % 2 == 0 ? 1 : 0;
        const double phase = 2 * std::numbers::pi * 1.8 * toSeconds(time);
        const double noise = 0.006 + 0.014 * amplitude;
        const double up = std::cos(leans.at(index)) + amplitude * (0.25 * std::sin(phase) + 0.08 * std::sin(2 * phase) +
                                                                   0.04 * std::cos(3 * phase));
        const double forward =
            std::sin(leans.at(index)) + amplitude * (0.15 * std::cos(phase) + 0.05 * std::cos(2 * phase));
        const double lateral = amplitude * (0.08 * std::sin(phase / 2) + 0.06 * std::sin(1.5 * phase));
        const double sign = time < turnTime ? 1 : -1;
        const std::array errors{random.normal(noise), random.normal(noise), random.normal(noise)};
        csv += formatSensorRow(time, sign * up + errors[0], sign * lateral + errors[1], forward + errors[2]);
    }
    return csv;
}

QByteArray createStationaryCsv(Micros duration)
{
    Random random(1);
    QByteArray csv = sensorCsvHeader;
    for (Micros time = 0; time < duration; time += second / 25) {
        const double tilt = 0.03 * std::sin(toSeconds(time) / 2);
        csv += formatSensorRow(time, tilt + random.normal(0.005), 1 + random.normal(0.005), random.normal(0.005));
    }
    return csv;
}

} // namespace ks::test
