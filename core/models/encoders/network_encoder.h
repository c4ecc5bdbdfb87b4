#pragma once

#include "core/models/encoders/encoder.h"
#include "core/signal/stream.h"

#include <torch/nn.h>

namespace ks {

/// A small convolutional network over the signal and its physical features.
class WindowNetwork : public torch::nn::Module
{
public:
    static constexpr std::int64_t width = 48;

    WindowNetwork(Source source, double rate, std::int64_t features);

    /// The windows after the front end, on the network's device.
    torch::Tensor prepared(const torch::Tensor &windows) const;
    /// From prepared() windows to unit vectors on the network's device.
    torch::Tensor forward(const torch::Tensor &signal, const torch::Tensor &features);

private:
    Source m_source;
    double m_rate;
    torch::nn::BatchNorm1d m_featureScale;
    torch::nn::Sequential m_convolutions;
    torch::nn::Sequential m_projection;
};

/// Several networks trained in the study, each without some of its people. Together they embed a new person; alone,
/// each shows how the people whom it has not seen would fare.
class NetworkEncoder : public Encoder
{
public:
    NetworkEncoder(const Source &source, double rate, std::int64_t features, std::int64_t members);

    const std::shared_ptr<WindowNetwork> &member(std::int64_t index) const { return m_members[index]; }

    std::int64_t members() const override { return std::ssize(m_members); }
    double physicalShare() const override { return 0.3; }
    torch::Tensor encode(const torch::Tensor &windows, const torch::Tensor &features) override;

private:
    std::vector<std::shared_ptr<WindowNetwork>> m_members;
};

} // namespace ks
