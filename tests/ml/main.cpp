#include "core/ml/runtime/cpu.h"
#include "core/models/runtime/device.h"
#include "tests/support/registry.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // The CUDA library must be loaded before the first tensor operation.
    ks::chooseDevice(ks::DeviceChoice::Auto);
    ks::setUpCpu(1);
    return ks::test::runEnlisted();
}
