#pragma once

#include "core/study/catalog.h"

namespace ks {

struct TransitionEvent
{
    Micros time = 0;
    QString type; ///< Such as "sit_to_stand". Sitting that cannot be told from lying is "sit".
};

/// Returns the postural transitions in the newest predictions of `recording`, by the diary's rules.
std::vector<TransitionEvent> findPredictedTransitions(const Study &study, const Recording &recording);

} // namespace ks
