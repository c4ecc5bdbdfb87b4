#pragma once

#include "core/models/captioner/captioner.h"
#include "core/models/job_context.h"

namespace ks {

/// Teacher forcing on captions that the template makes from the labels, and on those that people wrote. The default
/// preset adds the activity head's loss, augmentation, clips spliced in random order, and steps with only some of the
/// views and sensors.
Captioner trainCaptioner(JobContext &context, const Corpus &corpus, const Progress &progress);

} // namespace ks
