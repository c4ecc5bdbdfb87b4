#pragma once

#include "widgets/common/commands.h"
#include "widgets/common/controls.h"
#include "widgets/diary/clinic.h"
#include "widgets/research/analyst.h"
#include "widgets/timeline/labeller.h"

#include <QComboBox>
#include <QLabel>

namespace ks {

/// The visit on show at a glance: its status, days, totals and figures, and the commands that review it.
class VisitPanel : public QWidget
{
public:
    VisitPanel(Clinic &clinic, Commands &commands, Labeller &labeller);

private:
    QLayout *makeHeading();
    QWidget *makeTabs();
    QLayout *makeFooter();
    void bindReviewing(Labeller &labeller);
    void stepDay(int by);
    void showSummary();
    void showState();
    void listGroupings();

    Clinic &m_clinic;
    Commands &m_commands;
    Analyst m_analyst;
    QLabel *m_status = plainLabel();
    QLabel *m_facts = lineLabel();
    QComboBox *m_visit = narrowChooser("visit", Tr::tr("Visit"));
    QComboBox *m_grouping = narrowChooser("grouping", Tr::tr("Colour by"));
};

} // namespace ks
