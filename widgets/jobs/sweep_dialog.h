#pragma once

#include "widgets/common/document.h"

namespace ks {

/// Asks for one of the captioner's studies and its test people, and queues its evaluations.
void askForSweep(Document &document, QWidget *parent);

} // namespace ks
