#pragma once

#include "core/formats/table.h"

namespace ks {

/// Opens a table at its first row. It may have no header, or one that only the profile can interpret. Throws Error if
/// it is no table.
std::unique_ptr<Table> openTable(const InputFile &file, const TableProfile &profile, const Progress &progress);

/// The beginning of a table, from which its layout is worked out.
struct TablePreview
{
    Header header;
    QStringList preamble;
    QStringList firstRow;
    std::vector<std::vector<double>> columns; ///< NaN for anything that is no number.

    static TablePreview of(const InputFile &file, const TableProfile &profile);
};

} // namespace ks
