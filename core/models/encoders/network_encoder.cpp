#include "core/models/encoders/network_encoder.h"

#include "core/ml/runtime/convolution.h"
#include "core/models/encoders/front_end.h"

namespace ks {

WindowNetwork::WindowNetwork(Source source, double rate, std::int64_t features)
    : m_source(std::move(source)), m_rate(rate),
      m_featureScale(torch::nn::BatchNorm1dOptions(features).affine(false).eps(1e-3))
{
    namespace nn = torch::nn;
    constexpr std::int64_t channels = 96;
    constexpr std::int64_t hidden = 192;
    appendConvLayer(m_convolutions, frontEndWidth(m_source), 32, 7, 2);
    appendConvLayer(m_convolutions, 32, 64, 7, 2);
    appendConvLayer(m_convolutions, 64, channels, 5, 2);
    appendConvLayer(m_convolutions, channels, channels, 5, 1);
    m_projection = nn::Sequential(nn::Dropout(0.1), nn::Linear(2 * channels + features, hidden), nn::ReLU(),
                                  nn::Linear(hidden, width));
    register_module("feature_scale", m_featureScale);
    register_module("convolutions", m_convolutions);
    register_module("projection", m_projection);
}

torch::Tensor WindowNetwork::prepared(const torch::Tensor &windows) const
{
    return frontEnd(m_source, m_rate, windows.to(m_featureScale->running_mean.device()));
}

torch::Tensor WindowNetwork::forward(const torch::Tensor &signal, const torch::Tensor &features)
{
    const torch::Tensor maps = overTime(m_convolutions, signal);
    // The mean over time, and its trend, which tells sitting down from standing up.
    const torch::Tensor ramp = torch::linspace(-1, 1, maps.size(1), maps.options()).unsqueeze(1);
    const torch::Tensor pooled =
        torch::cat({maps.mean(1), (maps * ramp).mean(1), m_featureScale(features.to(signal.device())).clamp(-8, 8)}, 1);
    return torch::nn::functional::normalize(m_projection->forward(pooled));
}

NetworkEncoder::NetworkEncoder(const Source &source, double rate, std::int64_t features, std::int64_t members)
{
    while (std::ssize(m_members) < members)
        m_members.push_back(register_module("member" + std::to_string(m_members.size()),
                                            std::make_shared<WindowNetwork>(source, rate, features)));
}

torch::Tensor NetworkEncoder::encode(const torch::Tensor &windows, const torch::Tensor &features)
{
    const torch::Tensor signal = m_members.front()->prepared(windows);
    std::vector<torch::Tensor> parts;
    for (const std::shared_ptr<WindowNetwork> &network : m_members)
        parts.push_back(network->forward(signal, features));
    return torch::stack(parts, 1);
}

} // namespace ks
