#include "core/models/captioner/patch_encoder.h"

#include "core/models/captioner/frames.h"
#include "core/models/encoders/front_end.h"
#include <set>

namespace ks {
namespace {

constexpr std::size_t convFfnDepth = 2;

torch::Tensor meanOverViews(const std::map<std::size_t, torch::Tensor> &tokens)
{
    torch::Tensor sum;
    for (const auto &[view, own] : tokens)
        sum = sum.defined() ? sum + own : own;
    return sum / std::ssize(tokens);
}

} // namespace

PatchEncoderImpl::PatchEncoderImpl(ModelInputs inputs, const std::set<EncoderPart> &without, double dropout)
    : m_inputs(std::move(inputs)), m_framesInToken(without.contains(EncoderPart::Patches) ? 1 : framesInPatch),
      m_dropout(dropout),
      m_placements(
          without.contains(EncoderPart::Placements)
              ? register_buffer("placements", torch::zeros({std::ssize(m_inputs.views), tokenWidth}))
              : register_parameter("placements", 0.02 * torch::randn({std::ssize(m_inputs.views), tokenWidth}))),
      m_attention(register_module("attention", TransformerLayer(false)))
{
    namespace nn = torch::nn;
    constexpr std::int64_t frameWidth = 40;
    constexpr std::int64_t patchesSeen = 9;
    const std::int64_t frameSamples = m_inputs.samplesIn(frameLength);
    for (const Source &view : m_inputs.views) {
        const std::string prefix = "view" + std::to_string(m_patchers.size());
        nn::Sequential patcher;
        if (without.contains(EncoderPart::Patches)) {
            patcher->push_back(
                TimeConvolution(nn::Conv1dOptions(frontEndWidth(view), tokenWidth, 1).stride(frameSamples)));
        } else {
            appendConvLayer(patcher, frontEndWidth(view), frameWidth, 3 * frameSamples, frameSamples);
            appendConvLayer(patcher, frameWidth, frameWidth, 5, 1);
            appendConvLayer(patcher, frameWidth, tokenWidth, framesInPatch + 4, framesInPatch);
        }
        m_patchers.emplace_back(register_module(prefix + "_patches", patcher));

        std::vector<DeviceBlock> &blocks = m_blocks.emplace_back();
        for (std::size_t depth = 0; depth < convFfnDepth && !without.contains(EncoderPart::ConvFfn); ++depth) {
            const std::string name = prefix + "_block" + std::to_string(depth);
            const auto depthwise =
                nn::Conv1dOptions(tokenWidth, tokenWidth, patchesSeen).padding(patchesSeen / 2).groups(tokenWidth);
            blocks.push_back({register_module(name + "_time", TimeConvolution(depthwise)),
                              register_module(name + "_norm", tokenNorm()),
                              register_module(name + "_within", perceptron()),
                              register_module(name + "_across", nn::Linear(tokenWidth, tokenWidth))});
        }
    }
}

torch::Tensor PatchEncoderImpl::forward(const ClipBatch &clips)
{
    const auto dropped = [this](const torch::Tensor &values) {
        return torch::dropout(values, m_dropout, is_training());
    };
    std::map<std::size_t, torch::Tensor> tokens;
    for (std::size_t view = 0; view < clips.size(); ++view) {
        if (!clips[view].defined())
            continue;
        const torch::Tensor signal =
            frontEnd(m_inputs.views[view], m_inputs.rate, clips[view].to(m_placements.device()));
        tokens[view] = dropped(overTime(m_patchers[view], signal)) + m_placements[std::int64_t(view)];
    }
    for (std::size_t depth = 0; depth < m_blocks.front().size(); ++depth) {
        for (auto &[view, own] : tokens) {
            DeviceBlock &block = m_blocks[view][depth];
            own = own + dropped(block.withinDevice->forward(block.norm(overTime(block.overTime, own))));
        }
        if (tokens.size() == 1)
            continue;
        const torch::Tensor shared = meanOverViews(tokens);
        for (auto &[view, own] : tokens)
            own = own + m_blocks[view][depth].acrossDevices(shared - own);
    }
    const torch::Tensor merged = meanOverViews(tokens);
    return m_attention(merged + positionsFor(merged));
}

} // namespace ks
