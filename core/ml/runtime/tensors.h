#pragma once

#include <torch/types.h>

#include <span>

namespace ks {

/// The numbers of a contiguous float tensor on the CPU, or of one index along its first dimension.
/// @{
inline std::span<float> valuesOf(const torch::Tensor &tensor)
{
    return {tensor.data_ptr<float>(), std::size_t(tensor.numel())};
}

inline std::span<float> rowOf(const torch::Tensor &tensor, std::size_t row)
{
    const std::size_t length = tensor.numel() / tensor.size(0);
    return valuesOf(tensor).subspan(row * length, length);
}
/// @}

} // namespace ks
