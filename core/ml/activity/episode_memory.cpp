#include "core/ml/activity/episode_memory.h"

#include "core/ml/encoder/series_ops.h"

namespace ks {

MemoryKeys MemoryKeys::fromTokens(const torch::Tensor &embeddings, const BodyFrame &frame,
                                  const torch::Tensor &periodIds)
{
    const BodyFrame smoothFrame{computeMovingAverage(frame.gravity, 5), frame.uprightAxis, frame.forwardAxis};
    const torch::Tensor hasAxes = computeDotProduct(frame.forwardAxis, frame.forwardAxis) > 0.5;
    return {computeMovingAverage(embeddings.transpose(1, 2), 9)[0].t(),
            torch::where(hasAxes, smoothFrame.projectGravity(), normalizeVectors(smoothFrame.gravity))[0].t(),
            periodIds * ~hasAxes.flatten()};
}

EpisodeMemory::EpisodeMemory(const std::vector<ConfirmedEpisode> &episodes, BodyRegion region) : m_region(region)
{
    if (episodes.empty())
        return;
    for (const auto field : {&MemoryKeys::embeddings, &MemoryKeys::directions, &MemoryKeys::frameIds}) {
        std::vector<torch::Tensor> rows;
        for (const ConfirmedEpisode &episode : episodes)
            rows.push_back(episode.key.*field);
        m_keys.*field = torch::cat(rows);
    }
    std::vector<float> mask;
    for (const ConfirmedEpisode &episode : episodes) {
        for (int leaf = 0; leaf < builtinClassCount; ++leaf)
            mask.push_back(isDescendantOrSelf(BuiltinActivity(leaf), episode.activity) ? 1 : 0);
    }
    m_classMask = torch::tensor(mask).view({-1, builtinClassCount}).to(m_keys.embeddings.device());
}

torch::Tensor EpisodeMemory::computeSimilarities(const MemoryKeys &tokens) const
{
    // In radians. A few degrees separate sitting from standing at the trunk. Without axes an episode is the only
    // evidence of the posture, so it reaches further.
    const torch::Tensor angleDeviation =
        torch::where(m_keys.frameIds != 0, 0.35, m_region == BodyRegion::Trunk ? 0.07 : 0.2);
    // In the units of an embedding, whose elements have a variance of about 1.
    constexpr double embeddingDeviation = 3;
    const torch::Tensor angleTerm = (tokens.directions.mm(m_keys.directions.t()) - 1).div_(angleDeviation.square());
    const torch::Tensor embeddingTerm = torch::cdist(tokens.embeddings, m_keys.embeddings).square_();
    return angleTerm.sub_(embeddingTerm, 0.5 / (embeddingDeviation * embeddingDeviation)).clamp_(-20, 0).exp_() *
           (tokens.frameIds.unsqueeze(1) == m_keys.frameIds);
}

torch::Tensor EpisodeMemory::computeClassSupport(const MemoryKeys &tokens) const
{
    // The 4-norm approximates the maximum with one matrix product.
    return computeSimilarities(tokens).square_().square_().mm(m_classMask).sqrt_().sqrt_().clamp_max_(1);
}

} // namespace ks
