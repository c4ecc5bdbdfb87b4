#include "widgets/research/matrix_panel.h"

#include "core/study/ontology_revision.h"
#include "widgets/common/controls.h"
#include "widgets/ontology/revision_dialogs.h"

#include <QHeaderView>
#include <QToolBar>

namespace ks {

MatrixPanel::MatrixPanel(Analyst &analyst, Commands &commands, WindowGallery &gallery)
    : InsightPanel(analyst), m_commands(commands), m_gallery(gallery),
      m_source(narrowChooser("matrixSource", Tr::tr("Whose windows"))),
      m_normalisation(narrowChooser("normalisation", Tr::tr("Normalisation"))),
      m_model(new ResultTableModel(true, this)), m_view(new MatrixView(m_model)), m_caption(plainLabel())
{
    m_normalisation->addItems({Tr::tr("% of row"), Tr::tr("% of column"), Tr::tr("% of total"), Tr::tr("Counts")});
    m_view->setObjectName("matrix");
    m_caption->setObjectName("matrixCaption");
    auto *choosers = new QHBoxLayout;
    choosers->addWidget(m_source, 5);
    choosers->addWidget(m_normalisation, 2);
    auto *tools = new QToolBar;
    for (const Command command : {Command::FoldGroup, Command::UnfoldGroup, Command::GroupActivities,
                                  Command::ProposeTree, Command::ExportMatrix}) {
        tools->addAction(commands[command]);
        m_view->addAction(commands[command]);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(choosers);
    layout->addWidget(m_caption);
    layout->addWidget(m_view, 1);
    layout->addWidget(statusLine());
    layout->addWidget(tools);

    bindCommands();
    listSources();
    connect(&document(), &Document::runsChanged, this, &MatrixPanel::listSources);
    connect(m_source, &QComboBox::currentIndexChanged, this, &MatrixPanel::invalidate);
    connect(m_normalisation, &QComboBox::currentIndexChanged, this, &MatrixPanel::showMatrix);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &MatrixPanel::openSelection);
    connect(m_view->verticalHeader(), &QHeaderView::sectionDoubleClicked, this,
            [this](int row) { fold(!m_folded.contains(m_matrix.rows()[row])); });
    showMatrix();
}

void MatrixPanel::bindCommands()
{
    m_commands.bind(Command::FoldGroup, this, [this] { fold(true); });
    m_commands.bind(Command::UnfoldGroup, this, [this] { fold(false); });
    m_commands.bind(Command::GroupActivities, this, [this] { askForGroup(); });
    m_commands.bind(Command::ProposeTree, this, [this] {
        askToAdopt(document(), this, Tr::tr("Proposed tree"),
                   Tr::tr("It groups the activities that flat retrieval takes for each other among the source people."),
                   proposeTree(m_survey.retrievalOutcomes(), document().ontology()));
    });
    m_commands.bind(Command::ExportMatrix, this,
                    [this] { askToExport(document(), this, m_model->table(), Tr::tr("confusions")); });
}

void MatrixPanel::listSources()
{
    const QVariant chosen = m_source->currentData();
    const QSignalBlocker quiet(m_source);
    m_source->clear();
    m_source->addItem(Tr::tr("Source people, with this tree"), qlonglong(Judged));
    m_source->addItem(Tr::tr("Source people, flat retrieval alone"), qlonglong(Retrieved));
    for (const Run &run : experimentsAmong(document().runs()))
        m_source->addItem(fill(Tr::tr("Run %1: %2"), run.id, splitText(run)), qlonglong(run.id));
    m_source->setCurrentIndex(std::max(0, m_source->findData(chosen)));
}

void MatrixPanel::refresh()
{
    m_survey = {};
    const auto run = std::ranges::find(document().runs(), source(), &Run::id);
    if (run != document().runs().end()) {
        document().reporting([&] { m_outcomes = loadOutcomes(document().study(), run->id); });
        m_split = splitText(*run);
        statusLine()->setText(fill(Tr::tr("%1 Only the source people's matrix can shape the tree."),
                                   run->result.value("summary", QString())));
        showMatrix();
        return;
    }
    showMatrix();
    request({.task = Task::Survey}, [this](const Json &result) {
        if (source() > 0) {
            refresh();
            return;
        }
        m_survey = result.is_null() ? Survey() : result.get<Survey>();
        m_outcomes = source() == Judged ? m_survey.judged : m_survey.retrievalOutcomes();
        m_split = sourceSplitText(!result.is_null() && result.at("simulated").get<bool>());
        showMatrix();
    });
}

void MatrixPanel::showMatrix()
{
    const Ontology &ontology = document().ontology();
    m_matrix = ConfusionMatrix(m_outcomes, ontology, m_folded);
    ResultTable table = matrixTable(m_matrix, ontology, Normalisation(m_normalisation->currentIndex()), m_split);
    QList<QIcon> swatches;
    for (const Id activity : m_matrix.rows()) {
        if (m_folded.contains(activity))
            table.rows[swatches.size()].front().text = fill(Tr::tr("%1 (all)"), ontology.at(activity).name);
        swatches << document().colours().swatch(activity);
    }
    m_caption->setText(m_outcomes.empty() ? QString() : table.caption.left(1).toUpper() + table.caption.mid(1));
    m_model->setTable(std::move(table), swatches);
    m_commands[Command::ExportMatrix]->setEnabled(!m_outcomes.empty());
    m_commands[Command::ProposeTree]->setEnabled(!m_survey.judged.empty());
    m_commands[Command::GroupActivities]->setEnabled(false);
    m_commands[Command::FoldGroup]->setEnabled(false);
    m_commands[Command::UnfoldGroup]->setEnabled(!m_folded.empty());
}

std::set<Id> MatrixPanel::selectedActivities() const
{
    std::set<Id> activities;
    const QItemSelectionModel &selection = *m_view->selectionModel();
    // A whole row stands for its own activity alone.
    for (const QModelIndex &cell : selection.selectedIndexes()) {
        if (!selection.isColumnSelected(cell.column()))
            activities.insert(m_matrix.rows()[cell.row()]);
        if (!selection.isRowSelected(cell.row()))
            activities.insert(m_matrix.columns()[cell.column()]);
    }
    activities.erase(0);
    return activities;
}

void MatrixPanel::openSelection()
{
    std::vector<Outcome> windows;
    for (const QModelIndex &cell : m_view->selectionModel()->selectedIndexes()) {
        for (const std::size_t position :
             m_matrix.outcomesAt(m_matrix.rows()[cell.row()], m_matrix.columns()[cell.column()]))
            windows.push_back(m_outcomes[position]);
    }
    m_gallery.presentOutcomes(windows);
    m_commands[Command::GroupActivities]->setEnabled(source() <= 0 && selectedActivities().size() > 1);
    m_commands[Command::FoldGroup]->setEnabled(m_view->selectionModel()->hasSelection());
}

/// Folds the groups around the selected rows. Unfolds those rows, or everything if none of them is folded.
void MatrixPanel::fold(bool folded)
{
    const std::set<Id> before = m_folded;
    for (const QModelIndex &cell : m_view->selectionModel()->selectedIndexes()) {
        const Id activity = m_matrix.rows()[cell.row()];
        if (folded)
            m_folded.insert(document().ontology().at(activity).parent);
        else
            m_folded.erase(activity);
    }
    m_folded.erase(0);
    if (!folded && m_folded == before)
        m_folded.clear();
    showMatrix();
}

void MatrixPanel::askForGroup()
{
    const std::set<Id> chosen = selectedActivities();
    QStringList names;
    for (const Id activity : chosen)
        names << document().ontology().at(activity).name;
    auto *dialog = new FormDialog(this, Tr::tr("Group activities"), Tr::tr("Group"));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&Name"), "name");
    dialog->form()->addRow(Tr::tr("Holds"), plainLabel(names.join(", ")));
    dialog->onAccept([this, name, members = std::vector(chosen.begin(), chosen.end())] {
        document().commit(fill(Tr::tr("Group as \"%1\""), name->text()),
                          [&](Study &study) { groupActivities(study, members, name->text()); });
    });
    dialog->open();
}

} // namespace ks
