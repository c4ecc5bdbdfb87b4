#include "core/diary/calibration.h"

#include <Eigen/Core>
#include <QLocale>

namespace ks {
namespace {

using Points = Eigen::Array3Xd;

Eigen::ArrayXd distancesFromSphere(const Points &points)
{
    return (points.matrix().colwise().norm().array() - 1).abs().transpose();
}

/// One round of van Hees et al. (2014): each axis is regressed on the nearest points of the sphere.
void improve(Calibration &calibration, const Points &raw, Points &corrected)
{
    const Points nearest = corrected.matrix().colwise().normalized();
    // Points far from the sphere count less, so that a ride in a lift does not bend the fit.
    const Eigen::ArrayXd inverse = distancesFromSphere(corrected).max(0.01).inverse();
    const Eigen::ArrayXd weights = inverse / inverse.sum();
    for (int axis = 0; axis < 3; ++axis) {
        const Eigen::ArrayXd x = raw.row(axis).transpose();
        const Eigen::ArrayXd y = nearest.row(axis).transpose();
        const double meanX = (weights * x).sum();
        const double meanY = (weights * y).sum();
        const double gain = (weights * (x - meanX) * (y - meanY)).sum() / (weights * (x - meanX).square()).sum();
        calibration.gain.at(axis) = gain;
        calibration.offset.at(axis) = meanY - gain * meanX;
        corrected.row(axis) = raw.row(axis) * gain + calibration.offset.at(axis);
    }
}

} // namespace

Calibration Calibration::fit(const std::vector<std::array<double, 3>> &still)
{
    if (still.empty())
        return {};
    const Points raw = Points::Map(still.front().data(), 3, std::ssize(still));
    const double before = 1000 * distancesFromSphere(raw).mean();
    const Calibration none{.errorBefore = before, .errorAfter = before};
    if (still.size() < 50 || (raw.rowwise().maxCoeff() < 0.3).any() || (raw.rowwise().minCoeff() > -0.3).any())
        return none;

    Calibration fitted = none;
    Points corrected = raw;
    for (int round = 0; round < 1000; ++round) {
        improve(fitted, raw, corrected);
        const double error = 1000 * distancesFromSphere(corrected).mean();
        if (std::abs(std::exchange(fitted.errorAfter, error) - error) < 1e-4)
            break;
    }
    fitted.applied = fitted.errorAfter < std::min(10.0, before);
    return fitted.applied ? fitted : none;
}

QString Calibration::text() const
{
    const auto milli = [](double value) { return QLocale().toString(value, 'f', 1); };
    if (applied)
        return fill(Tr::tr("calibrated to gravity, from an error of %1 mg to %2 mg"), milli(errorBefore),
                    milli(errorAfter));
    return errorBefore > 0 ? fill(Tr::tr("not calibrated, with an error of %1 mg at rest"), milli(errorBefore))
                           : Tr::tr("not calibrated, since it was never at rest");
}

} // namespace ks
