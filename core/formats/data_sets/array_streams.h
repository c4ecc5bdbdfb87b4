#pragma once

#include "core/study/signal_writer.h"

namespace ks {

/// Adds some columns of evenly timed rows as a stream, unless they have no whole row. Rows with a NaN are gaps.
/// `scales` has a factor for each three channels, or none.
void addArrayStream(SignalWriter &writer, const Stream &stream, std::span<const double> rows, std::size_t rowWidth,
                    std::size_t firstColumn, std::span<const double> scales = {});

} // namespace ks
