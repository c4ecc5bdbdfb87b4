#include "widgets/common/commands.h"

#include "core/base/error.h"
#include "widgets/common/command_menus.h"
#include "widgets/common/controls.h"
#include "widgets/common/picker.h"
#include "widgets/common/theme.h"

#include <QGridLayout>
#include <QKeySequenceEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>

namespace ks {
namespace {

QString fullName(const QAction &action)
{
    return action.data().toString();
}

QString keySetting(const QAction &action)
{
    return "keys/" + action.objectName();
}

void assignKey(QAction &action, const QKeySequence &key)
{
    QList<QKeySequence> keys{key};
    // On many keyboards the plus sign is the shifted equals key.
    if (key == QKeySequence(Qt::Key_Plus))
        keys << QKeySequence(Qt::Key_Equal);
    keys.removeAll(QKeySequence());
    action.setShortcuts(keys);
    action.setToolTip(key.isEmpty() ? fullName(action)
                                    : fill("%1 (%2)", fullName(action), key.toString(QKeySequence::NativeText)));
}

QAction *addCommand(QMenu &menu, const CommandEntry &entry)
{
    QAction *action = menu.addAction(entry.icon.isEmpty() ? QIcon() : themedIcon(entry.icon), entry.text);
    action->setObjectName(entry.id);
    // Chinese puts the access key in brackets.
    static const QRegularExpression trimmings(R"(\(&.\)|&|…)");
    action->setIconText(QString(entry.text).remove(trimmings));
    action->setEnabled(false);
    action->setShortcutContext(entry.needsFocus ? Qt::WidgetShortcut : Qt::WindowShortcut);
    action->setData(action->iconText());
    if (!entry.shortText.isEmpty())
        action->setIconText(entry.shortText);
    assignKey(*action, QSettings().value(keySetting(*action), entry.key).toString());
    return action;
}

} // namespace

Commands::Commands(QMainWindow &window)
{
    for (const CommandMenu &description : commandMenus()) {
        QMenu *menu = window.menuBar()->addMenu(description.title);
        for (const std::vector<CommandEntry> &group : description.groups) {
            menu->addSeparator();
            for (const CommandEntry &entry : group)
                m_actions[entry.command] = addCommand(*menu, entry);
        }
    }
}

QMenu *Commands::menuOf(Command command) const
{
    return qobject_cast<QMenu *>(m_actions.at(command)->parent());
}

QToolButton *Commands::buttonFor(Command command) const
{
    auto *button = new QToolButton;
    button->setDefaultAction(m_actions.at(command));
    // A row of long texts must not push the window beyond a small screen.
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(40);
    return button;
}

void Commands::bind(Command command, QWidget *owner, const std::function<void()> &handler) const
{
    QAction *action = m_actions.at(command);
    action->setEnabled(true);
    if (action->shortcutContext() == Qt::WidgetShortcut)
        owner->addAction(action);
    connect(action, &QAction::triggered, owner, handler);
    connect(owner, &QObject::destroyed, action, [action] { action->setEnabled(false); });
}

void Commands::editKeys(QWidget *parent)
{
    auto *dialog = new FormDialog(parent, Tr::tr("Keys"), Tr::tr("Apply"));
    auto *list = new QWidget;
    auto *rows = new QFormLayout(list);
    std::vector<std::pair<QAction *, QKeySequenceEdit *>> editors;
    for (const auto &[command, action] : m_actions) {
        auto *editor = new QKeySequenceEdit(action->shortcut());
        editor->setObjectName(action->objectName());
        editor->setClearButtonEnabled(true);
        rows->addRow(fullName(*action), editor);
        editors.emplace_back(action, editor);
    }
    auto *scroller = new QScrollArea;
    scroller->setWidget(list);
    scroller->setWidgetResizable(true);
    dialog->form()->addRow(scroller);
    dialog->onAccept([editors] {
        QHash<QKeySequence, QAction *> users;
        for (const auto &[action, editor] : editors) {
            const QKeySequence key = editor->keySequence();
            if (const QAction *other = users.value(key); other != nullptr && !key.isEmpty())
                throw Error(Tr::tr("%1 is the key of both \"%2\" and \"%3\"."), key.toString(), fullName(*other),
                            fullName(*action));
            users[key] = action;
        }
        for (const auto &[action, editor] : editors) {
            if (editor->keySequence() != action->shortcut())
                QSettings().setValue(keySetting(*action), editor->keySequence().toString());
            assignKey(*action, editor->keySequence());
        }
    });
    dialog->resize(520, 600);
    dialog->open();
}

void Commands::findCommand(QWidget *parent) const
{
    std::vector<Choice> choices;
    for (const auto &[command, action] : m_actions) {
        if (action->isEnabled())
            choices.push_back(
                {fullName(*action), action->shortcut().toString(QKeySequence::NativeText), {}, [own = action] {
                     own->trigger();
                 }});
    }
    pickByTyping(parent, Tr::tr("Command"), choices);
}

void Commands::showCheatSheet(QWidget *parent) const
{
    std::vector<const QAction *> listed;
    for (const auto &[command, action] : m_actions) {
        if (action->isVisible() && !action->shortcut().isEmpty())
            listed.push_back(action);
    }
    const int rows = (int(listed.size()) + 2) / 3;
    auto *sheet = new QDialog(parent);
    sheet->setObjectName("cheatSheet");
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(Tr::tr("Cheat sheet"));
    auto *grid = new QGridLayout(sheet);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(12);
    for (int index = 0; const QAction *action : listed) {
        QLabel *key = quietLabel(action->shortcut().toString(QKeySequence::NativeText));
        QLabel *name = plainLabel(fullName(*action));
        key->setWordWrap(false);
        name->setWordWrap(false);
        grid->addWidget(key, index % rows, index / rows * 2, Qt::AlignRight);
        grid->addWidget(name, index % rows, index / rows * 2 + 1);
        ++index;
    }
    sheet->show();
}

std::vector<Activity> digitActivities(const Ontology &ontology)
{
    std::vector<Activity> leaves = ontology.inTreeOrder();
    std::erase_if(leaves, [&](const Activity &activity) { return !ontology.children(activity.id).empty(); });
    leaves.resize(std::min(leaves.size(), digitCount));
    return leaves;
}

Command digitCommand(std::size_t position)
{
    return Command(std::size_t(Command::Label1) + position);
}

QString digitKey(std::size_t position)
{
    return (position < 10 ? QString() : QString("Alt+")) + toText((position + 1) % 10);
}

} // namespace ks
