#pragma once

#include "widgets/common/commands.h"
#include "widgets/research/window_gallery.h"

namespace ks {

/// The views into one classifier, as tabs. The matrix and the map open their windows in `gallery`.
class ResearchPanel : public QWidget
{
public:
    ResearchPanel(Document &document, Commands &commands, WindowGallery &gallery);
};

} // namespace ks
