#pragma once

#include "core/formats/reader.h"
#include "core/formats/tables/table_layout.h"
#include "core/labels/public_sets.h"

namespace ks {

/// Gives each file to the first reader that recognises it.
void readRecordings(std::vector<InputFile> files, const ImportOptions &options, Intake &intake,
                    const Progress &progress);

/// Imports files, archives and folders into a study, which is created if need be: all of them, or after an Error or a
/// stop none.
ImportAccount importPaths(const QString &studyFolder, const QStringList &paths, const ImportOptions &options,
                          const Progress &progress = {});

/// The account that importing them would give. Reads them whole, and stores nothing.
ImportAccount inspectPaths(const QStringList &paths, const ImportOptions &options, const Progress &progress);

/// Downloads a data set from its publisher, or from the same file name at KINESCRIBE_DATA_MIRROR, and imports it.
ImportAccount importPublicSet(const QString &studyFolder, const PublicSet &set, const Progress &progress);

/// The beginning of a file, or of an archive's first, if it is a table whose columns the user maps. `options` gains
/// what the file says besides.
std::optional<TablePreview> previewTable(const QString &path, ImportOptions &options);

} // namespace ks
