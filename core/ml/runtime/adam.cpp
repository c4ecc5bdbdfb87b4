#include "core/ml/runtime/adam.h"

#include <numbers>
#include <torch/torch.h>

namespace ks {

double computeLearningRateFactor(double fraction)
{
    constexpr double warmUp = 0.08;
    return fraction < warmUp ? fraction / warmUp
                             : (1 + std::cos(std::numbers::pi * (fraction - warmUp) / (1 - warmUp))) / 2;
}

Adam::Adam(std::vector<torch::Tensor> parameters, double weightDecay, bool decoupled)
    : m_parameters(std::move(parameters)), m_weightDecay(weightDecay), m_decoupled(decoupled)
{
    for (const torch::Tensor &parameter : m_parameters) {
        const std::string name = std::to_string(m_moments.size());
        m_moments.push_back({m_state.register_buffer("mean" + name, torch::zeros_like(parameter)),
                             m_state.register_buffer("square" + name, torch::zeros_like(parameter)),
                             m_state.register_buffer("count" + name, torch::zeros({}, parameter.device()))});
    }
}

void Adam::step(double learningRate, std::optional<double> largestNorm)
{
    const torch::NoGradGuard noGradients;
    std::vector<torch::Tensor> parameters;
    std::vector<torch::Tensor> gradients;
    std::array<std::vector<torch::Tensor>, 3> moments;
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        if (!m_parameters[index].grad().defined())
            continue;
        parameters.push_back(m_parameters[index]);
        gradients.push_back(m_parameters[index].grad());
        for (std::size_t kind = 0; kind < moments.size(); ++kind)
            moments.at(kind).push_back(m_moments[index].at(kind));
    }
    std::optional<torch::Tensor> divisor;
    if (largestNorm)
        divisor = (torch::stack(at::_foreach_norm(gradients)).norm() / *largestNorm).clamp_min(1);
    const auto &[means, squares, counts] = moments;
    at::_foreach_add_(counts, 1);
    if (m_decoupled)
        at::_fused_adamw_(parameters, gradients, means, squares, {}, counts, learningRate, 0.9, 0.999, m_weightDecay,
                          1e-8, false, false, divisor);
    else
        at::_fused_adam_(parameters, gradients, means, squares, {}, counts, learningRate, 0.9, 0.999, m_weightDecay,
                         1e-8, false, false, divisor);
}

} // namespace ks
