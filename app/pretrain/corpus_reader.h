#pragma once

#include "core/ml/training/pretraining_corpus.h"

#include <QDir>

namespace ks {

/// Reads the `train` files of `directory`/corpus, and every second night of `directory`/sleep. It leaves out the data
/// sets whose licence does not allow distributing the weights.
std::vector<PretrainingRecording> readPretrainingCorpus(const QDir &directory);

} // namespace ks
