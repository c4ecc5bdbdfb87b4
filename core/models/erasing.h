#pragma once

#include "core/study/study.h"

namespace ks {

/// Takes a person's examples out of every classifier, then erases them from the study. The result's `trained_on` names
/// the models whose weights learnt from them, and `removed_models` those that could not go on without them.
Json eraseWithExamples(Study &study, const QString &person);

} // namespace ks
