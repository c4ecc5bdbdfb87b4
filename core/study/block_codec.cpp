#include "core/study/block_codec.h"

#include "core/base/error.h"

#include <zstd.h>

#include <array>
#include <bit>
#include <memory>
#include <numeric>

namespace ks {
namespace {

/// A table is turned round in runs of so many rows: a cache line of each plane.
constexpr std::size_t runLength = 64;

/// Calls `visit` with the first value's position in the table, its position in a plane, and the run's length.
void forEachRun(std::size_t count, std::size_t width, auto visit)
{
    const std::size_t rows = count / width;
    for (std::size_t row = 0; row < rows; row += runLength) {
        for (std::size_t channel = 0; channel < width; ++channel) {
            // A length that the compiler knows is vectorised.
            if (row + runLength <= rows)
                visit(row * width + channel, channel * rows + row, std::integral_constant<std::size_t, runLength>());
            else
                visit(row * width + channel, channel * rows + row, rows - row);
        }
    }
}

/// Valid until the thread's next call.
std::span<std::uint8_t> planeBuffer(std::size_t size)
{
    thread_local std::vector<std::uint8_t> buffer;
    buffer.resize(std::max(buffer.size(), size));
    return std::span(buffer).first(size);
}

template <class Word, class Value>
QByteArray compressPlanes(std::span<const Value> values, std::size_t width)
{
    const std::span<std::uint8_t> planes = planeBuffer(values.size_bytes());
    forEachRun(values.size(), width, [=](std::size_t inTable, std::size_t inPlane, auto length) {
        std::array<Word, runLength> run;
        for (std::size_t row = 0; row < length; ++row)
            run[row] = std::bit_cast<Word>(values[inTable + row * width]);
        for (std::size_t byte = 0; byte < sizeof(Word); ++byte) {
            for (std::size_t row = 0; row < length; ++row)
                planes[byte * values.size() + inPlane + row] = std::uint8_t(run[row] >> (8 * byte));
        }
    });

    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray blob(qsizetype(ZSTD_compressBound(planes.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress2(context.get(), blob.data(), blob.size(), planes.data(), planes.size());
    if (ZSTD_isError(size) != 0)
        throw Error(Tr::tr("Compression failed: %1"), std::string_view(ZSTD_getErrorName(size)));
    blob.truncate(qsizetype(size));
    return blob;
}

template <class Word, class Value>
std::vector<Value> decompressPlanes(const QByteArray &blob, std::size_t width, std::size_t count)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const std::span<std::uint8_t> planes = planeBuffer(count * sizeof(Word));
    if (ZSTD_decompressDCtx(context.get(), planes.data(), planes.size(), blob.data(), blob.size()) != planes.size())
        throw Error(Tr::tr("a block does not match its checksum"));

    std::vector<Value> values(count);
    forEachRun(count, width, [=, table = std::span(values)](std::size_t inTable, std::size_t inPlane, auto length) {
        std::array<Word, runLength> run;
        for (std::size_t row = 0; row < length; ++row) {
            Word word = 0;
#pragma GCC unroll 8
            for (std::size_t byte = 0; byte < sizeof(Word); ++byte)
                word |= Word(planes[byte * count + inPlane + row]) << (8 * byte);
            run[row] = word;
        }
        for (std::size_t row = 0; row < length; ++row)
            table[inTable + row * width] = std::bit_cast<Value>(run[row]);
    });
    return values;
}

} // namespace

QByteArray packValues(std::span<const float> values, int width)
{
    return compressPlanes<std::uint32_t>(values, width);
}

std::vector<float> unpackValues(const QByteArray &blob, int width, std::size_t count)
{
    return decompressPlanes<std::uint32_t, float>(blob, width, count);
}

QByteArray packTimes(std::span<const std::int64_t> times)
{
    std::vector<std::uint64_t> steps(times.size());
    std::adjacent_difference(times.begin(), times.end(), steps.begin());
    return compressPlanes<std::uint64_t, std::uint64_t>(steps, 1);
}

std::vector<std::int64_t> unpackTimes(const QByteArray &blob, std::size_t count)
{
    const auto steps = decompressPlanes<std::uint64_t, std::uint64_t>(blob, 1, count);
    std::vector<std::int64_t> times(count);
    std::partial_sum(steps.begin(), steps.end(), times.begin());
    return times;
}

} // namespace ks
