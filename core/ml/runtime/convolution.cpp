#include "core/ml/runtime/convolution.h"

namespace ks {

torch::Tensor TimeConvolutionImpl::forward(const torch::Tensor &image)
{
    const std::int64_t padding = std::get<torch::ExpandingArray<1>>(options.padding())->front();
    return torch::conv2d(image, weight.unsqueeze(2), bias, {1, options.stride()->front()}, at::IntArrayRef{0, padding},
                         at::IntArrayRef{1, options.dilation()->front()}, options.groups());
}

void appendConvLayer(torch::nn::Sequential &layers, std::int64_t in, std::int64_t out, std::int64_t kernel,
                     std::int64_t stride)
{
    namespace nn = torch::nn;
    layers->push_back(TimeConvolution(
        nn::Conv1dOptions(in, out, kernel).stride(stride).padding((kernel - stride + 1) / 2).bias(false)));
    layers->push_back(nn::BatchNorm2d(out));
    layers->push_back(nn::ReLU(nn::ReLUOptions(true)));
}

} // namespace ks
