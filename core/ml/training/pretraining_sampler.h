#pragma once

#include "core/ml/training/pretraining_corpus.h"

namespace ks {

struct PretrainingBatch
{
    torch::Tensor acceleration; ///< [batch, 3, samples]
    torch::Tensor labels;       ///< [batch, tokens]: indexes into listCorpusLabels().
    torch::Tensor uprightAxis;  ///< [batch, 3, 1], like the next; zero where it is withheld.
    torch::Tensor forwardAxis;
    torch::Tensor regions;     ///< [batch]
    torch::Tensor isSynthetic; ///< [batch]
};

/// Draws augmented clips from a corpus that it keeps on the tensor device. All randomness comes from LibTorch's
/// generator.
class PretrainingSampler
{
public:
    PretrainingSampler(const std::vector<PretrainingRecording> &recordings, torch::Device device);

    PretrainingBatch drawBatch(std::int64_t clipCount, std::int64_t tokenCount) const;

private:
    /// Returns the index of the sample at each `quantiles` value of the sampling distribution.
    torch::Tensor findSamples(const torch::Tensor &quantiles) const;
    void drawAxes(const torch::Tensor &recordings, PretrainingBatch &batch) const;

    // By sample.
    torch::Tensor m_acceleration;
    torch::Tensor m_labels;
    torch::Tensor m_cumulativeWeights; ///< From 0 to 1, with one more element than there are samples.
    // Sample indexes, each with the sample count as its last element.
    torch::Tensor m_recordingStarts;
    torch::Tensor m_trialStarts;
    // By recording.
    torch::Tensor m_regions;
    torch::Tensor m_spliceProbabilities;
    torch::Tensor m_isNight;
    torch::Tensor m_axes; ///< [recordings, 2, 3]: the upright and the forward axis, or zero.
};

} // namespace ks
