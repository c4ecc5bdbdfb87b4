#pragma once

#include "app/cli/verb.h"
#include "core/formats/reader.h"

namespace ks::cli {

/// What a file may not say about itself.
std::vector<Option> readingOptions();
ImportOptions importOptionsFrom(const Arguments &arguments);

} // namespace ks::cli
