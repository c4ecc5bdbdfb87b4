#pragma once

#include "core/models/classifier/population.h"

namespace ks {

constexpr std::size_t neighboursKept = 100;

struct Hit
{
    int row = 0;
    float similarity = 0;
};

/// The view's most similar rows among the given classes, best first.
std::vector<Hit> retrieveMasked(const ViewExamples &view, std::span<const float> similarities,
                                std::span<const int> classes, std::size_t count = neighboursKept);

struct Neighbour
{
    int example = 0;
    float score = 0;
};

/// Reciprocal rank fusion of the views' hits, with the constant 60: the best examples first, at most neighboursKept.
std::vector<Neighbour> fuseRanks(const Population &population, const std::vector<std::vector<Hit>> &hitsByView);

} // namespace ks
