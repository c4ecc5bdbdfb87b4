#pragma once

#include "core/labels/segment.h"

namespace ks {

/// Cuts a recording's actions into sentences of up to four. An action of a minute or more, an unsure stretch and
/// non-wear each get a sentence of their own, and no sentence spans a pause or a gap in `coverage`.
std::vector<Caption> groupIntoSentences(const Segments &actions, const Intervals &coverage);

} // namespace ks
