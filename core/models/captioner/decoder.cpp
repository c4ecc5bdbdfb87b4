#include "core/models/captioner/decoder.h"

#include "core/models/captioner/vocabulary.h"

namespace ks {
namespace {

torch::Tensor padded(const std::vector<Sentence> &sentences, torch::Device device)
{
    const auto length = std::ssize(*std::ranges::max_element(sentences, {}, std::ranges::size));
    const torch::Tensor tokens = torch::full({std::ssize(sentences), length}, Vocabulary::padding);
    for (std::int64_t row = 0; row < std::ssize(sentences); ++row)
        std::ranges::copy(sentences[row], tokens.data_ptr<std::int64_t>() + row * length);
    return tokens.to(device);
}

} // namespace

DecoderImpl::DecoderImpl(std::int64_t words)
    : m_words(register_module("words", torch::nn::Embedding(words, tokenWidth))),
      m_textEncoder(register_module("text_encoder", TransformerLayer(true))),
      m_crossAttention(register_module("cross_attention", Attention())),
      m_output(register_module("output", perceptron(words)))
{
}

torch::Tensor DecoderImpl::encodeText(const torch::Tensor &tokens)
{
    const torch::Tensor text = m_words(tokens.slice(1, 0, -1));
    return m_textEncoder(text + positionsFor(text));
}

torch::Tensor DecoderImpl::nextWords(const torch::Tensor &text, const torch::Tensor &signal)
{
    return m_output->forward(m_crossAttention->attend(text, signal)).log_softmax(2, torch::kFloat32);
}

torch::Tensor DecoderImpl::score(const torch::Tensor &memory, const std::vector<Sentence> &sentences)
{
    const torch::Tensor tokens = padded(sentences, memory.device());
    const torch::Tensor targets = tokens.slice(1, 1);
    return nextWords(encodeText(tokens), m_crossAttention->project(memory)).gather(2, targets.unsqueeze(2)).squeeze(2) *
           (targets != Vocabulary::padding);
}

torch::Tensor DecoderImpl::attention(const torch::Tensor &memory, const std::vector<Sentence> &sentences)
{
    return m_crossAttention->weights(encodeText(padded(sentences, memory.device())), m_crossAttention->project(memory));
}

std::vector<Sentence> DecoderImpl::search(const torch::Tensor &memory, std::int64_t width, const torch::Tensor &banned)
{
    constexpr double never = -1e9;
    const std::int64_t clips = memory.size(0);
    const std::int64_t words = banned.size(0);
    const torch::Tensor signal = m_crossAttention->project(memory);
    const torch::Tensor penalty = banned.to(memory.options()) * never;
    // A finished sentence can only repeat its end, at no cost.
    const torch::Tensor afterEnd = torch::full({words}, never, memory.options());
    afterEnd[Vocabulary::end].zero_();

    // A row for each beam of each clip. At first all of a clip's are the same, so only one counts.
    torch::Tensor tokens = torch::full({clips * width, 1}, Vocabulary::start, memory.options().dtype(torch::kInt64));
    const torch::Tensor firstRows = torch::arange(0, clips * width, width, tokens.options()).unsqueeze(1);
    torch::Tensor scores = torch::full({clips, width}, never, memory.options());
    scores.select(1, 0).zero_();
    torch::Tensor cache;
    while (tokens.size(1) <= longestCaption) {
        const torch::Tensor last = tokens.slice(1, -1);
        const torch::Tensor ended = (last == Vocabulary::end).view({clips, width, 1});
        // Scores only fall, so a leader that has ended cannot be overtaken.
        if (ended.select(1, 0).all().item<bool>())
            break;
        const torch::Tensor word = m_words(last);
        const torch::Tensor text = m_textEncoder->extend(word + positionsFor(word, tokens.size(1) - 1), cache);
        // A clip's beams are so many queries of one signal.
        const torch::Tensor next =
            torch::where(ended, afterEnd, nextWords(text.view({clips, width, -1}), signal) + penalty);
        torch::Tensor best;
        std::tie(scores, best) = (scores.unsqueeze(2) + next).flatten(1).topk(width);
        if (width > 1) {
            const torch::Tensor parents = (firstRows + best.div(words, "floor")).flatten();
            tokens = tokens.index_select(0, parents);
            cache = cache.index_select(0, parents);
        }
        tokens = torch::cat({tokens, best.remainder(words).view({-1, 1})}, 1);
    }
    tokens = tokens.cpu();
    std::vector<Sentence> sentences;
    for (std::int64_t clip = 0; clip < clips; ++clip) {
        const std::span row(tokens[clip * width].data_ptr<std::int64_t>(), tokens.size(1));
        sentences.emplace_back(row.begin(), std::ranges::find(row, Vocabulary::end)).push_back(Vocabulary::end);
    }
    return sentences;
}

} // namespace ks
