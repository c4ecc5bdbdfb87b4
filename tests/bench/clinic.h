#pragma once

#include "widgets/window/main_window.h"

namespace ks {

/// Enters the Diary workspace, and waits until the visit is drawn.
Json timeWeekView(MainWindow &window);
/// Drops a file on the Diary workspace of a study that has a model for the waist, and waits for each result. Also
/// notes the longest time for which the window's thread was blocked.
Json timeClinic(MainWindow &window, const QString &file);

} // namespace ks
