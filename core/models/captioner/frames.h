#pragma once

#include "core/signal/time.h"

namespace ks {

/// The captioner's units of time. A patch is one token; the activity head speaks for each of its frames.
constexpr Micros frameLength = second / 10;
constexpr std::int64_t framesInPatch = 5;
constexpr Micros patchLength = framesInPatch * frameLength;

constexpr Micros inWholePatches(Micros length)
{
    return length / patchLength * patchLength;
}

} // namespace ks
