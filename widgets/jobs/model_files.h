#pragma once

#include "widgets/common/document.h"

namespace ks {

/// Whether the path has the suffix of an exported model.
bool isModelFile(const QString &path);
void importModelFile(Document &document, const QString &path);
/// Asks which model, says what the file will hold, and asks where to write it.
void askToExportModel(Document &document, QWidget *parent);

} // namespace ks
