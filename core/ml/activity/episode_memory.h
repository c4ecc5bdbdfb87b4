#pragma once

#include "core/labels/builtin_activity.h"
#include "core/ml/activity/activity_network.h"
#include "core/signal/placement.h"

namespace ks {

/// What the personal memory compares. Both tensors have one row for each token or episode.
struct MemoryKeys
{
    torch::Tensor embeddings; ///< [rows, embeddingWidth], averaged over a few seconds.
    /// [rows, 3]: the direction of gravity in the body's frame, or in the sensor's frame for a wear period that lacks
    /// an axis.
    torch::Tensor directions;
    /// [rows]: 0 for the body's frame; otherwise a number that identifies the wear period.
    torch::Tensor frameIds;

    /// `embeddings` has the shape [1, tokens, embeddingWidth], and `periodIds` [tokens] holds no 0.
    static MemoryKeys fromTokens(const torch::Tensor &embeddings, const BodyFrame &frame,
                                 const torch::Tensor &periodIds);
};

/// A few seconds that a user confirmed as one activity.
struct ConfirmedEpisode
{
    BuiltinActivity activity = BuiltinActivity::Root;
    MemoryKeys key; ///< One row.
};

/// Raises the probability of an activity wherever the signal resembles an episode of it.
class EpisodeMemory
{
public:
    EpisodeMemory(const std::vector<ConfirmedEpisode> &episodes, BodyRegion region);

    bool isEmpty() const { return !m_classMask.defined(); }
    /// Returns [tokens, episodes], from 0 to 1: a Gaussian kernel on the direction times one on the embedding.
    torch::Tensor computeSimilarities(const MemoryKeys &tokens) const;
    /// Returns [tokens, builtinClassCount], from 0 to 1: the highest similarity to an episode of each class.
    torch::Tensor computeClassSupport(const MemoryKeys &tokens) const;

private:
    MemoryKeys m_keys;
    torch::Tensor m_classMask; ///< [episodes, builtinClassCount]
    BodyRegion m_region;
};

} // namespace ks
