// Several files as one string of bytes, so that a fuzzer can change them together.
#pragma once

#include "core/study/study.h"
#include "tests/samples/device_files.h"

namespace ks::test {

QByteArray bundleOf(const FileSet &files);

/// Writes a bundle's files and has the readers read them, storing nothing. Returns whether they gave a recording. Any
/// exception but Error passes through.
bool readBundle(Study &study, const QByteArray &bundle);

} // namespace ks::test
