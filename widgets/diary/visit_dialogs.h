#pragma once

#include "widgets/common/commands.h"
#include "widgets/diary/clinic.h"

namespace ks {

/// Binds the commands that set a visit's status and rules, sign and export it, and erase its person.
void bindVisitDialogs(Clinic &clinic, const Commands &commands, QWidget *owner);

} // namespace ks
