#include "core/metrics/detection.h"
#include <ranges>
#include <set>

namespace ks {
namespace {

double intersectionOverUnion(Interval a, Interval b)
{
    const Micros shared = std::max<Micros>(a.clippedTo(b).length(), 0);
    return double(shared) / double(a.length() + b.length() - shared);
}

using Finds = std::vector<std::pair<const Segment *, const Segments *>>;

double averagePrecision(Finds finds, int labels, double leastOverlap)
{
    std::ranges::stable_sort(finds, std::greater(), [](const auto &find) { return find.first->confidence; });
    std::set<const Segment *> claimed;
    std::vector<double> precisionAtHits;
    for (double rank = 1; const auto &[found, truth] : finds) {
        const Segment *best = nullptr;
        double bestOverlap = leastOverlap;
        for (const Segment &label : overlapping(*truth, found->span)) {
            const double overlap = intersectionOverUnion(label.span, found->span);
            if (label.activity == found->activity && overlap >= bestOverlap && !claimed.contains(&label))
                std::tie(best, bestOverlap) = std::pair(&label, overlap);
        }
        if (best != nullptr && claimed.insert(best).second)
            precisionAtHits.push_back(double(claimed.size()) / rank);
        ++rank;
    }
    double sum = 0;
    for (double highest = 0; const double precision : precisionAtHits | std::views::reverse)
        sum += highest = std::max(highest, precision);
    return sum / labels;
}

} // namespace

double meanAveragePrecision(const std::vector<Detections> &recordings, double leastOverlap)
{
    std::map<Id, int> labels;
    std::map<Id, Finds> finds;
    for (const auto &[truth, found] : recordings) {
        for (const Segment &label : truth)
            ++labels[label.activity];
        for (const Segment &segment : found)
            finds[segment.activity].emplace_back(&segment, &truth);
    }
    double mean = 0;
    for (const auto &[activity, count] : labels)
        mean += averagePrecision(finds[activity], count, leastOverlap) / double(labels.size());
    return mean;
}

} // namespace ks
