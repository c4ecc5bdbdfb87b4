#pragma once

#include <QtGlobal>
#include <torch/types.h>

namespace ks {

/// Whether the device computes in bfloat16 natively.
bool hasBfloat16(torch::Device device);

/// While it lives, this thread's convolutions and matrix products on the device run in bfloat16, or else in 32 bits.
/// Weights stay in 32 bits.
class MixedPrecision
{
public:
    MixedPrecision(torch::Device device, bool enabled);
    ~MixedPrecision();
    Q_DISABLE_COPY_MOVE(MixedPrecision)

private:
    c10::DeviceType m_device;
    bool m_before;
};

} // namespace ks
