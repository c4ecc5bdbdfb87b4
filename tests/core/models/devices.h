#pragma once

#include "tests/support/fixtures.h"

namespace ks::test {

bool hasGpu();

/// Global test data, so that each test function runs on the CPU and, where there is a GPU, on CUDA.
void addDeviceRows();
QString expectedDeviceName();

/// On the present row's device, with a model named after it. P4 is left out of training, and is the person to run on.
JobDescription deviceJob(const QString &study, Task task, ModelKind kind, int steps);

/// The share of the truth's time in which the other segments name the same activity.
double agreement(const Segments &truth, const Segments &found);

} // namespace ks::test
