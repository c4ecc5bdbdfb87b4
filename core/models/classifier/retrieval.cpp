#include "core/models/classifier/retrieval.h"

namespace ks {

std::vector<Hit> retrieveMasked(const ViewExamples &view, std::span<const float> similarities,
                                std::span<const int> classes, std::size_t count)
{
    const auto better = [](const Hit &a, const Hit &b) { return a.similarity > b.similarity; };
    std::vector<Hit> hits;
    hits.reserve(2 * count);
    float bar = -std::numeric_limits<float>::infinity();
    const auto keepBest = [&] {
        if (hits.size() <= count)
            return;
        std::ranges::nth_element(hits, hits.begin() + std::ptrdiff_t(count) - 1, better);
        hits.resize(count);
        bar = hits.back().similarity;
    };

    // Starting with the likeliest class sets a high bar early, and most other rows then fail a single comparison.
    std::vector<std::pair<float, int>> order;
    for (const int member : classes) {
        if (const int first = view.classStart[member], end = view.classStart[member + 1]; first < end)
            order.emplace_back(similarities[(first + end) / 2], member);
    }
    std::ranges::sort(order, std::greater());
    for (const auto &[guess, member] : order) {
        for (int row = view.classStart[member], end = view.classStart[member + 1]; row < end; ++row) {
            if (similarities[row] > bar) {
                hits.push_back({row, similarities[row]});
                if (hits.size() == 2 * count)
                    keepBest();
            }
        }
    }
    keepBest();
    std::ranges::sort(hits, better);
    return hits;
}

std::vector<Neighbour> fuseRanks(const Population &population, const std::vector<std::vector<Hit>> &hitsByView)
{
    constexpr float rankOffset = 60;
    thread_local std::vector<float> scores;
    scores.resize(population.examples.size());
    std::vector<Neighbour> fused;
    for (std::size_t view = 0; view < hitsByView.size(); ++view) {
        for (float rank = 1; const Hit &hit : hitsByView[view]) {
            const int example = population.views[view].examples[hit.row];
            if (scores[example] == 0)
                fused.push_back({example});
            scores[example] += 1 / (rankOffset + rank++);
        }
    }
    for (Neighbour &neighbour : fused)
        neighbour.score = std::exchange(scores[neighbour.example], 0.0F);
    std::ranges::sort(fused, std::greater(), &Neighbour::score);
    fused.resize(std::min(fused.size(), neighboursKept));
    return fused;
}

} // namespace ks
