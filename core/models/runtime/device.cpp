#include "core/models/runtime/device.h"

#include "core/base/error.h"

#include <ATen/Parallel.h>
#include <QLibrary>
#include <torch/cuda.h>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace ks {
namespace {

/// Why CUDA cannot be used, or nothing. LibTorch looks for its CUDA back end once, so this must come before all else.
QString loadCuda()
{
    if (!cudaDriver().load())
        return Tr::tr("there is no NVIDIA driver");
    const QDir libraries(boost::dll::symbol_location(at::get_num_threads).parent_path());
    QLibrary backEnd(libraries.filePath("torch_cuda"));
    backEnd.setLoadHints(QLibrary::ExportExternalSymbolsHint | QLibrary::PreventUnloadHint);
    if (!backEnd.load())
        return backEnd.errorString();
    return torch::cuda::is_available() ? QString() : Tr::tr("the driver shows no usable GPU");
}

} // namespace

QLibrary &cudaDriver()
{
#ifdef Q_OS_WIN
    static QLibrary driver("nvcuda");
#else
    static QLibrary driver("cuda", 1);
#endif
    return driver;
}

torch::Device chooseDevice(DeviceChoice choice)
{
    static const QString obstacle = loadCuda();
    if (choice == DeviceChoice::Cuda && !obstacle.isEmpty())
        throw Error(ks::Tr::tr("CUDA is not available: %1."), obstacle);
    return choice != DeviceChoice::Cpu && obstacle.isEmpty() ? torch::kCUDA : torch::kCPU;
}

QString deviceName(torch::Device device)
{
    return device.is_cuda() ? QString("CUDA") : QString("CPU");
}

} // namespace ks
