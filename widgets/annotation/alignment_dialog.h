#pragma once

#include "widgets/annotation/video_panel.h"

namespace ks {

/// Adds an anchor to a stream or the video, from the selection's two ends or by correlation with the first stream.
void askForAlignment(Document &document, Timeline &timeline, const VideoPanel &video);

} // namespace ks
