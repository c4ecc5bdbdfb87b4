#include "core/ml/activity/activity_network.h"

#include "core/labels/builtin_activity.h"
#include "core/ml/encoder/residual_block.h"
#include "core/ml/encoder/series_ops.h"
#include "core/signal/placement.h"

namespace ks {
namespace {

constexpr std::int64_t contextWidth = 48;
constexpr std::int64_t postureFeatureCount = 13;

/// Returns [batch, postureFeatureCount, tokens]. Left and right give the same values.
torch::Tensor computePostureFeatures(const BodyFrame &frame)
{
    const torch::Tensor direction = normalizeVectors(frame.gravity);
    const torch::Tensor projection = frame.projectGravity();
    const torch::Tensor upright = projection.narrow(1, 0, 1);
    const torch::Tensor forward = projection.narrow(1, 1, 1);
    const torch::Tensor lateral = projection.narrow(1, 2, 1).abs();
    const torch::Tensor hasUpright = computeDotProduct(frame.uprightAxis, frame.uprightAxis).expand_as(upright);
    const torch::Tensor hasForward = computeDotProduct(frame.forwardAxis, frame.forwardAxis).expand_as(upright);
    const torch::Tensor tilt = (hasUpright - upright.square()).clamp_min(0).sqrt();
    // The hyperbolic tangents resolve the few degrees that separate sitting from standing at the trunk.
    std::vector features{upright,           forward,    lateral,   tilt, (5 * forward).tanh(), (5 * lateral).tanh(),
                         (5 * tilt).tanh(), hasUpright, hasForward};
    for (const std::int64_t delay : {1, -1, 6, -6}) {
        const torch::Tensor change = direction - delaySeries(direction, delay);
        features.push_back((4 * computeDotProduct(change, change).sqrt()).tanh());
    }
    return torch::cat(features, 1);
}

} // namespace

torch::Tensor BodyFrame::projectGravity() const
{
    const torch::Tensor direction = normalizeVectors(gravity);
    return torch::cat({computeDotProduct(direction, uprightAxis), computeDotProduct(direction, forwardAxis),
                       computeDotProduct(direction, torch::cross(uprightAxis, forwardAxis, 1))},
                      1);
}

ActivityNetworkImpl::ActivityNetworkImpl()
    : m_encoder(register_module("encoder", SequenceEncoder())),
      m_unalignedHead(register_module("unaligned_head", createPointwiseLayer(SequenceEncoderImpl::embeddingWidth,
                                                                             builtinClassCount + bodyRegionCount))),
      m_inputProjection(register_module(
          "input_projection",
          createPointwiseLayer(SequenceEncoderImpl::embeddingWidth + postureFeatureCount, contextWidth))),
      m_regionEmbedding(register_module("region_embedding", torch::nn::Embedding(bodyRegionCount, contextWidth))),
      m_contextLayers(register_module("context", torch::nn::Sequential()))
{
    m_contextLayers->push_back(torch::nn::ReLU());
    m_contextLayers->push_back(createPointwiseLayer(contextWidth, contextWidth));
    for (const std::int64_t dilation : {1, 3, 9})
        m_contextLayers->push_back(ResidualBlock(contextWidth, dilation));
    m_contextLayers->push_back(torch::nn::BatchNorm2d(contextWidth));
    m_contextLayers->push_back(torch::nn::ReLU());
    m_contextLayers->push_back(createPointwiseLayer(contextWidth, builtinClassCount));
}

void ActivityNetworkImpl::prepareForInference()
{
    eval();
    m_encoder->prepareForInference();
    fuseResidualNetwork(m_contextLayers);
}

std::pair<torch::Tensor, torch::Tensor> ActivityNetworkImpl::classifyUnaligned(const torch::Tensor &embeddings)
{
    const torch::Tensor logits = overTime(m_unalignedHead, embeddings);
    return {logits.slice(2, 0, builtinClassCount), logits.slice(2, builtinClassCount)};
}

torch::Tensor ActivityNetworkImpl::classify(const torch::Tensor &embeddings, const BodyFrame &frame,
                                            const torch::Tensor &regions)
{
    const torch::Tensor inputs = torch::cat({embeddings, computePostureFeatures(frame).transpose(1, 2)}, 2);
    return overTime(m_contextLayers, overTime(m_inputProjection, inputs) + m_regionEmbedding(regions).unsqueeze(1));
}

} // namespace ks
