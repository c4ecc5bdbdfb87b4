#pragma once

#include <torch/nn/module.h>

namespace ks {

/// Returns the factor on the learning rate at `fraction` of a training: a linear warm-up, then a cosine decay.
double computeLearningRateFactor(double fraction);

/// Adam through LibTorch's fused kernels, with a state that a checkpoint can hold.
class Adam
{
public:
    /// A `decoupled` weight decay makes it AdamW.
    Adam(std::vector<torch::Tensor> parameters, double weightDecay, bool decoupled);

    /// Passes over parameters without a gradient. Gradients whose joint norm exceeds `largestNorm` are scaled down.
    void step(double learningRate, std::optional<double> largestNorm);
    /// Owns the moments and step counts as buffers.
    torch::nn::Module &state() { return m_state; }

private:
    std::vector<torch::Tensor> m_parameters;
    double m_weightDecay;
    bool m_decoupled;
    torch::nn::Module m_state;
    /// By parameter: the mean, the mean square and the count.
    std::vector<std::array<torch::Tensor, 3>> m_moments;
};

} // namespace ks
