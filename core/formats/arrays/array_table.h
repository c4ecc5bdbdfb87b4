#pragma once

#include "core/formats/reader.h"

namespace ks {

/// Writes a file's longest arrays side by side as a table in `folder`, so that they are mapped like any table's
/// columns. An array's longest dimension is time. A number named fs or rate becomes the options' rate, unless they have
/// one.
InputFile tableOfArrays(const InputFile &file, const QDir &folder, ImportOptions &options);

} // namespace ks
