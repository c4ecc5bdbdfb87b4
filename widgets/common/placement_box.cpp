#include "widgets/common/placement_box.h"

#include "core/base/text.h"
#include "core/signal/placement.h"

#include <QCompleter>
#include <QLineEdit>

namespace ks {

PlacementBox::PlacementBox(const char *objectName)
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Placement"));
    setEditable(true);
    setInsertPolicy(NoInsert);
    for (const PlacementEntry &entry : listPlacements())
        addItem(entry.title, entry.name);
    setMaxVisibleItems(count());
    setMinimumContentsLength(16);
    setCurrentIndex(-1);
    lineEdit()->setObjectName(objectName);
    // Inline completion would turn the free text "left" into "left wrist".
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
}

QString PlacementBox::placement() const
{
    // Stored text that equals a translated title must not change, since models match it exactly.
    const int index = currentText() == m_initialPlacement ? -1 : findText(currentText());
    return index < 0 ? currentText() : itemData(index).toString();
}

void PlacementBox::setPlacement(const QString &placement)
{
    m_initialPlacement = placement;
    setCurrentIndex(findData(placement));
    setEditText(currentIndex() < 0 ? placement : itemText(currentIndex()));
}

} // namespace ks
