#pragma once

#include "core/base/progress.h"
#include "core/ml/runtime/model_file.h"
#include "core/ml/training/pretraining_corpus.h"

namespace ks {

struct PretrainingOptions
{
    int stepCount = 16'000;
    std::int64_t clipCount = 48; ///< In a batch.
    std::uint32_t seed = 0;
    /// If not empty, the state is saved there every minute and on cancellation. A call with the same options and
    /// corpus resumes from it, and on the same CPU reaches the same weights as an uninterrupted one.
    QString checkpointPath;
};

/// Trains the sequence encoder and the activity heads, and returns a file that ActivityModel loads.
ModelFile pretrainActivityModel(const std::vector<PretrainingRecording> &corpus, const PretrainingOptions &options,
                                torch::Device device, const Progress &progress);

} // namespace ks
