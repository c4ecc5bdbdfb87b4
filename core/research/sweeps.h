#pragma once

#include "core/research/result_table.h"
#include "core/study/catalog.h"

namespace ks {

/// MobiDiary's three studies of a captioner.
enum class Sweep : std::uint8_t { Ablation, Devices, Lengths, All };
NLOHMANN_JSON_SERIALIZE_ENUM(Sweep, {{Sweep::Ablation, "ablation"},
                                     {Sweep::Devices, "devices"},
                                     {Sweep::Lengths, "lengths"},
                                     {Sweep::All, "all"}})

/// The evaluations of a study, as variations of one job. IMUs and Wi-Fi links are studied apart, unless the job names
/// its streams.
std::vector<JobDescription> sweepJobs(Sweep sweep, const JobDescription &job, const std::vector<Recording> &recordings);

/// Finished evaluations of captioners, oldest first.
std::vector<Run> captionTestsAmong(const std::vector<Run> &runs);
/// What sets the run apart: its streams, clips, decoding and missing parts.
QString captionerSettingsText(const Run &run);
/// A row for the natural and one for the reordered clips of each.
ResultTable captionScoreTable(const std::vector<Run> &tests);

} // namespace ks
