#pragma once

#include "core/jobs/job_description.h"
#include "core/ml/runtime/convolution.h"
#include "core/models/captioner/attention.h"
#include "core/models/data/inputs.h"

namespace ks {

/// Clips of one length with the same views: by view, [batch, time, channels] or undefined.
using ClipBatch = std::vector<torch::Tensor>;

/// MobiDiary's sensor encoder: overlapping patches, positions, an embedding for each placement or link, Conv-FFN blocks
/// and self-attention. It takes any subset of its views, and clips of any whole number of patches.
class PatchEncoderImpl : public torch::nn::Module
{
public:
    /// Without patches, a token is one sample in every frame.
    PatchEncoderImpl(ModelInputs inputs, const std::set<EncoderPart> &without, double dropout);

    std::int64_t framesInToken() const { return m_framesInToken; }

    /// [batch, patches, tokenWidth]
    torch::Tensor forward(const ClipBatch &clips);

private:
    /// One view's share of a Conv-FFN block.
    struct DeviceBlock
    {
        TimeConvolution overTime;
        torch::nn::LayerNorm norm;
        torch::nn::Sequential withinDevice;
        torch::nn::Linear acrossDevices;
    };

    ModelInputs m_inputs;
    std::int64_t m_framesInToken;
    double m_dropout;
    std::vector<torch::nn::Sequential> m_patchers;
    std::vector<std::vector<DeviceBlock>> m_blocks; ///< By view, then by depth.
    torch::Tensor m_placements;                     ///< Zeros, and no parameter, in the ablation.
    TransformerLayer m_attention;
};
TORCH_MODULE(PatchEncoder);

} // namespace ks
