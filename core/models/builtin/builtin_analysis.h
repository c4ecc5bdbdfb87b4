#pragma once

#include "core/models/builtin/builtin_memory.h"
#include "core/models/job_context.h"

namespace ks {

/// The built-in model's result for one recording.
struct BuiltinAnalysis
{
    Intervals covered;
    Intervals nonWear;
    EncodedRecording encoded; ///< Without tokens if the sensor was never worn.
    Mounting mounting;
    BuiltinMemory memory;
    std::vector<ActivityInterval> intervals;
};

/// Returns the model that ships with the product. The worker loads it once for each device.
ActivityModel &loadBuiltinModel(torch::Device device);

/// Returns the job's recordings that the built-in model can read. The others are noted; none at all is an Error.
std::vector<Recording> selectBuiltinRecordings(JobContext &context);

/// Encodes `recording`, estimates its mounting, and classifies it with the person's memory. It stores nothing. If
/// `range` is given and a mounting is stored, only that range is analyzed, with that mounting.
BuiltinAnalysis analyzeRecording(JobContext &context, const Recording &recording, const Progress &progress,
                                 std::optional<Interval> range = {});

} // namespace ks
