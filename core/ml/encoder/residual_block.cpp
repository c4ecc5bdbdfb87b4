#include "core/ml/encoder/residual_block.h"

#include "core/ml/runtime/layer_fusion.h"

namespace ks {

ResidualBlockImpl::ResidualBlockImpl(std::int64_t width, std::int64_t dilation)
{
    namespace nn = torch::nn;
    m_layers = register_module(
        "layers",
        nn::Sequential(
            TimeConvolution(
                nn::Conv1dOptions(width, width, 5).padding(2 * dilation).dilation(dilation).groups(width).bias(false)),
            nn::BatchNorm2d(width), createPointwiseLayer(width, 2 * width), nn::ReLU(nn::ReLUOptions(true)),
            createPointwiseLayer(2 * width, width), nn::Dropout2d(0.05)));
}

torch::Tensor ResidualBlockImpl::forward(const torch::Tensor &image)
{
    const torch::Tensor update = m_layers->forward(image);
    return is_training() ? update + image : update.add_(image);
}

void fuseResidualNetwork(torch::nn::Sequential &layers)
{
    for (const auto &layer : layers->children()) {
        if (auto *block = layer->as<ResidualBlock>())
            block->layers() = fuseLayers(block->layers());
    }
    layers = fuseLayers(layers);
}

} // namespace ks
