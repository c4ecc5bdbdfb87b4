#pragma once

#include "core/jobs/job_description.h"
#include "core/study/catalog.h"

namespace ks {

/// The name of the pretrained model that ships with the product. It serves as both classifier and captioner.
inline const QString builtinModelName = QStringLiteral("built-in");

/// Returns whether `job` runs the built-in model.
inline bool usesBuiltinModel(const JobDescription &job)
{
    return job.model == builtinModelName && job.task != Task::Train && job.task != Task::Import;
}

/// Returns the key under which the built-in model's memory is stored, or 0 before its first run in `study`.
Id findBuiltinModelId(const Study &study);
/// Returns that key, and adds it with a reference to `run` if it is missing.
Id ensureBuiltinModelId(Study &study, Id run);

/// The stream of a recording that the built-in model reads.
struct BuiltinInput
{
    int streamIndex = -1;    ///< -1 if no stream is compatible.
    QString incompatibility; ///< Why no stream is compatible; otherwise empty.
};

/// Selects an accelerometer of 12.5 Hz or more that includes gravity: on the trunk, or else on the thigh, or else on
/// the wrist, or else with an unknown placement. If `placements` is not empty, only those are considered. It reads
/// no samples.
BuiltinInput selectBuiltinInput(const Recording &recording, const QStringList &placements = {});

} // namespace ks
