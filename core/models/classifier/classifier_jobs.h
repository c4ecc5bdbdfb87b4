#pragma once

#include "core/models/job_context.h"

namespace ks {

Json runClassifierJob(JobContext &context, const Progress &progress);

} // namespace ks
