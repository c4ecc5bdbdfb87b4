#pragma once

#include "core/diary/summary.h"
#include "core/report/identity.h"
#include "core/research/result_table.h"

namespace ks {

/// A table whose cells know the signal behind them.
struct LinkedTable
{
    ResultTable table;
    std::map<std::pair<int, int>, Intervals> evidence; ///< By row and column.
    std::set<std::pair<int, int>> unreviewed;          ///< The cells that rest on a model's unconfirmed word.
};

/// "Mean of 6 valid days", or "All recordings".
QString headlineTitle(const VisitSummary &summary);

/// A row for each measure that the visit has, then for each activity; a column for the headline, then for each day.
LinkedTable figureTable(const VisitSummary &summary, const Identity &identity);
/// The headline beside the previous visit's. No rows without one.
LinkedTable changeTable(const VisitSummary &summary, const Identity &identity);
/// Sedentary and walking bouts by their length, and transitions by their kind, over the whole visit.
LinkedTable boutTable(const VisitSummary &summary);

} // namespace ks
