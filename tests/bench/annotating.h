#pragma once

#include "widgets/window/main_window.h"

namespace ks {

/// Labels and undoes at many places and zoom levels; `finishDrawing` lets the window paint.
Json timeEdits(MainWindow &window, const std::function<void()> &finishDrawing);

/// Takes the labels off the classified recordings, and restores 95% of their time through the review queue. The
/// annotator knows the truth, rejects what is mostly unlabelled in it, and accepts the rest once that is enough.
Json reviewByScript(MainWindow &window);

} // namespace ks
