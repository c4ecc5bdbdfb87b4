#pragma once

#include "widgets/timeline/timeline.h"

namespace ks {

/// The annotator's tables, as tabs: segments, the review queue, finds, the team, progress and history.
QWidget *makeAnnotationPanel(Document &document, Commands &commands, Timeline &timeline);

} // namespace ks
