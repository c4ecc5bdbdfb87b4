#pragma once

#include "core/models/captioner/decoder.h"
#include "core/models/captioner/patch_encoder.h"

namespace ks {

/// The sensor encoder, the activity head and the decoder.
class CaptionNetworkImpl : public torch::nn::Module
{
public:
    struct Encoded
    {
        torch::Tensor memory; ///< [batch, patches, tokenWidth]: what the decoder attends to.
        torch::Tensor frames; ///< [batch, frames, states]: the head's log-probabilities. State 0 is no activity.
    };

    /// With `states` 0 there is no head, as in the paper; otherwise the decoder also sees what the head says.
    CaptionNetworkImpl(const ModelInputs &inputs, const std::set<EncoderPart> &without, std::int64_t words,
                       std::int64_t states);

    Encoded encode(const ClipBatch &clips);
    Decoder &decoder() { return m_decoder; }

private:
    PatchEncoder m_encoder;
    torch::nn::Linear m_head{nullptr};
    torch::nn::Linear m_grounding{nullptr};
    Decoder m_decoder;
};
TORCH_MODULE(CaptionNetwork);

} // namespace ks
