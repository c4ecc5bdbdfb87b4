#pragma once

#include "core/research/result_table.h"
#include "core/study/study.h"

namespace ks {

/// For each recording: its labels, the share of its length that they cover, the suggestions that wait, and each
/// activity's share of the labelled time.
ResultTable progressTable(const Study &study);

/// Who changed what and when, the newest first.
ResultTable auditTable(const Study &study, int mostRows);

} // namespace ks
