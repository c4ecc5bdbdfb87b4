#include "widgets/window/start_page.h"

#include "core/study/study.h"
#include "widgets/common/card_list.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QPushButton>
#include <QSettings>
#include <QStandardItemModel>

namespace ks {
namespace {

QLayout *makeTitle(const QFont &font)
{
    auto *logo = new QLabel;
    logo->setPixmap(themedIcon("kinescribe").pixmap(56));
    QLabel *name = plainLabel("Kinescribe");
    name->setFont(scaledFont(font, 2.2, QFont::DemiBold));
    auto *title = new QGridLayout;
    title->setHorizontalSpacing(16);
    title->setVerticalSpacing(0);
    title->setColumnStretch(1, 1);
    title->addWidget(logo, 0, 0, 2, 1);
    title->addWidget(name, 0, 1);
    title->addWidget(quietLabel(Tr::tr("From motion and Wi-Fi signals to a diary in plain words.")), 1, 1);
    return title;
}

CardList *makeRecentList(const std::function<void(const QString &)> &openStudy)
{
    auto *model = new QStandardItemModel;
    for (const QString &folder : recentStudies()) {
        auto *item = new QStandardItem(QDir(folder).dirName());
        item->setData(QDir::toNativeSeparators(folder), DetailRole);
        model->appendRow(item);
    }
    auto *list = new CardList(model, Tr::tr("Recent studies"), Tr::tr("Studies that you open are listed here."));
    list->setObjectName("recentStudies");
    list->setFixedHeight(240);
    // Queued, because opening a study deletes this page.
    for (const auto chosen : {&CardList::clicked, &CardList::activated})
        QObject::connect(
            list, chosen, list, [openStudy](const QModelIndex &index) { openStudy(index.data(DetailRole).toString()); },
            Qt::QueuedConnection);
    return list;
}

} // namespace

QStringList recentStudies()
{
    QStringList folders = QSettings().value("recent").toStringList();
    folders.removeIf([](const QString &folder) { return !Study::exists(folder); });
    return folders;
}

void rememberStudy(const QString &folder)
{
    QStringList folders = QStringList{folder} + recentStudies();
    folders.removeDuplicates();
    QSettings().setValue("recent", folders.mid(0, 10));
}

StartPage::StartPage(const Commands &commands, const std::function<void(const QString &)> &openStudy)
{
    setObjectName("startPage");
    auto *buttons = new QHBoxLayout;
    for (const Command command : {Command::NewStudy, Command::OpenStudy, Command::OpenSample}) {
        QAction *action = commands[command];
        auto *button = new QPushButton(action->icon(), action->iconText());
        button->setMinimumHeight(40);
        connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
        buttons->addWidget(button);
    }
    QLabel *recent = plainLabel(Tr::tr("Recent studies"));
    recent->setFont(scaledFont(font(), 1, QFont::DemiBold));

    auto *content = new QWidget;
    content->setFixedWidth(600);
    auto *column = new QVBoxLayout(content);
    column->addLayout(makeTitle(font()));
    column->addSpacing(24);
    column->addLayout(buttons);
    column->addWidget(quietLabel(
        Tr::tr("Or drop a recording on this window to get its diary. You can also drop a study or a data set.")));
    column->addSpacing(20);
    column->addWidget(recent);
    column->addWidget(makeRecentList(openStudy));
    (new QVBoxLayout(this))->addWidget(content, 0, Qt::AlignCenter);
}

} // namespace ks
