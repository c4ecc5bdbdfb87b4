#pragma once

#include <torch/types.h>

namespace ks {

/// torch::linear without gradients. On the CPU it goes through oneDNN, since LibTorch's own choice, MKL, uses half the
/// vector width of processors other than Intel's.
torch::Tensor quickLinear(const torch::Tensor &input, const torch::Tensor &weight,
                          const std::optional<torch::Tensor> &bias = {});

/// A weight for quickLinear() alone, laid out once instead of at each call.
torch::Tensor packedWeight(const torch::Tensor &weight);

} // namespace ks
