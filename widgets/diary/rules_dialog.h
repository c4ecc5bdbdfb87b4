#pragma once

#include "widgets/common/document.h"

namespace ks {

/// Edits the study's thresholds, flags and postures, as one step of the history.
void askForRules(Document &document, QWidget *parent);

} // namespace ks
