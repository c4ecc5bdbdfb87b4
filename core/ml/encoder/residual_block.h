#pragma once

#include "core/ml/runtime/convolution.h"

namespace ks {

/// Adds to its input a dilated depthwise convolution over five steps, followed by a two-layer perceptron. It is a layer
/// for overTime().
class ResidualBlockImpl : public torch::nn::Module
{
public:
    ResidualBlockImpl(std::int64_t width, std::int64_t dilation);

    torch::Tensor forward(const torch::Tensor &image);
    torch::nn::Sequential &layers() { return m_layers; }

private:
    torch::nn::Sequential m_layers;
};
TORCH_MODULE(ResidualBlock);

/// Applies fuseLayers() to `layers` and to the residual blocks among them. They can no longer be trained.
void fuseResidualNetwork(torch::nn::Sequential &layers);

/// Returns a linear layer that overTime() applies at each step.
inline TimeConvolution createPointwiseLayer(std::int64_t inputWidth, std::int64_t outputWidth)
{
    return TimeConvolution(torch::nn::Conv1dOptions(inputWidth, outputWidth, 1));
}

} // namespace ks
