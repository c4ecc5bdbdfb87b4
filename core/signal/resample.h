#pragma once

#include "core/signal/stream.h"

namespace ks {

/// Evenly spaced instants.
struct Grid
{
    Micros start = 0;
    double rate = 0;
    std::int64_t count = 0;
};

/// Adds the chosen channels of `samples` at each instant of the grid to `out`, a row an instant. Interpolates
/// linearly; where the source is faster than the grid, averages it under a triangle two steps wide against aliasing.
/// Beyond the first and last sample their values hold. A channel of -1 adds nothing. Callers keep the grid out of gaps.
void addResampled(const Samples &samples, double sourceRate, std::span<const int> channels, const Grid &grid,
                  std::span<float> out);

} // namespace ks
