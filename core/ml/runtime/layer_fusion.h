#pragma once

#include <torch/nn.h>

namespace ks {

/// Returns layers for inference that compute what `layers` do in evaluation mode. Each TimeConvolution absorbs the
/// batch normalization and the ReLU that follow it, and on the CPU runs as one oneDNN kernel. The weights are copied,
/// on their present device.
torch::nn::Sequential fuseLayers(const torch::nn::Sequential &layers);

} // namespace ks
