#pragma once

#include "core/formats/table.h"

namespace ks {

/// Factors to SI for a unit as Heading::unit, or 0 for an unknown one.
/// @{
double accelerationScale(const QString &unit);
double rotationScale(const QString &unit);
/// @}

/// What a heading says of its column.
struct ColumnMeaning
{
    QString role; ///< time, label, csi, a channel such as acc_x, or nothing.
    QString unit;
    QStringList words; ///< The rest of its name, which may tell one device from another.
    bool withoutGravity = false;
    int rank = 0; ///< Of several time or label columns, the highest is used.
};

ColumnMeaning meaningOf(const Heading &heading);
/// Whether at least two of its columns name a signal.
bool isSignalHeader(const Header &header);

} // namespace ks
