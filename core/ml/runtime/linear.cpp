#include "core/ml/runtime/linear.h"

#include "core/ml/runtime/onednn.h"

namespace ks {

torch::Tensor quickLinear(const torch::Tensor &input, const torch::Tensor &weight,
                          const std::optional<torch::Tensor> &bias)
{
    if (!canUseOneDnn(weight))
        return torch::linear(input, weight, bias);
    return callOperator("mkldnn::_linear_pointwise",
                        {input, weight, bias, "none", c10::List<std::optional<at::Scalar>>(), ""});
}

torch::Tensor packedWeight(const torch::Tensor &weight)
{
    constexpr std::int64_t typicalRowCount = 128;
    return canUseOneDnn(weight) ? callOperator("mkldnn::_reorder_linear_weight", {weight, typicalRowCount}) : weight;
}

} // namespace ks
