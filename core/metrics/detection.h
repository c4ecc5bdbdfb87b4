#pragma once

#include "core/labels/segment.h"

namespace ks {

/// One recording's labels, and what a model found in it.
struct Detections
{
    Segments truth;
    Segments found;
};

/// Over the activities in the truth, with interpolated precision as in ActivityNet. From the surest down, a found
/// segment claims the unclaimed label that it overlaps best, if their intersection over union is at least
/// `leastOverlap`.
double meanAveragePrecision(const std::vector<Detections> &recordings, double leastOverlap);

} // namespace ks
