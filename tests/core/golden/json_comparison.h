#pragma once

#include "core/base/json.h"

namespace ks::test {

struct JsonComparisonOptions
{
    /// Paths such as "/episodes/*/since", where * is any array index. At and below them only keys and types are
    /// compared: each expected array element needs some actual element of the same structure.
    QStringList typeOnlyPaths;
    /// Floating-point numbers may differ by tolerance * max(1, |expected|).
    double tolerance = 1e-6;
};

/// Returns one line for each value of `expected` that `actual` lacks, or holds with another type or value. Objects in
/// `actual` may have additional keys.
QStringList findJsonDifferences(const Json &expected, const Json &actual, const JsonComparisonOptions &options = {});

} // namespace ks::test
