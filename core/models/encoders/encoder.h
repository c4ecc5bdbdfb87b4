#pragma once

#include <torch/nn/module.h>

namespace ks {

/// Embeds windows of one view for retrieval by cosine. This base class has no part of its own, and so stands for the
/// physical features alone.
class Encoder : public torch::nn::Module
{
public:
    /// The parts of an embedding that learnt from different people: part K has not seen the people of fold K.
    virtual std::int64_t members() const { return 1; }
    /// The weight that the physical features get beside this embedding.
    virtual double physicalShare() const { return 1; }

    /// From windows [batch, time, channels] and their physical features, both on the CPU, to [batch, members, width] on
    /// any device. Each member's part has unit length. A window without a gyroscope has zeros in its place.
    virtual torch::Tensor encode(const torch::Tensor &windows, const torch::Tensor & /*features*/)
    {
        return torch::empty({windows.size(0), 1, 0});
    }
};

} // namespace ks
