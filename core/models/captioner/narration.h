#pragma once

#include "core/models/captioner/captioner.h"
#include "core/models/job_context.h"

namespace ks {

/// The job's stored captioner, with today's activities for merged ones. The worker keeps the last one loaded.
Captioner &storedCaptioner(JobContext &context);
/// The captioner's inputs, narrowed to the job's streams and sensors.
ModelInputs inputsFor(const JobContext &context, const Captioner &captioner);

/// A recording cut into clips. The reader must outlive it.
struct Tiling
{
    std::vector<Interval> spans;
    std::vector<Clip> clips;

    void add(ViewReader &reader, const Stretch &stretch, Micros start, Micros length);
};

/// All of each stretch. Its last two clips share their time evenly, so that neither is too short to judge.
Tiling tileWhole(ViewReader &reader, Micros clip);
/// Joins the clips' actions, so that one that crosses from clip to clip is told once.
Segments joinActions(const Tiling &tiling, const std::vector<ClipCaption> &captions);

} // namespace ks
