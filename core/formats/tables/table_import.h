#pragma once

#include "core/formats/tables/table_layout.h"
#include "core/formats/time_parser.h"

namespace ks {

/// One table of a recording, with what its maker's format says about it.
struct TablePart
{
    InputFile file;
    ImportOptions options;
    /// Turns the table's own times into the recording's, before they are put in order.
    std::function<TimeValue(TimeValue)> retime;
    std::function<void(TableLayout &)> adjust;
    /// The activity that a label stands for, or nothing.
    std::function<QString(const QString &)> activityOf;
    /// A maker's layout is known, so its unread columns are no news.
    bool isKnown = true;
};

/// Adds tables as one recording, joined on their times; each keeps its rate. Throws OpenQuestion where a table leaves
/// something open.
void importTables(Recording recording, const std::vector<TablePart> &parts, Intake &intake, const Progress &progress);

/// The values after the first colon or comma of the preamble's lines, by Heading::key of what stands before it.
std::map<QString, QString> preambleValues(const QStringList &preamble);

} // namespace ks
