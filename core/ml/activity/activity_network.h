#pragma once

#include "core/ml/encoder/sequence_encoder.h"
#include "core/ml/runtime/convolution.h"

namespace ks {

/// The orientation of the body at each token. Every tensor has the shape [batch, 3, tokens], or 1 in place of tokens.
struct BodyFrame
{
    torch::Tensor gravity;     ///< In the sensor's frame, like the axes.
    torch::Tensor uprightAxis; ///< A unit vector, or zero where it is unknown.
    torch::Tensor forwardAxis; ///< Likewise; it is unknown wherever the upright axis is.

    /// Returns the direction of gravity along the upright, forward and lateral axes, [batch, 3, tokens].
    torch::Tensor projectGravity() const;
};

/// The sequence encoder with the two heads of the built-in model.
class ActivityNetworkImpl : public torch::nn::Module
{
public:
    /// The number of tokens on each side whose embeddings can affect a result of classify().
    static constexpr std::int64_t contextTokens = 32;

    ActivityNetworkImpl();

    SequenceEncoder &encoder() { return m_encoder; }
    /// See SequenceEncoderImpl::prepareForInference().
    void prepareForInference();

    /// Returns the logits that need no axis, from `embeddings` [batch, tokens, width]: those of the classes
    /// [batch, tokens, builtinClassCount], and those of the body regions [batch, tokens, bodyRegionCount].
    std::pair<torch::Tensor, torch::Tensor> classifyUnaligned(const torch::Tensor &embeddings);
    /// Returns the logits of the classes, [batch, tokens, builtinClassCount]. `regions` [batch] holds BodyRegion
    /// values.
    torch::Tensor classify(const torch::Tensor &embeddings, const BodyFrame &frame, const torch::Tensor &regions);

private:
    SequenceEncoder m_encoder;
    TimeConvolution m_unalignedHead;
    TimeConvolution m_inputProjection;
    torch::nn::Embedding m_regionEmbedding;
    torch::nn::Sequential m_contextLayers;
};
TORCH_MODULE(ActivityNetwork);

} // namespace ks
