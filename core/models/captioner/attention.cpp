#include "core/models/captioner/attention.h"

namespace ks {
namespace {

constexpr std::int64_t attentionHeads = 2;

torch::Tensor byHead(const torch::Tensor &tokens)
{
    return tokens.unflatten(2, {attentionHeads, -1}).transpose(1, 2);
}

} // namespace

torch::Tensor positionsFor(const torch::Tensor &tokens, std::int64_t first)
{
    // The longest clip, at the most tokens a second.
    constexpr std::int64_t mostPositions = 1200;
    static const torch::Tensor table = [] {
        constexpr double base = 1000;
        const torch::Tensor frequencies =
            torch::pow(base, -torch::arange(0, tokenWidth, 2, torch::kFloat32) / tokenWidth);
        const torch::Tensor angles = torch::outer(torch::arange(mostPositions, torch::kFloat32), frequencies);
        return torch::stack({angles.sin(), angles.cos()}, 2).flatten(1);
    }();
    return table.narrow(0, first, tokens.size(1)).to(tokens.device());
}

AttentionImpl::AttentionImpl()
    : m_query(register_module("query", torch::nn::Linear(tokenWidth, tokenWidth))),
      m_keyValue(register_module("key_value", torch::nn::Linear(tokenWidth, 2 * tokenWidth))),
      m_output(register_module("output", torch::nn::Linear(tokenWidth, tokenWidth))),
      m_norm(register_module("norm", tokenNorm()))
{
}

torch::Tensor AttentionImpl::project(const torch::Tensor &sources)
{
    return m_keyValue(sources).unflatten(2, {2, attentionHeads, -1}).permute({0, 2, 3, 1, 4});
}

torch::Tensor AttentionImpl::attend(const torch::Tensor &queries, const torch::Tensor &keysAndValues, bool causal)
{
    const torch::Tensor attended = torch::scaled_dot_product_attention(
        byHead(m_query(queries)), keysAndValues.select(1, 0), keysAndValues.select(1, 1), {}, 0, causal);
    return m_norm(queries + m_output(attended.transpose(1, 2).flatten(2)));
}

torch::Tensor AttentionImpl::weights(const torch::Tensor &queries, const torch::Tensor &keysAndValues)
{
    const torch::Tensor keys = keysAndValues.select(1, 0);
    return (byHead(m_query(queries)).matmul(keys.transpose(2, 3)) / std::sqrt(keys.size(3))).softmax(3).mean(1);
}

torch::nn::Sequential perceptron(std::int64_t outputs)
{
    namespace nn = torch::nn;
    return nn::Sequential(nn::Linear(tokenWidth, 2 * tokenWidth), nn::ReLU(nn::ReLUOptions(true)),
                          nn::Linear(2 * tokenWidth, outputs));
}

torch::nn::LayerNorm tokenNorm()
{
    return torch::nn::LayerNorm(torch::nn::LayerNormOptions({tokenWidth}));
}

TransformerLayerImpl::TransformerLayerImpl(bool causal)
    : m_causal(causal), m_attention(register_module("attention", Attention())),
      m_feedForward(register_module("feed_forward", perceptron())), m_norm(register_module("norm", tokenNorm()))
{
}

torch::Tensor TransformerLayerImpl::feedForward(const torch::Tensor &attended)
{
    return m_norm(attended + m_feedForward->forward(attended));
}

torch::Tensor TransformerLayerImpl::forward(const torch::Tensor &tokens)
{
    return feedForward(m_attention->attend(tokens, m_attention->project(tokens), m_causal));
}

torch::Tensor TransformerLayerImpl::extend(const torch::Tensor &token, torch::Tensor &cache)
{
    const torch::Tensor own = m_attention->project(token);
    cache = cache.defined() ? torch::cat({cache, own}, 3) : own;
    return feedForward(m_attention->attend(token, cache));
}

} // namespace ks
