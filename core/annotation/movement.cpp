#include "core/annotation/movement.h"

#include "core/base/error.h"

#include <Eigen/Core>

namespace ks {
namespace {

/// The log-likelihood of a part of each channel under its own mean and variance, from running sums.
double fitOf(const Eigen::ArrayXXd &sums, const Eigen::ArrayXXd &squares, Eigen::Index from, Eigen::Index to,
             const Eigen::ArrayXd &floor)
{
    const auto count = double(to - from);
    const Eigen::ArrayXd mean = (sums.col(to) - sums.col(from)) / count;
    return -count / 2 * (((squares.col(to) - squares.col(from)) / count - mean.square()).max(0) + floor).log().mean();
}

} // namespace

std::optional<Micros> changePointNear(SignalReader &reader, Micros time, Micros reach)
{
    // Each candidate is judged by the second on either side of it.
    reach = std::min(reach, 30 * second);
    const Stream &stream = reader.recording().streams.front();
    const auto side = Eigen::Index(std::max(8.0, stream.rate));
    const Micros margin = reach + (side + 1) * stream.period();
    const Samples samples = reader.read(0, {time - margin, time + margin});
    const auto count = Eigen::Index(samples.size());
    const Eigen::Index width = std::min(samples.width, 32);
    if (count < 2 * side)
        return {};
    const Eigen::ArrayXXd values =
        Eigen::ArrayXXf::Map(samples.values.data(), samples.width, count).topRows(width).cast<double>();
    Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(width, count + 1);
    Eigen::ArrayXXd squares = sums;
    for (Eigen::Index index = 0; index < count; ++index) {
        sums.col(index + 1) = sums.col(index) + values.col(index);
        squares.col(index + 1) = squares.col(index) + values.col(index).square();
    }
    // Changes as small as a sensor's noise or a slow drift do not count.
    const Eigen::ArrayXd floor = stream.source.kind == StreamKind::Imu
                                     ? Eigen::ArrayXd(Eigen::ArrayXd::Constant(width, 0.01))
                                     : Eigen::ArrayXd(1e-4 * squares.col(count) / double(count) + 1e-12);
    double best = 0.25 * double(side);
    std::optional<Micros> found;
    for (Eigen::Index at = side; at + side <= count; ++at) {
        const auto gainOver = [&](Eigen::Index reached) {
            return fitOf(sums, squares, at - reached, at, floor) + fitOf(sums, squares, at, at + reached, floor) -
                   fitOf(sums, squares, at - reached, at + reached, floor);
        };
        // The shorter look places the edge of a burst that fits wholly into the longer one.
        const double gain = gainOver(side) + gainOver(side / 4);
        if (gain > best && std::abs(samples.times[at] - time) <= reach) {
            best = gain;
            found = samples.times[at];
        }
    }
    return found;
}

std::vector<float> movementOf(SignalReader &reader, int stream, Interval range)
{
    const Samples samples = reader.read(stream, range);
    const int width = reader.recording().streams[stream].source.kind == StreamKind::Imu ? 3 : samples.width;
    const Micros longest = reader.recording().streams[stream].gapThreshold();
    std::vector<float> movement(range.length() / movementStep + 1, NAN);
    for (std::size_t row = 1; row < samples.size(); ++row) {
        if (samples.times[row] - samples.times[row - 1] > longest)
            continue;
        const float change = (Eigen::VectorXf::Map(samples.row(row).data(), width) -
                              Eigen::VectorXf::Map(samples.row(row - 1).data(), width))
                                 .norm();
        const auto stepOf = [&](std::size_t index) {
            return std::clamp<Micros>((samples.times[index] - range.start) / movementStep, 0, std::ssize(movement) - 1);
        };
        for (Micros step = std::min(stepOf(row - 1) + 1, stepOf(row)); step <= stepOf(row); ++step)
            movement[step] = std::fmax(movement[step], change);
    }
    return movement;
}

std::pair<Micros, Micros> proposeAnchor(SignalReader &reader, int stream, Interval range,
                                        std::span<const float> movement, const Alignment &present)
{
    constexpr double leastCorrelation = 0.4;
    const auto shift = bestShift(movementOf(reader, stream, range), movement, int(10 * second / movementStep));
    if (!shift || shift->second < leastCorrelation)
        throw Error(Tr::tr(
            "No movement here is clear in both. Select a stretch with a shake or a jump, and some rest around it."));
    return {present.toOwn(range.centre()), range.centre() + shift->first * movementStep};
}

} // namespace ks
