#pragma once

#include "widgets/common/document.h"

namespace ks {

/// Where the window keeps the sample study.
QString sampleStudyFolder();

/// Queues whatever the sample study still lacks: its recordings, its two models, and their results.
void completeSampleStudy(Document &document);

} // namespace ks
