#pragma once

#include "core/labels/builtin_activity.h"

#include <torch/types.h>

namespace ks {

/// A run of tokens that share one class.
struct DecodedRun
{
    std::int64_t firstToken = 0;
    std::int64_t endToken = 0;
    int section = 0;                                      ///< Its value of DecoderInput::sections.
    std::array<float, builtinClassCount> probabilities{}; ///< The mean over the run.

    /// Returns the summed probability of the classes in `activity`.
    double computeProbability(BuiltinActivity activity) const;
};

/// Every tensor has one row for each token, on the tensor device.
struct DecoderInput
{
    torch::Tensor probabilities; ///< [tokens, builtinClassCount]. A row of zeros is a token without signal.
    torch::Tensor isStill;       ///< Whether the body is too still for its posture to change.
    torch::Tensor sections;      ///< No run crosses a change of this int32.
};

/// Gives all tokens of a still interval their mean evidence, and then finds the runs by the forward-backward algorithm
/// on a hidden Markov model that favors staying in a class. Only the runs leave the tensor device.
std::vector<DecodedRun> decodeActivities(const DecoderInput &input);

/// Descends the activity tree for as long as one child is clearly the most probable. Returns the root for "unsure".
BuiltinActivity selectSupportedActivity(const DecodedRun &run);

} // namespace ks
