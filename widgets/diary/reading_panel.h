#pragma once

#include "widgets/common/commands.h"
#include "widgets/diary/clinic.h"

namespace ks {

/// A visit in words, as tabs: its diary by day, its flags, and questions to it.
QWidget *makeReadingPanel(Clinic &clinic, const Commands &commands);

} // namespace ks
