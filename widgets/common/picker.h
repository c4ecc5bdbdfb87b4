#pragma once

#include <QIcon>
#include <QWidget>
#include <functional>

namespace ks {

struct Choice
{
    QString text;
    QString hint;
    QIcon icon;
    std::function<void()> take;
};

/// A list that narrows to the choices which hold every typed word, those that begin so first. Return takes the marked
/// one, and Esc none.
void pickByTyping(QWidget *parent, const QString &title, const std::vector<Choice> &choices);

} // namespace ks
