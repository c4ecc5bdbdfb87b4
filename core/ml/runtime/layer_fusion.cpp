#include "core/ml/runtime/layer_fusion.h"

#include "core/ml/runtime/convolution.h"
#include "core/ml/runtime/onednn.h"

namespace ks {
namespace {

class FusedConvolution : public torch::nn::Module
{
public:
    explicit FusedConvolution(const TimeConvolutionImpl &source)
        : m_weight(source.weight.unsqueeze(2).contiguous(torch::MemoryFormat::ChannelsLast).clone()),
          m_bias(source.bias.defined() ? source.bias.clone() : source.weight.new_zeros({source.weight.size(0)})),
          m_padding{0, std::get<torch::ExpandingArray<1>>(source.options.padding())->front()},
          m_stride{1, source.options.stride()->front()}, m_dilation{1, source.options.dilation()->front()},
          m_groups(source.options.groups())
    {
    }

    /// Makes `layer` part of this one and returns true, if it is of a kind that can be.
    bool absorb(const torch::nn::Module &layer)
    {
        if (const auto *norm = layer.as<torch::nn::BatchNorm2d>(); norm != nullptr && !m_hasRelu) {
            const torch::Tensor scale = norm->weight * (norm->running_var + norm->options.eps()).rsqrt();
            m_weight.mul_(scale.view({-1, 1, 1, 1}));
            m_bias = (m_bias - norm->running_mean) * scale + norm->bias;
            return true;
        }
        const bool isRelu = layer.as<torch::nn::ReLU>() != nullptr;
        m_hasRelu = m_hasRelu || isRelu;
        return isRelu;
    }

    torch::Tensor forward(const torch::Tensor &image)
    {
        if (canUseOneDnn(m_weight))
            return callOperator("mkldnn::_convolution_pointwise",
                                {image, m_weight, m_bias, m_padding, m_stride, m_dilation, m_groups,
                                 m_hasRelu ? "relu" : "none", c10::List<std::optional<at::Scalar>>(), ""});
        const torch::Tensor output = torch::conv2d(image, m_weight, m_bias, m_stride, m_padding, m_dilation, m_groups);
        return m_hasRelu ? output.relu_() : output;
    }

private:
    torch::Tensor m_weight;
    torch::Tensor m_bias;
    std::vector<std::int64_t> m_padding;
    std::vector<std::int64_t> m_stride;
    std::vector<std::int64_t> m_dilation;
    std::int64_t m_groups;
    bool m_hasRelu = false;
};

} // namespace

torch::nn::Sequential fuseLayers(const torch::nn::Sequential &layers)
{
    const torch::NoGradGuard noGradients;
    torch::nn::Sequential fused;
    std::shared_ptr<FusedConvolution> previous;
    for (const torch::nn::AnyModule &layer : *layers) {
        if (const auto *convolution = layer.ptr()->as<TimeConvolution>()) {
            previous = std::make_shared<FusedConvolution>(*convolution);
            fused->push_back(previous);
        } else if (!previous || !previous->absorb(*layer.ptr())) {
            previous.reset();
            fused->push_back(layer);
        }
    }
    fused->eval();
    return fused;
}

} // namespace ks
