#pragma once

#include "core/labels/tier.h"
#include "core/study/catalog.h"

namespace ks {

/// A recording's marks in a file of ground truth or of results, with each label as its text.
std::vector<Mark> readActivityNet(const Json &content, const Recording &recording);

/// The same from Label Studio's tasks, for each annotator.
std::map<QString, std::vector<Mark>> readLabelStudio(const Json &content, const Recording &recording,
                                                     const QString &zone);

} // namespace ks
