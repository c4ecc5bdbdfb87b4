#pragma once

#include "widgets/common/commands.h"
#include "widgets/diary/banner.h"
#include "widgets/diary/clinic.h"

namespace ks {

struct StreamReference
{
    Id recording = 0;
    int streamIndex = 0;
};

/// Sets the placement of `target` in one undo step. Throws Error if `placement` is empty.
void commitPlacement(Document &document, StreamReference target, const QString &placement);

/// Shows a placement that the built-in model guessed, and confirms or corrects it with one button.
class PlacementBanner : public Banner
{
public:
    PlacementBanner(Clinic &summaryController, const Commands &commands);

private:
    void refresh();
    void openPlacementDialog();

    Clinic &m_summaryController;
};

} // namespace ks
