#pragma once

#include "core/models/job_context.h"

namespace ks {

/// Writes the job's model as one file, with the tree, the template and its card, and nothing about any person.
Json exportModel(JobContext &context);
/// Stores such a file's model, and adds the activities that the study lacks.
Json importModel(JobContext &context);
/// The job with the kind of its model filled in, and for an import also the name.
JobDescription withModelIdentified(const Study &study, JobDescription job);

} // namespace ks
