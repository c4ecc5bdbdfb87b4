#include "core/ml/runtime/precision.h"

#include "core/models/runtime/device.h"

#include <ATen/autocast_mode.h>
#include <ATen/cpu/Utils.h>
#include <QLibrary>

namespace ks {
namespace {

/// Asks the driver, since LibTorch tells only through CUDA's own headers.
bool gpuHasBfloat16(torch::Device device)
{
    constexpr int computeCapabilityMajor = 75;
    constexpr int firstWithBfloat16 = 8;
    const auto attribute = reinterpret_cast<int (*)(int *, int, int)>(cudaDriver().resolve("cuDeviceGetAttribute"));
    int major = 0;
    return attribute != nullptr && attribute(&major, computeCapabilityMajor, std::max<int>(device.index(), 0)) == 0 &&
           major >= firstWithBfloat16;
}

} // namespace

bool hasBfloat16(torch::Device device)
{
    if (device.is_cuda())
        return gpuHasBfloat16(device);
    const auto capabilities = at::cpu::get_cpu_capabilities();
    return std::ranges::any_of(std::array{"avx512_bf16", "amx_bf16"}, [&](const char *name) {
        return capabilities.contains(name) && capabilities.at(name).toBool();
    });
}

MixedPrecision::MixedPrecision(torch::Device device, bool enabled)
    : m_device(device.type()), m_before(at::autocast::is_autocast_enabled(m_device))
{
    at::autocast::set_autocast_dtype(m_device, torch::kBFloat16);
    at::autocast::set_autocast_enabled(m_device, enabled);
    at::autocast::increment_nesting();
}

MixedPrecision::~MixedPrecision()
{
    at::autocast::set_autocast_enabled(m_device, m_before);
    // The cache holds rounded copies of weights that the next step changes.
    if (at::autocast::decrement_nesting() == 0)
        at::autocast::clear_cache();
}

} // namespace ks
