#pragma once

#include "core/study/builtin_model.h"
#include "core/study/run_store.h"

namespace ks {

/// Returns the placements and links that `model` reads, or none if its file is corrupt.
QStringList loadModelPlacements(const Study &study, const ModelEntry &model);
/// Returns the activities that `model` can report, as they were at its training, or none if its file is corrupt.
std::vector<Activity> loadModelActivities(const Study &study, const ModelEntry &model);

/// Returns the study's newest classifier that reads a placement of `recording`, or else such a captioner. `kind`
/// restricts the search. A model that was trained on simulated data fits only simulated recordings.
std::optional<ModelEntry> findFittingModel(const Study &study, const Recording &recording,
                                           std::optional<ModelKind> kind = {});

/// Returns whether `recording` has no model results, and labels for less than half of its duration.
bool lacksActivities(const Study &study, const Recording &recording);

/// Returns a job that applies `model` to the recordings named `recordingNames`.
JobDescription createApplyJob(const Study &study, const QStringList &recordingNames,
                              const ModelEntry &model = {.name = builtinModelName});

/// Returns the job that updates the built-in model's results for `recording`, or none if the recording's activities
/// come from another source.
std::optional<JobDescription> createBuiltinRerunJob(const Study &study, const Recording &recording);

/// Deletes the built-in model's tiers and mounting of `recording`.
void removeBuiltinResults(Study &study, Id recording);

} // namespace ks
