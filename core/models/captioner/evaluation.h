#pragma once

#include "core/models/job_context.h"

namespace ks {

/// Scores natural and reordered clips of the test people, and stores each clip with the run.
Json evaluateCaptioner(JobContext &context, const Progress &progress);

} // namespace ks
