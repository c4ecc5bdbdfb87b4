#pragma once

#include "core/ml/activity/activity_model.h"
#include "core/ml/training/pretraining_corpus.h"

namespace ks {

/// Runs the model on `recordings`, with the trials of each shuffled and joined. Returns a line for each data
/// set and region with the balanced accuracy and the recall of each coarse class, and a last line with the means.
QString scoreHeldOutRecordings(ActivityModel &model, const std::vector<PretrainingRecording> &recordings);

} // namespace ks
