#pragma once

#include "core/formats/reader.h"

namespace ks {

/// Whether a file is in one of the formats of labels.
bool isLabelFile(const InputFile &file);

/// Adds a file's labels and tiers to a recording. Of a file for several recordings, it takes the part with that name.
void readLabelFile(const InputFile &file, const Recording &recording, const QString &zone, Intake &intake,
                   const Progress &progress);

} // namespace ks
