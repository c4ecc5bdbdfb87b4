#include "core/models/captioner/readings.h"

#include "core/models/captioner/frames.h"

#include <Eigen/Core>

namespace ks {
namespace {

/// The cost of a change of activity, in the frames' summed log-probability.
constexpr double usualChangeCost = 16;
constexpr std::array changeCosts{usualChangeCost, usualChangeCost / 4, 2.5 * usualChangeCost};
constexpr double impossible = -1e30;

/// A column for each boundary between frames: each state's log-probability summed up to it.
Eigen::ArrayXXd runningSums(std::span<const float> logProbabilities, std::size_t states)
{
    const auto frames = Eigen::Index(logProbabilities.size() / states);
    const auto values = Eigen::ArrayXXf::Map(logProbabilities.data(), Eigen::Index(states), frames);
    Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(values.rows(), frames + 1);
    for (Eigen::Index frame = 0; frame < frames; ++frame)
        sums.col(frame + 1) = sums.col(frame) + values.col(frame).cast<double>();
    return sums;
}

/// Viterbi's path through the states, each held for at least its number of frames.
std::vector<int> bestPath(const Eigen::ArrayXXd &sums, const std::vector<int> &fewestFrames, double changeCost)
{
    const int frames = int(sums.cols()) - 1;
    // For each state, the best start so far of a run that could end now, and the score before it less the state's sum.
    std::vector<std::pair<double, int>> entries(fewestFrames.size());
    // For each boundary, the best path that ends there: its score, its last state and where that began.
    std::vector<std::tuple<double, int, int>> best(frames + 1, {impossible, 0, 0});
    for (int end = 1; end <= frames; ++end) {
        for (int state = 0; state < std::ssize(entries); ++state) {
            const int earliest = end - fewestFrames[state];
            for (int start = std::max(earliest, 1); start <= (end == frames ? end - 1 : earliest); ++start)
                entries[state] =
                    std::max(entries[state], {std::get<0>(best[start]) - changeCost - sums(state, start), start});
            best[end] = std::max(best[end], {entries[state].first + sums(state, end), state, entries[state].second});
        }
    }
    std::vector<int> path(frames);
    for (int end = frames; end > 0; end = std::get<2>(best[end]))
        std::fill(path.begin() + std::get<2>(best[end]), path.begin() + end, std::get<1>(best[end]));
    return path;
}

Reading readingOf(const std::vector<int> &path, std::span<const float> logProbabilities,
                  const std::vector<Activity> &activities)
{
    Reading reading;
    for (std::size_t frame = 0; frame < path.size(); ++frame) {
        const double support = logProbabilities[frame * (activities.size() + 1) + path[frame]];
        // The frames of a patch are one observation, not five.
        reading.score +=
            (support - (frame > 0 && path[frame] != path[frame - 1] ? usualChangeCost : 0)) / framesInPatch;
        const Micros start = Micros(frame) * frameLength;
        if (path[frame] > 0)
            appendMerging(reading.actions,
                          {{start, start + frameLength}, activities[path[frame] - 1].id, std::exp(support)});
    }
    Segments sure = reading.actions;
    std::erase_if(sure, [](const Segment &action) { return action.confidence < leastActionConfidence; });
    reading.told = actionsIn(sure, {0, Micros(path.size()) * frameLength});
    return reading;
}

} // namespace

std::vector<Reading> plausibleReadings(std::span<const float> logProbabilities, const std::vector<Activity> &activities,
                                       const std::vector<Micros> &shortest)
{
    const Eigen::ArrayXXd sums = runningSums(logProbabilities, activities.size() + 1);
    std::vector<int> fewestFrames{1};
    for (const Micros length : shortest)
        fewestFrames.push_back(std::max(1, int(length / frameLength)));
    std::vector<Reading> readings;
    std::vector<int> previous;
    for (const double changeCost : changeCosts) {
        const std::vector<int> path = bestPath(sums, fewestFrames, changeCost);
        if (std::exchange(previous, path) == path)
            continue;
        if (Reading reading = readingOf(path, logProbabilities, activities);
            std::ranges::count(readings, reading.told, &Reading::told) == 0)
            readings.push_back(std::move(reading));
    }
    return readings;
}

std::vector<std::int64_t> alignStates(std::span<const float> logProbabilities, std::size_t states,
                                      const std::vector<std::int64_t> &sequence)
{
    const Eigen::ArrayXXd sums = runningSums(logProbabilities, states);
    const int frames = int(sums.cols()) - 1;
    // A quarter of an even share, so that an untrained head cannot give one action all the time.
    const int fewestFrames = frames / int(4 * sequence.size());
    // For each number of actions and each boundary: the best score, and where the last action began.
    std::vector best(sequence.size() + 1, std::vector<std::pair<double, int>>(frames + 1, {impossible, 0}));
    best[0][0].first = 0;
    for (std::size_t done = 0; const std::int64_t state : sequence) {
        std::pair entry(impossible, 0);
        for (int start = 0, end = fewestFrames; end <= frames; ++start, ++end) {
            entry = std::max(entry, {best[done][start].first - sums(state, start), start});
            best[done + 1][end] = {entry.first + sums(state, end), entry.second};
        }
        ++done;
    }
    std::vector<std::int64_t> path(frames);
    for (int end = frames, done = int(sequence.size()); done > 0; end = best[done--][end].second)
        std::fill(path.begin() + best[done][end].second, path.begin() + end, sequence[done - 1]);
    return path;
}

} // namespace ks
