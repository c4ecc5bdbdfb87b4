#include "core/signal/wide_loops.h"

#include <array>
#include <bit>
#include <cmath>

// The thread sanitizer cannot start such code.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WIDE_LOOP [[gnu::target_clones("avx2", "default"), gnu::flatten]]
// glibc's header declares its vectorised logarithm only under -ffast-math.
extern "C" [[gnu::simd("notinbranch")]] float logf(float) noexcept;
#else
#define WIDE_LOOP
#endif

namespace ks {
namespace {

void orderColumns(float *__restrict lower, float *__restrict upper)
{
#pragma GCC unroll 1
    for (int lane = 0; lane < laneCount; ++lane) {
        const float first = lower[lane];
        const float other = upper[lane];
        lower[lane] = first < other ? first : other;
        upper[lane] = first > other ? first : other;
    }
}

} // namespace

WIDE_LOOP void sortLanes(float *series, Eigen::Index length)
{
    using Eigen::Index;
    // Batcher's merge exchange, whose comparisons do not depend on the values, so that all lanes share them.
    const auto top = Index(std::bit_floor(std::size_t(length - 1)));
    // Orders the pairs of columns that lie `apart`, of which the lower's index has `wanted` at `bit`.
    const auto exchange = [=](Index apart, Index bit, Index wanted) {
        for (Index low = wanted; low + apart < length; low = (((low | bit) + 1) & ~bit) | wanted)
            orderColumns(series + low * laneCount, series + (low + apart) * laneCount);
    };
    for (Index bit = top; bit > 0; bit /= 2) {
        exchange(bit, bit, 0);
        for (Index reach = top; reach > bit; reach /= 2)
            exchange(reach - bit, bit, bit);
    }
}

WIDE_LOOP LagSums lagSums(const float *earlier, const float *later, Eigen::Index count)
{
    std::array<float, laneCount * lagsAtOnce> sums{};
    for (Eigen::Index at = 0; at < count * laneCount; at += laneCount) {
#pragma GCC unroll 4
        for (Eigen::Index lag = 0; lag < laneCount * lagsAtOnce; lag += laneCount) {
            for (int lane = 0; lane < laneCount; ++lane)
                sums[lag + lane] += earlier[at + lane] * later[at + lag + lane];
        }
    }
    return LagSums::Map(sums.data());
}

WIDE_LOOP void takeLogarithms(std::span<float> values)
{
    for (float &value : values)
        value = logf(value);
}

} // namespace ks
