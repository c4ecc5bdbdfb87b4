#pragma once

#include "core/models/job_context.h"

namespace ks {

/// Runs Task::Explain with the built-in model, and returns an Explanation with a summary.
Json explainBuiltinAnswer(JobContext &context, const Progress &progress);

} // namespace ks
