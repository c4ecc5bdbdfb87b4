#pragma once

#include "core/models/job_context.h"

namespace ks {

// The jobs that look into a stored classifier and leave no run. core/research/insights.h has their results.

Json surveySourcePeople(JobContext &context, const Progress &progress);
Json explainWindow(JobContext &context, const Progress &progress);
Json mapExamples(JobContext &context, const Progress &progress);
/// With the job's language model, that proposes the features of the job's node.
Json describeDecisions(JobContext &context, const Progress &progress);

} // namespace ks
