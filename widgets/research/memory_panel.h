#pragma once

#include "core/study/memory_store.h"
#include "widgets/common/commands.h"
#include "widgets/research/analyst.h"
#include "widgets/research/window_gallery.h"

namespace ks {

/// What the classifier remembers of the open recording's person.
class MemoryPanel : public InsightPanel
{
public:
    MemoryPanel(Analyst &analyst, Commands &commands);

private:
    void refresh() override;

    WindowGallery *m_gallery;
    std::vector<Episode> m_episodes;
};

} // namespace ks
