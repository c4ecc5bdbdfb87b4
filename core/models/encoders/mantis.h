#pragma once

#include <torch/types.h>

#include <map>

namespace ks {

/// The forward pass of Mantis (Feofanov and others), a pretrained encoder of single time series.
class Mantis
{
public:
    /// By their published names.
    using Weights = std::map<std::string, torch::Tensor>;
    static constexpr std::int64_t width = 256;

    /// Keeps the tensors that it uses. Throws Error if they are not those of the version.
    Mantis(bool version2, const Weights &weights);

    const Weights &weights() const { return m_weights; }

    /// From [series, time] on the weights' device to the last layer's class token [series, width].
    torch::Tensor embed(const torch::Tensor &series) const;

private:
    const torch::Tensor &weight(const std::string &name) const;
    torch::Tensor linear(const torch::Tensor &input, const std::string &name) const;
    torch::Tensor layerNorm(const torch::Tensor &input, const std::string &name, double epsilon = 1e-5) const;

    torch::Tensor tokensOf(const torch::Tensor &series) const;
    torch::Tensor convolvedPatches(const torch::Tensor &series, int index) const;
    torch::Tensor encodedScalars(const torch::Tensor &scalars, int index) const;
    torch::Tensor transformV1(const torch::Tensor &patches) const;
    torch::Tensor transformV2(const torch::Tensor &patches) const;

    bool m_version2;
    Weights m_weights;
};

} // namespace ks
