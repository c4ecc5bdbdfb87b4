#pragma once

#include "widgets/research/analyst.h"
#include "widgets/research/window_gallery.h"

namespace ks {

class MapCanvas;

/// The source people's windows laid out by their embeddings. A lasso opens those inside it.
class MapPanel : public InsightPanel
{
public:
    MapPanel(Analyst &analyst, WindowGallery &gallery);

private:
    void refresh() override;

    MapCanvas *m_canvas;
};

} // namespace ks
