#pragma once

#include "core/base/json.h"

#include <torch/nn/module.h>

namespace ks {

/// A model as one safetensors file: named tensors, and a description as JSON under the metadata key "kinescribe".
struct ModelFile
{
    Json description;
    std::map<std::string, torch::Tensor> tensors; ///< Float32 or int64.

    static ModelFile read(const QString &path);
    /// The tensors of anybody's safetensors file.
    static std::map<std::string, torch::Tensor> readTensors(const QString &path);
    void write(const QString &path) const;

    const torch::Tensor &tensor(const std::string &name) const;

    /// A module's parameters and buffers, under a prefix.
    /// @{
    void put(const std::string &prefix, const torch::nn::Module &module);
    void restore(const std::string &prefix, torch::nn::Module &module) const;
    /// @}
};

} // namespace ks
