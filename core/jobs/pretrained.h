#pragma once

#include "core/base/progress.h"
#include "core/jobs/job_description.h"

namespace ks {

/// The publisher's name for a pretrained encoder on the model hub.
QString hubName(EncoderKind kind);

/// Where its weights are once downloaded. All of the user's studies share them.
QString downloadedWeightsPath(EncoderKind kind);

/// Fetches them from Hugging Face, or from the mirror that HF_ENDPOINT names. The file is whole or absent.
Json downloadWeights(EncoderKind kind, const Progress &progress);

} // namespace ks
