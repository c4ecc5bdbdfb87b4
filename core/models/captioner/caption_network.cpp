#include "core/models/captioner/caption_network.h"

#include "core/models/captioner/frames.h"
#include <set>

namespace ks {

CaptionNetworkImpl::CaptionNetworkImpl(const ModelInputs &inputs, const std::set<EncoderPart> &without,
                                       std::int64_t words, std::int64_t states)
    : m_encoder(register_module("encoder", PatchEncoder(inputs, without, states > 0 ? 0.1 : 0))),
      m_decoder(register_module("decoder", Decoder(words)))
{
    if (states > 0) {
        m_head = register_module("head", torch::nn::Linear(tokenWidth, m_encoder->framesInToken() * states));
        m_grounding = register_module("grounding", torch::nn::Linear(2 * states, tokenWidth));
    }
}

CaptionNetworkImpl::Encoded CaptionNetworkImpl::encode(const ClipBatch &clips)
{
    const torch::Tensor patches = m_encoder(clips);
    if (!m_head)
        return {patches, {}};
    const torch::Tensor frames =
        m_head(patches).unflatten(2, {m_encoder->framesInToken(), -1}).log_softmax(3, torch::kFloat32);

    // Each patch shows its activity and the one two seconds before, so the decoder can look up "what follows sitting".
    const std::int64_t lookBack = 2 * second / frameLength / m_encoder->framesInToken();
    const torch::Tensor activities = frames.detach().exp().mean(2);
    const torch::Tensor earlier =
        torch::constant_pad_nd(activities, {0, 0, lookBack, 0}).narrow(1, 0, activities.size(1));
    constexpr double emphasis = 4;
    return {patches + positionsFor(patches) + emphasis * m_grounding(torch::cat({activities, earlier}, 2)),
            frames.flatten(1, 2)};
}

} // namespace ks
