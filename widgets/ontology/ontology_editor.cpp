#include "widgets/ontology/ontology_editor.h"

#include "core/formats/ontology_files.h"
#include "core/study/ontology_store.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/ontology/revision_dialogs.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace ks {
namespace {

/// Shows, at the end of an activity's row, the key that labels with it.
class KeyHints : public QStyledItemDelegate
{
public:
    KeyHints(const Document &document, const Commands &commands, QObject *parent)
        : QStyledItemDelegate(parent), m_commands(commands), m_activities(digitActivities(document.ontology()))
    {
        connect(&document, &Document::ontologyChanged, this,
                [this, &document] { m_activities = digitActivities(document.ontology()); });
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const auto found = std::ranges::find(m_activities, OntologyModel::activityAt(index), &Activity::id);
        const QString key =
            found == m_activities.end()
                ? QString()
                : m_commands[digitCommand(found - m_activities.begin())]->shortcut().toString(QKeySequence::NativeText);
        QStyleOptionViewItem name = option;
        name.rect.adjust(0, 0, key.isEmpty() ? 0 : -option.fontMetrics.horizontalAdvance(key) - 14, 0);
        QStyledItemDelegate::paint(painter, name, index);
        painter->setPen(quietInk(option.palette));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter, key);
    }

private:
    const Commands &m_commands;
    std::vector<Activity> m_activities;
};

} // namespace

OntologyEditor::OntologyEditor(Document &document, Commands &commands)
    : m_document(document), m_tree(new OntologyTree(document, OntologyModel::Name))
{
    m_tree->setObjectName("activities");
    m_tree->setAccessibleName(Tr::tr("Activities"));
    m_tree->setHeaderHidden(true);
    m_tree->setItemDelegate(new KeyHints(document, commands, m_tree));
    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions({commands[Command::AddActivity], commands[Command::AddChildActivity]});

    commands.bind(Command::AddActivity, m_tree,
                  [this] { add(OntologyModel::activityAt(m_tree->currentIndex().parent())); });
    commands.bind(Command::AddChildActivity, m_tree, [this] { add(m_tree->currentActivity()); });
    for (const auto &[command, ask] : {std::pair(Command::RenameActivity, &askToRename),
                                       {Command::MergeActivity, &askToMerge},
                                       {Command::SplitActivity, &askToSplit}}) {
        m_tree->addAction(commands[command]);
        commands.bind(command, m_tree, [this, ask = ask] {
            if (const Id activity = m_tree->currentActivity())
                m_document.reporting([&] { ask(m_document, this, activity); });
        });
    }
    commands.bind(Command::RemoveActivity, m_tree, [this] { remove(); });
    bindMoves(commands);
    bindFiles(commands);

    auto *tools = new QToolBar;
    tools->setIconSize({16, 16});
    tools->addActions(
        {commands[Command::AddActivity], commands[Command::AddChildActivity], commands[Command::RemoveActivity]});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_tree);
    layout->addWidget(tools);
}

void OntologyEditor::bindMoves(const Commands &commands)
{
    using Destination = std::pair<QModelIndex, int>;
    const auto bind = [&](Command command, const std::function<Destination(const QModelIndex &)> &destination) {
        commands.bind(command, m_tree, [this, destination] {
            const auto [parent, row] = destination(m_tree->currentIndex());
            if (row >= 0)
                m_tree->activities().move(m_tree->currentActivity(), OntologyModel::activityAt(parent), row);
        });
    };
    bind(Command::MoveActivityUp, [](const QModelIndex &own) { return Destination(own.parent(), own.row() - 1); });
    bind(Command::MoveActivityDown, [](const QModelIndex &own) { return Destination(own.parent(), own.row() + 2); });
    bind(Command::IndentActivity, [](const QModelIndex &own) {
        return Destination(own.siblingAtRow(own.row() - 1), own.row() > 0 ? INT_MAX : -1);
    });
    bind(Command::OutdentActivity, [](const QModelIndex &own) {
        return Destination(own.parent().parent(), own.parent().isValid() ? own.parent().row() + 1 : -1);
    });
}

void OntologyEditor::bindFiles(const Commands &commands)
{
    commands.bind(Command::Versions, this,
                  [this] { m_document.reporting([this] { showVersions(m_document, this); }); });
    commands.bind(Command::ImportOntology, this, [this] {
        askPaths(this, Tr::tr("Import a tree (.ttl, .json or .txt)"), QFileDialog::ExistingFile, {},
                 [this](const QStringList &paths) {
                     m_document.reporting([&] {
                         askToAdopt(m_document, this, Tr::tr("Imported tree"),
                                    Tr::tr("Activities are matched by name."), readOntologyFile(paths.front()));
                     });
                 });
    });
    commands.bind(Command::ExportOntology, this, [this] {
        askFileToWrite(
            this, Tr::tr("activities"),
            {Tr::tr("SKOS and OWL in Turtle (*.ttl)"), Tr::tr("JSON (*.json)"), Tr::tr("Indented text (*.txt)")},
            [this](const QString &path) {
                m_document.reporting([&] { writeOntologyFile(m_document.ontology(), path); });
            });
    });
}

void OntologyEditor::add(Id parent)
{
    auto *dialog = new FormDialog(this, Tr::tr("New activity"), Tr::tr("Add"));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&Name"), "name");
    if (parent != 0)
        dialog->form()->addRow(Tr::tr("Inside"), plainLabel(m_document.ontology().at(parent).name));
    dialog->onAccept([this, name, parent] {
        Id added = 0;
        m_document.commit(fill(Tr::tr("Add \"%1\""), name->text()),
                          [&](Study &study) { added = addActivity(study, name->text(), parent); });
        m_tree->setCurrentIndex(m_tree->activities().indexOf(added));
    });
    dialog->open();
}

void OntologyEditor::remove()
{
    if (const Id activity = m_tree->currentActivity())
        m_document.edit(fill(Tr::tr("Remove \"%1\""), m_document.ontology().at(activity).name),
                        [activity](Study &study) { removeActivity(study, activity); });
}

} // namespace ks
