#pragma once

#include "core/labels/wording.h"
#include "core/llm/chat_client.h"
#include "core/metrics/captions.h"

namespace ks {

/// MobiDiary's equation 6 with our questions: the language model answers from each predicted caption alone, and an
/// answer counts if it is the true one. Clips whose call fails are left out; nothing is returned if all do.
std::optional<double> questionScoreByLanguageModel(ChatClient &client, const std::vector<CaptionOutcome> &outcomes,
                                                   const Wording &wording, const Progress &progress);

} // namespace ks
