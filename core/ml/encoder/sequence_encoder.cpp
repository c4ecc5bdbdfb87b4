#include "core/ml/encoder/sequence_encoder.h"

#include "core/ml/encoder/motion_features.h"
#include "core/ml/encoder/residual_block.h"

namespace ks {

SequenceEncoderImpl::SequenceEncoderImpl() : m_layers(register_module("layers", torch::nn::Sequential()))
{
    constexpr std::int64_t width = 64;
    // The product of the strides is samplesPerToken.
    appendConvLayer(m_layers, motionChannelCount, 24, 6, 2);
    appendConvLayer(m_layers, 24, 48, 4, 2);
    appendConvLayer(m_layers, 48, width, 5, 3);
    for (const std::int64_t dilation : {1, 2})
        m_layers->push_back(ResidualBlock(width, dilation));
    m_layers->push_back(createPointwiseLayer(width, embeddingWidth));
    m_layers->push_back(torch::nn::BatchNorm2d(embeddingWidth));
}

void SequenceEncoderImpl::prepareForInference()
{
    fuseResidualNetwork(m_layers);
}

torch::Tensor SequenceEncoderImpl::forward(const torch::Tensor &channels)
{
    return overTime(m_layers, channels.transpose(1, 2).contiguous());
}

} // namespace ks
