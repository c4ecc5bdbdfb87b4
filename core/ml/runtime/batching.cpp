#include "core/ml/runtime/batching.h"

#include "core/base/error.h"

#include <ATen/Parallel.h>
#include <torch/utils.h>

#include <atomic>

#ifndef INTRA_OP_PARALLEL
#error "Without OpenMP, inParallel() would run on one thread."
#endif

namespace ks {

void ShrinkingBatch::run(const std::function<void(std::size_t)> &work)
{
    for (;; m_size /= 2) {
        try {
            work(m_size);
            return;
        } catch (const c10::OutOfMemoryError &) {
            if (m_size == 1)
                throw Error(Tr::tr("The GPU has too little free memory even for one example. Use the CPU."));
        }
    }
}

void ShrinkingBatch::cover(std::size_t total, const std::function<void(std::size_t, std::size_t)> &work)
{
    for (std::size_t first = 0; first < total; first += m_size)
        run([&](std::size_t size) { work(first, std::min(size, total - first)); });
}

void inParallel(std::size_t count, const std::function<void(std::size_t)> &work)
{
    // Each thread takes the next index when it is free, since the items differ in cost.
    std::atomic_size_t next = 0;
    at::parallel_for(0, std::min<std::int64_t>(at::get_num_threads(), std::int64_t(count)), 1,
                     [&](std::int64_t, std::int64_t) {
                         for (std::size_t index = next++; index < count; index = next++)
                             work(index);
                     });
}

void inBatches(torch::Device device, std::size_t total, std::size_t cpuBatch,
               const std::function<void(std::size_t, std::size_t)> &work)
{
    constexpr std::size_t gpuFactor = 64;
    const auto inferring = [&](std::size_t first, std::size_t count) {
        const torch::NoGradGuard noGradients;
        work(first, count);
    };
    if (device.is_cuda())
        ShrinkingBatch(gpuFactor * cpuBatch).cover(total, inferring);
    else
        inParallel((total + cpuBatch - 1) / cpuBatch, [&](std::size_t batch) {
            inferring(batch * cpuBatch, std::min(cpuBatch, total - batch * cpuBatch));
        });
}

} // namespace ks
