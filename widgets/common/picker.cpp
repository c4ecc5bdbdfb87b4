#include "widgets/common/picker.h"

#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ks {

void pickByTyping(QWidget *parent, const QString &title, const std::vector<Choice> &choices)
{
    auto *popup = new QDialog(parent);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setWindowTitle(title);
    popup->resize(500, 380);
    auto *line = new QLineEdit;
    line->setObjectName("typed");
    line->setPlaceholderText(title);
    line->setAccessibleName(title);
    auto *list = new QTreeWidget;
    list->setAccessibleName(title);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list->setFocusPolicy(Qt::NoFocus);
    list->setFocusProxy(line);
    auto *layout = new QVBoxLayout(popup);
    layout->addWidget(line);
    layout->addWidget(list);

    const auto narrow = [=](const QString &typed) {
        list->clear();
        for (int leading = 0, index = 0; index < std::ssize(choices); ++index) {
            const Choice &choice = choices[index];
            if (!std::ranges::all_of(typed.split(u' '), [&](const QString &word) {
                    return choice.text.contains(word, Qt::CaseInsensitive);
                }))
                continue;
            auto *item = new QTreeWidgetItem({choice.text, choice.hint}, QTreeWidgetItem::UserType + index);
            item->setIcon(0, choice.icon);
            list->insertTopLevelItem(
                choice.text.startsWith(typed, Qt::CaseInsensitive) ? leading++ : list->topLevelItemCount(), item);
        }
        list->setCurrentItem(list->topLevelItem(0));
    };
    const auto take = [=] {
        if (const QTreeWidgetItem *item = list->currentItem()) {
            popup->accept();
            choices[item->type() - QTreeWidgetItem::UserType].take();
        }
    };
    for (const auto &[key, step] : {std::pair(Qt::Key_Up, -1), {Qt::Key_Down, 1}})
        QObject::connect(new QShortcut(key, popup), &QShortcut::activated, list, [list, by = step] {
            if (QTreeWidgetItem *next = list->topLevelItem(list->currentIndex().row() + by))
                list->setCurrentItem(next);
        });
    QObject::connect(line, &QLineEdit::textChanged, list, narrow);
    QObject::connect(line, &QLineEdit::returnPressed, popup, take);
    QObject::connect(list, &QTreeWidget::itemClicked, popup, take);
    narrow({});
    popup->open();
}

} // namespace ks
