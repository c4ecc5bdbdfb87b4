#pragma once

#include "core/models/job_context.h"

namespace ks {

/// Runs a job whose model is the built-in one. Throws Error for a task other than Apply and Explain.
Json runBuiltinJob(JobContext &context, const Progress &progress);

} // namespace ks
