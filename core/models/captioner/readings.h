// In both functions `logProbabilities` has a row for each frame: no activity, then each of the model's activities.
#pragma once

#include "core/labels/segment.h"

namespace ks {

/// Below this, an action is told as unclear.
constexpr double leastActionConfidence = 0.45;

/// One way to read the activity head's output for a clip.
struct Reading
{
    Segments actions;     ///< From the clip's start; time without activity is left out.
    std::vector<Id> told; ///< actionsIn() the clip, of those that are sure enough.
    double score = 0;     ///< The head's support, as a log-probability up to a constant.
};

/// The most likely segmentations when a change of activity is cheap, dear and in between: those that tell different
/// actions. No activity lasts less than its `shortest`, except at the clip's ends.
std::vector<Reading> plausibleReadings(std::span<const float> logProbabilities, const std::vector<Activity> &activities,
                                       const std::vector<Micros> &shortest);

/// The likeliest state of each frame if the clip is known to pass through `sequence`, and nothing else.
std::vector<std::int64_t> alignStates(std::span<const float> logProbabilities, std::size_t states,
                                      const std::vector<std::int64_t> &sequence);

} // namespace ks
