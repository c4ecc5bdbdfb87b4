#pragma once

#include <torch/torch.h>

namespace ks {

/// The width of every token, of signal or of text.
constexpr std::int64_t tokenWidth = 80;

/// Sinusoidal positions with base 1000 for tokens [batch, length, tokenWidth], to be added to them.
torch::Tensor positionsFor(const torch::Tensor &tokens, std::int64_t first = 0);

/// Multi-head attention, added to its queries and normalised.
class AttentionImpl : public torch::nn::Module
{
public:
    AttentionImpl();

    /// The keys and values of tokens, as [batch, 2, heads, length, width], for any number of later queries.
    torch::Tensor project(const torch::Tensor &sources);
    torch::Tensor attend(const torch::Tensor &queries, const torch::Tensor &keysAndValues, bool causal = false);
    /// How each query spreads over the sources, averaged over the heads.
    torch::Tensor weights(const torch::Tensor &queries, const torch::Tensor &keysAndValues);

private:
    torch::nn::Linear m_query;
    torch::nn::Linear m_keyValue;
    torch::nn::Linear m_output;
    torch::nn::LayerNorm m_norm;
};
TORCH_MODULE(Attention);

/// Two linear layers with a ReLU between, twice as wide inside.
torch::nn::Sequential perceptron(std::int64_t outputs = tokenWidth);
torch::nn::LayerNorm tokenNorm();

/// Self-attention, then a feed-forward network, each with a residual connection and layer normalisation.
class TransformerLayerImpl : public torch::nn::Module
{
public:
    explicit TransformerLayerImpl(bool causal);

    torch::Tensor forward(const torch::Tensor &tokens);
    /// One more token of each row, after those whose keys and values are in `cache`, which gains its own.
    torch::Tensor extend(const torch::Tensor &token, torch::Tensor &cache);

private:
    torch::Tensor feedForward(const torch::Tensor &attended);

    bool m_causal;
    Attention m_attention;
    torch::nn::Sequential m_feedForward;
    torch::nn::LayerNorm m_norm;
};
TORCH_MODULE(TransformerLayer);

} // namespace ks
