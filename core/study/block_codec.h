#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>
#include <vector>

namespace ks {

/// The blobs of a signal file: Zstandard frames with checksums, over numbers split into byte planes (least significant
/// first) so that like bytes lie together. Unpacking throws Error unless the blob holds exactly `count` numbers.

/// Rows of `width` values, stored channel after channel.
QByteArray packValues(std::span<const float> values, int width);
std::vector<float> unpackValues(const QByteArray &blob, int width, std::size_t count);

/// Stored as differences.
QByteArray packTimes(std::span<const std::int64_t> times);
std::vector<std::int64_t> unpackTimes(const QByteArray &blob, std::size_t count);

} // namespace ks
