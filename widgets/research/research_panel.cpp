#include "widgets/research/research_panel.h"

#include "core/study/builtin_model.h"
#include "widgets/common/controls.h"
#include "widgets/research/decision_panel.h"
#include "widgets/research/map_panel.h"
#include "widgets/research/matrix_panel.h"
#include "widgets/research/memory_panel.h"
#include "widgets/research/why_panel.h"

#include <QTabWidget>

namespace ks {

ResearchPanel::ResearchPanel(Document &document, Commands &commands, WindowGallery &gallery)
{
    auto *analyst = new Analyst(document, this);
    QComboBox *chooser = narrowChooser("classifier", Tr::tr("Classifier"));
    chooser->setPlaceholderText(Tr::tr("No classifier"));
    chooser->setMinimumContentsLength(13);
    auto *tabs = new QTabWidget;
    tabs->setObjectName("insights");
    tabs->setDocumentMode(true);
    tabs->setCornerWidget(chooser);
    tabs->addTab(new MatrixPanel(*analyst, commands, gallery), Tr::tr("Matrix"));
    tabs->addTab(new WhyPanel(*analyst), Tr::tr("Why"));
    tabs->addTab(new MapPanel(*analyst, gallery), Tr::tr("Map"));
    tabs->addTab(new DecisionPanel(*analyst), Tr::tr("Features"));
    tabs->addTab(new MemoryPanel(*analyst, commands), Tr::tr("Memory"));
    for (int tab = 0; tab < tabs->count(); ++tab)
        tabs->widget(tab)->layout()->setContentsMargins(0, 6, 0, 0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(tabs);

    const auto listModels = [analyst, chooser] {
        chooser->clear();
        for (const ModelEntry &model : analyst->listModels())
            chooser->addItem(model.name == builtinModelName ? Tr::tr("The built-in model") : model.title(), model.name);
        chooser->setCurrentIndex(analyst->model() != nullptr ? chooser->findData(analyst->model()->name) : -1);
    };
    connect(&document, &Document::runsChanged, this, listModels);
    connect(chooser, &QComboBox::activated, this,
            [analyst, chooser] { analyst->chooseModel(chooser->currentData().toString()); });
    listModels();
}

} // namespace ks
