#pragma once

#include "core/base/random.h"
#include "core/signal/stream.h"

namespace ks {

/// A pace for a training example, around 1.
double randomTempo(StreamKind kind, Random &random);

/// Makes rows of a source look like another person's: for an IMU another mounting, vigour, bias and noise; for CSI
/// another depth of fading, and other gains across the band.
void augment(const Source &source, std::span<float> rows, Random &random);

} // namespace ks
