#pragma once

#include <cstddef>

namespace ks::signal_format {

constexpr int applicationId = 0x4b534947; // "KSIG"
constexpr int version = 1;

/// The most samples in a block.
constexpr std::size_t blockSamples = 4096;

/// A stream's companion has its number plus this. Its blocks hold the real and imaginary part of each subcarrier, and
/// its coverage is where the device slept.
constexpr int companionOffset = 1000;

constexpr const char *tables = R"sql(
CREATE TABLE blocks (
    stream INTEGER NOT NULL, last_us INTEGER NOT NULL, first_us INTEGER NOT NULL, samples INTEGER NOT NULL,
    times BLOB NOT NULL, sample_values BLOB NOT NULL, PRIMARY KEY (stream, last_us)
) STRICT;
CREATE TABLE tiles (
    stream INTEGER NOT NULL, level INTEGER NOT NULL, position INTEGER NOT NULL, cells BLOB NOT NULL,
    PRIMARY KEY (stream, level, position)
) STRICT;
CREATE TABLE coverage (
    stream INTEGER NOT NULL, start_us INTEGER NOT NULL, end_us INTEGER NOT NULL, PRIMARY KEY (stream, start_us)
) STRICT, WITHOUT ROWID;
)sql";

} // namespace ks::signal_format
