#pragma once

#include "core/formats/table.h"

namespace ks {

/// A profile's file also holds the zone, placement and rate. Those that `options` already has stay.
/// @{
void readProfile(const QString &path, ImportOptions &options);
void writeProfile(const QString &path, const ImportOptions &options);
/// @}

} // namespace ks
