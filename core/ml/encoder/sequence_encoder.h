#pragma once

#include <torch/nn.h>

namespace ks {

/// Turns MotionFeatures::channels into one embedding for each token. The embeddings do not depend on the sensor's
/// orientation or on the placement that the user names, so a recording is encoded once.
class SequenceEncoderImpl : public torch::nn::Module
{
public:
    static constexpr std::int64_t embeddingWidth = 32;
    /// The number of tokens on each side that can affect an embedding, the features' filters included.
    static constexpr std::int64_t contextTokens = 16;

    SequenceEncoderImpl();

    /// Maps [batch, motionChannelCount, samples] to [batch, tokens, embeddingWidth].
    torch::Tensor forward(const torch::Tensor &channels);
    /// Fuses the layers for speed. Call it last: the encoder can then be neither trained nor moved to another device.
    void prepareForInference();

private:
    torch::nn::Sequential m_layers;
};
TORCH_MODULE(SequenceEncoder);

} // namespace ks
