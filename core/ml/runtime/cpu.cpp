#include "core/ml/runtime/cpu.h"

#include <ATen/Parallel.h>
#include <QThread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ks {

void setUpCpu(int threads)
{
    // The networks are small: past a few threads, waiting for each other costs more than it gains.
    constexpr int mostUsefulThreads = 8;
    at::set_num_threads(threads > 0 ? threads : std::min(QThread::idealThreadCount(), mostUsefulThreads));
#ifdef __GLIBC__
    // By default each large tensor gets fresh pages from the system, which costs a quarter of a training step.
    constexpr int keptBytes = 256 << 20;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, keptBytes);
#endif
}

} // namespace ks
