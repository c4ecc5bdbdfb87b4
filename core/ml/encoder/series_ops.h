#pragma once

#include <torch/types.h>

namespace ks {

// Every tensor here has the shape [batch, channels, time].

/// Returns the centered mean over `width` steps, which must be odd. The first and last values are replicated.
torch::Tensor computeMovingAverage(const torch::Tensor &series, std::int64_t width);
/// Returns `series` delayed by `steps`, or advanced if that is negative. The first or last value is replicated.
torch::Tensor delaySeries(const torch::Tensor &series, std::int64_t steps);
/// Returns the mean of each block of `width` steps. The length of `series` must be a multiple of `width`.
torch::Tensor computeBlockMeans(const torch::Tensor &series, std::int64_t width);

/// Returns the dot product of vectors of three channels, with the shape [batch, 1, time].
torch::Tensor computeDotProduct(const torch::Tensor &left, const torch::Tensor &right);

/// Returns `vectors` / sqrt(squared length + `epsilon`), so that a zero vector stays zero.
inline torch::Tensor normalizeVectors(const torch::Tensor &vectors, double epsilon = 1e-6)
{
    return vectors * (computeDotProduct(vectors, vectors) + epsilon).rsqrt();
}

} // namespace ks
