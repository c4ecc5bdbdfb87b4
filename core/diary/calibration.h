#pragma once

#include "core/base/json.h"

#include <array>

namespace ks {

/// Corrects an accelerometer so that it reads 1 g at rest in every orientation.
struct Calibration
{
    bool applied = false;
    std::array<double, 3> offset{}; ///< In g, added after the gain.
    std::array<double, 3> gain{1, 1, 1};
    /// The mean distance of the still windows from 1 g, in mg; 0 without any.
    double errorBefore = 0;
    double errorAfter = 0;
    KS_JSON_FIELDS(Calibration, applied, offset, gain, errorBefore, errorAfter)

    /// From the means of still windows, in g. It needs fifty that reach 0.3 g both ways on each axis, and is applied
    /// only if it leaves less than 10 mg.
    static Calibration fit(const std::vector<std::array<double, 3>> &still);

    QString text() const;
};

} // namespace ks
