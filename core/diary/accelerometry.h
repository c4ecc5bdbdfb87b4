#pragma once

#include "core/base/progress.h"
#include "core/diary/calibration.h"
#include "core/study/catalog.h"

namespace ks {

/// What a recording's first accelerometer says without any model.
struct Accelerometry
{
    static constexpr Micros epochLength = 5 * second;

    int stream = -1; ///< None has gravity if this is negative; then only `covered` is filled.
    Intervals covered;
    Intervals nonWear;
    Intervals clipped;
    Calibration calibration;
    /// For each epoch, the mean of max(0, magnitude - 1 g) in mg; NaN without samples.
    std::vector<float> enmo;
    /// Peaks of the magnitude. They are steps only while the person walks.
    std::vector<Micros> peaks;
};

/// From the study's cache, or else measured and cached.
Accelerometry accelerometryOf(const Study &study, const Recording &recording, const Progress &progress = {});

} // namespace ks
