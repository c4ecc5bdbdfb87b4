#pragma once

#include "core/models/job_context.h"

namespace ks {

Json runCaptionerJob(JobContext &context, const Progress &progress);

} // namespace ks
