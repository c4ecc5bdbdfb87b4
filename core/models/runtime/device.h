#pragma once

#include "core/jobs/job_description.h"
#include "core/ml/runtime/batching.h"

#include <torch/types.h>

class QLibrary;

namespace ks {

/// Loads LibTorch's CUDA library where the machine has an NVIDIA driver. Asking for CUDA without one is an Error.
torch::Device chooseDevice(DeviceChoice choice);

/// "CUDA" or "CPU".
QString deviceName(torch::Device device);

QLibrary &cudaDriver();

} // namespace ks
