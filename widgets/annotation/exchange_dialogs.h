#pragma once

#include "widgets/common/commands.h"
#include "widgets/common/document.h"

namespace ks {

/// Binds the commands that pass labels to and from other people and tools.
void bindExchangeCommands(Document &document, Commands &commands, QWidget *owner);

} // namespace ks
