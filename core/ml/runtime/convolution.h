#pragma once

#include <torch/nn.h>

namespace ks {

/// A convolution over time, as one of the layers of overTime().
class TimeConvolutionImpl : public torch::nn::Conv1dImpl
{
public:
    using Conv1dImpl::Conv1dImpl;

    torch::Tensor forward(const torch::Tensor &image);
};
TORCH_MODULE(TimeConvolution);

/// Appends a convolution, batch normalisation and ReLU. The output has 1/stride of the input's length.
void appendConvLayer(torch::nn::Sequential &layers, std::int64_t in, std::int64_t out, std::int64_t kernel,
                     std::int64_t stride);

/// Puts series [batch, time, channels] through the layers. These see an image of one row with its channels last, which
/// oneDNN and cuDNN take without reordering.
template <class Layers>
torch::Tensor overTime(Layers &layers, const torch::Tensor &series)
{
    return layers->forward(series.unsqueeze(1).permute({0, 3, 1, 2})).permute({0, 2, 3, 1}).squeeze(1);
}

} // namespace ks
