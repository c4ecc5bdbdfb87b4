#pragma once

#include "core/signal/stream.h"

#include <torch/types.h>

namespace ks {

/// The fixed first step of both networks, from [batch, time, channels] to [batch, time, frontEndWidth()].
/// An IMU gives its values near unit scale, and their fast part compressed so that a tremor shows as well as a stride.
/// CSI gives the rise and fall of eight bands' log levels, and the flicker of their mean. That leaves out the room's
/// static pattern and the receiver's gain.
torch::Tensor frontEnd(const Source &source, double rate, const torch::Tensor &signal);
std::int64_t frontEndWidth(const Source &source);

} // namespace ks
