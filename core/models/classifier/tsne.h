#pragma once

#include "core/base/progress.h"

#include <torch/types.h>

namespace ks {

/// Exact t-SNE with a perplexity of 30, from cosines [points, points] to places [points, 2] on the CPU.
torch::Tensor layOutByTsne(const torch::Tensor &cosines, const Progress &progress);

} // namespace ks
