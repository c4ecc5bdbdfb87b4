#pragma once

#include "core/base/progress.h"

#include <QUrl>

namespace ks {

/// Writes what an address serves to a file, whole or not at all. Throws Error beyond `largest` bytes.
void download(const QUrl &url, const QString &path, qint64 largest, const Progress &progress);

} // namespace ks
