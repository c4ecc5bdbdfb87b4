#include "core/models/data/augment.h"

#include <Eigen/Geometry>

namespace ks {
namespace {

using Rows = Eigen::Map<Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;

void augmentImu(const Source &source, Rows rows, Random &random)
{
    constexpr double mountingRadians = 0.22;
    Eigen::Matrix3f mounting = Eigen::Matrix3f::Identity();
    for (int axis = 0; axis < 3; ++axis)
        mounting *= Eigen::AngleAxisf(float(random.normal(mountingRadians)), Eigen::Vector3f::Unit(axis)).matrix();

    // A watch on the other wrist sees the mirror image, in which rotation also changes its sense.
    const bool mirrored = source.mayBeMirrored() && random.chance(0.5);
    if (mirrored)
        mounting.col(0) *= -1;

    for (int first = 0; first < source.width(); first += 3) {
        const bool isAccelerometer = first == 0 && source.hasAccelerometer();
        const double unit = isAccelerometer ? standardGravity : 1;
        const auto gain =
            float(std::exp(random.normal(isAccelerometer ? 0.02 : 0.1)) * (mirrored && !isAccelerometer ? -1 : 1));
        const Eigen::Vector3f bias = Eigen::Vector3f::NullaryExpr([&] { return float(random.normal(0.01 * unit)); });
        const double noise = random.uniform(0, 0.004 * unit);
        for (auto row : rows.rowwise()) {
            const Eigen::Vector3f jitter =
                Eigen::Vector3f::NullaryExpr([&] { return float(noise * random.uniform(-1, 1)); });
            row.segment<3>(first) = gain * (mounting * row.segment<3>(first).transpose()) + bias + jitter;
        }
    }
}

void augmentCsi(Rows rows, Random &random)
{
    // A larger or a nearer body fades the link more deeply.
    const Eigen::RowVectorXf mean = rows.colwise().mean();
    rows = ((rows.rowwise() - mean) * float(std::exp(random.normal(0.25)))).rowwise() + mean;
    const double jitter = random.uniform(0, 0.015);
    for (auto row : rows.rowwise())
        row *= float(1 + random.normal(jitter + 1e-9));
    const double gain = random.normal(0.1);
    const double turns = random.uniform(2, 15);
    const double phase = random.uniform(0, 7);
    const double depth = random.normal(0.15);
    for (Eigen::Index column = 0; column < rows.cols(); ++column)
        rows.col(column) *=
            float(std::exp(gain + depth * std::sin(phase + turns * double(column) / double(rows.cols()))));
}

} // namespace

double randomTempo(StreamKind kind, Random &random)
{
    return std::exp(random.uniform(-1, 1) * (kind == StreamKind::Imu ? 0.17 : 0.35));
}

void augment(const Source &source, std::span<float> rows, Random &random)
{
    const Rows matrix(rows.data(), std::ssize(rows) / source.width(), source.width());
    if (source.kind == StreamKind::Imu)
        augmentImu(source, matrix, random);
    else
        augmentCsi(matrix, random);
}

} // namespace ks
