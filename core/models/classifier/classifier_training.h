#pragma once

#include "core/models/classifier/classifier.h"
#include "core/models/job_context.h"

namespace ks {

/// Trains the job's encoder, if it is one that learns, and stores the corpus's windows as the population.
Classifier trainClassifier(JobContext &context, const Corpus &corpus, const Progress &progress);

} // namespace ks
