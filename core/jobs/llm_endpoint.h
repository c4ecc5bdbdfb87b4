#pragma once

#include "core/base/json.h"

namespace ks {

/// A server that speaks OpenAI's chat completions. Nothing is sent anywhere while the address is empty.
struct LlmEndpoint
{
    QString url; ///< Up to but without "/chat/completions".
    QString model;
    QString key; ///< Never stored in a study. Empty takes KINESCRIBE_LLM_KEY.
    int parallel = 4;
    double timeout = 120; ///< Seconds.
    /// For a million tokens, in the currency of the cap. The defaults are high, so that an unknown price errs on the
    /// safe side.
    double promptPrice = 5;
    double completionPrice = 20;
    double costCap = 1; ///< For one job.

    bool isSetUp() const { return !url.isEmpty(); }
    bool operator==(const LlmEndpoint &) const = default;
    KS_JSON_FIELDS(LlmEndpoint, url, model, key, parallel, timeout, promptPrice, completionPrice, costCap)
};

} // namespace ks
