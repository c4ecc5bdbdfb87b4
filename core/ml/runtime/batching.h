#pragma once

#include <torch/types.h>

#include <functional>

namespace ks {

/// A batch size that halves whenever the GPU runs out of memory.
class ShrinkingBatch
{
public:
    explicit ShrinkingBatch(std::size_t size) : m_size(size) {}

    /// Calls `work(size)` until it fits.
    void run(const std::function<void(std::size_t)> &work);

    /// Calls `work(first, count)` over all of `total` items. A call that runs out of memory must leave no result.
    void cover(std::size_t total, const std::function<void(std::size_t, std::size_t)> &work);

private:
    std::size_t m_size;
};

/// Calls `work` with each index below `count`, on the job's threads.
void inParallel(std::size_t count, const std::function<void(std::size_t)> &work);
/// Calls `work(first, count)` over all items, without gradients. A GPU gets large batches, one after another. On the
/// CPU each thread has a small batch of its own, which for small networks is far quicker than sharing one.
void inBatches(torch::Device device, std::size_t total, std::size_t cpuBatch,
               const std::function<void(std::size_t, std::size_t)> &work);

} // namespace ks
