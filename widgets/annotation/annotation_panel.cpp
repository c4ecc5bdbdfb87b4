#include "widgets/annotation/annotation_panel.h"

#include "core/annotation/overview.h"
#include "widgets/annotation/exchange_dialogs.h"
#include "widgets/annotation/finds_panel.h"
#include "widgets/annotation/review_panel.h"
#include "widgets/annotation/segments_panel.h"
#include "widgets/annotation/team_panel.h"

#include <QTabWidget>

namespace ks {

QWidget *makeAnnotationPanel(Document &document, Commands &commands, Timeline &timeline)
{
    auto *tabs = new QTabWidget;
    tabs->setObjectName("annotationTabs");
    tabs->setDocumentMode(true);
    for (QWidget *panel :
         std::initializer_list<QWidget *>{new SegmentsPanel(document), new ReviewPanel(document, commands, timeline),
                                          new FindsPanel(document, commands), new TeamPanel(document, commands),
                                          new ReportPanel(document, "progress", Tr::tr("Progress"), progressTable),
                                          new ReportPanel(document, "audit", Tr::tr("History"),
                                                          [](const Study &study) { return auditTable(study, 1000); })})
        tabs->addTab(panel, panel->windowTitle());
    bindExchangeCommands(document, commands, tabs);
    return tabs;
}

} // namespace ks
