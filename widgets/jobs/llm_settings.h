#pragma once

#include "core/jobs/llm_endpoint.h"

#include <QWidget>

#include <functional>

namespace ks {

/// The user's language model, without its key. It is not set up until they do so.
LlmEndpoint savedEndpoint();

/// Calls `use` with the key added, if the keychain holds one. That may be later, and is never after `context` has gone.
void withSavedEndpoint(QObject *context, const std::function<void(const LlmEndpoint &)> &use);

/// Opens the dialog that sets it up, and shows what it would be sent.
void askForEndpoint(QWidget *parent);

} // namespace ks
