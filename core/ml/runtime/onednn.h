#pragma once

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/types.h>

namespace ks {

inline bool canUseOneDnn(const torch::Tensor &weight)
{
    return weight.is_cpu() && weight.numel() > 0 && at::hasMKLDNN();
}

/// Calls the operator `name` through the dispatcher. LibTorch's oneDNN operators have no C++ function of their own.
inline torch::Tensor callOperator(const char *name, torch::jit::Stack arguments)
{
    c10::Dispatcher::singleton().findSchemaOrThrow(name, "").callBoxed(arguments);
    return arguments.front().toTensor();
}

} // namespace ks
