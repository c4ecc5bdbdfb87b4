// The heaviest loops of the features. Each is also compiled for AVX2, which the program chooses when it starts.
#pragma once

#include "core/signal/lanes.h"

#include <span>

namespace ks {

/// Sorts each lane of a series.
void sortLanes(float *series, Eigen::Index length);

/// Several lags at once keep their sums in registers.
constexpr Eigen::Index lagsAtOnce = 4;
using LagSums = Eigen::Array<float, laneCount, lagsAtOnce>;
/// The sums of the products of `count` columns with those that begin at `later`, and at each of the columns after it.
LagSums lagSums(const float *earlier, const float *later, Eigen::Index count);

/// Natural ones, in place.
void takeLogarithms(std::span<float> values);

} // namespace ks
