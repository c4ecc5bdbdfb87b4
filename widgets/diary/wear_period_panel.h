#pragma once

#include "widgets/common/commands.h"
#include "widgets/diary/banner.h"
#include "widgets/diary/clinic.h"

namespace ks {

/// Lists the visit's wear periods and orientation marks, and binds the commands that edit the marks.
class WearPeriodPanel : public QWidget
{
public:
    WearPeriodPanel(Clinic &summaryController, const Commands &commands);

private:
    void addMark(OrientationMarkKind kind, const QString &stepName);
    void removeSelectedMarks();

    Document &m_document;
};

/// Says that a wear period has no upright axis, and offers to mark a known posture.
class AxisBanner : public Banner
{
public:
    AxisBanner(Clinic &summaryController, const Commands &commands);

private:
    void refresh();
    void openPostureMenu(const Intervals &periods);

    Clinic &m_summaryController;
    const Commands &m_commands;
};

} // namespace ks
