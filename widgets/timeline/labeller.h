#pragma once

#include "widgets/common/document.h"

#include <QWidget>

namespace ks {

/// Lets the user find any activity by typing.
void pickActivity(const Document &document, QWidget *parent, const std::function<void(Id)> &chosen);

/// Turns the selection into marks of the active tier, and changes the selected one.
class Labeller : public QObject
{
    Q_OBJECT

public:
    Labeller(Document &document, QWidget *owner);

    /// The activity that labelSelection() uses without asking; 0 asks each time.
    void setBrush(Id activity) { m_brush = activity; }
    /// If it has to ask, its menu opens at that place on the screen.
    void labelSelection(QPoint menuPlace);
    void askForActivity(QPoint menuPlace);
    void label(Id activity);
    void deleteSelectedLabel();
    /// Without a selected mark, only the selection changes.
    void resizeSelection(Interval span);
    void splitAt(Micros time);
    /// The next mark goes, and the selected one reaches to its end.
    void joinWithNext();

Q_SIGNALS:
    void labelled(ks::Interval span);

private:
    void askForNewActivity();
    void askForText();
    /// Removes some marks and paints others, as one step.
    bool replace(const QString &step, const std::vector<Mark> &removed, const std::vector<Mark> &painted);

    Document &m_document;
    QWidget *m_owner;
    Id m_brush = 0;
};

} // namespace ks
