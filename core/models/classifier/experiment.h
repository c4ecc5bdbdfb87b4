#pragma once

#include "core/models/job_context.h"

namespace ks {

/// Scores a classifier on people whom it has not seen, in every variant, and stores the outcomes of the job's own.
Json evaluateClassifier(JobContext &context, const Progress &progress);

} // namespace ks
