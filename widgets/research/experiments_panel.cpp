#include "widgets/research/experiments_panel.h"

#include "core/research/sweeps.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableView>
#include <QToolButton>

namespace ks {

ExperimentsPanel::ExperimentsPanel(Document &document, Commands &commands)
{
    auto *model = new ResultTableModel(false, this);
    auto *view = new QTableView;
    view->setObjectName("experiments");
    view->setAccessibleName(Tr::tr("Experiments"));
    view->setModel(model);
    view->setShowGrid(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    showWhileEmpty(view, Tr::tr("None has been evaluated yet. Begin with Models › Evaluate."));
    QLabel *caption = quietLabel();
    QComboBox *kind = narrowChooser("experimentKind", Tr::tr("Kind of model"));
    kind->addItems({Tr::tr("Classifiers"), Tr::tr("Captioners")});
    kind->setMinimumContentsLength(10);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    grid->addWidget(view, 0, 0, 1, 3);
    grid->addWidget(kind, 1, 0);
    grid->addWidget(caption, 1, 1);
    grid->addWidget(commands.buttonFor(Command::ExportScores), 1, 2);
    grid->setColumnStretch(1, 1);

    commands.bind(Command::ExportScores, this,
                  [this, &document, model] { askToExport(document, this, model->table(), Tr::tr("scores")); });
    const auto load = [&document, &commands, model, caption, kind] {
        model->setTable(kind->currentIndex() == 0 ? scoreTable(experimentsAmong(document.runs()))
                                                  : captionScoreTable(captionTestsAmong(document.runs())));
        caption->setText(model->table().caption);
        commands[Command::ExportScores]->setEnabled(model->rowCount() > 0);
    };
    connect(&document, &Document::runsChanged, this, load);
    connect(kind, &QComboBox::currentIndexChanged, this, load);
    load();
}

} // namespace ks
