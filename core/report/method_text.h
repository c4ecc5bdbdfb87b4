#pragma once

#include "core/diary/summary.h"
#include "core/report/identity.h"

namespace ks {

/// How the visit's figures were made, a paragraph each: its signals, models, rules and thresholds.
QStringList methodText(const VisitSummary &summary, const Identity &identity);

} // namespace ks
