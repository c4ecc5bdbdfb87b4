#pragma once

#include "core/models/captioner/attention.h"

namespace ks {

/// From the start token to the end token.
using Sentence = std::vector<std::int64_t>;

/// MobiDiary's text side: a causal Transformer whose tokens query the signal by cross-attention. `memory` is the
/// encoded signal, [batch, patches, tokenWidth].
class DecoderImpl : public torch::nn::Module
{
public:
    static constexpr std::int64_t longestCaption = 50;

    explicit DecoderImpl(std::int64_t words);

    /// The log-probability of each sentence's words, [batch, length - 1]; 0 past its end.
    torch::Tensor score(const torch::Tensor &memory, const std::vector<Sentence> &sentences);
    /// Where the decoder looks as it says each word, [batch, length - 1, patches].
    torch::Tensor attention(const torch::Tensor &memory, const std::vector<Sentence> &sentences);
    /// The likeliest sentence that a beam of this width finds for each clip; a width of 1 is greedy. Keys and values
    /// are computed once. `banned` has a truth value for each word.
    std::vector<Sentence> search(const torch::Tensor &memory, std::int64_t width, const torch::Tensor &banned);

private:
    torch::Tensor encodeText(const torch::Tensor &tokens);
    torch::Tensor nextWords(const torch::Tensor &text, const torch::Tensor &signal);

    torch::nn::Embedding m_words;
    TransformerLayer m_textEncoder;
    Attention m_crossAttention;
    torch::nn::Sequential m_output;
};
TORCH_MODULE(Decoder);

} // namespace ks
