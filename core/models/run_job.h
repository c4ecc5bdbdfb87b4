#pragma once

#include "core/jobs/job_description.h"
#include "core/jobs/job_event.h"

namespace ks {

/// Does a model job on this thread, and stores it in the study as a run. docs/command-line.md lists the results.
Json runJob(const JobDescription &job, const Progress &progress = {},
            const std::function<void(const QString &)> &onDevice = {});

bool cudaIsAvailable();

} // namespace ks
