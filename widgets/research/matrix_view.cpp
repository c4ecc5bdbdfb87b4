#include "widgets/research/matrix_view.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ks {
namespace {

constexpr int longestHeading = 125;

class UprightHeader : public QHeaderView
{
public:
    UprightHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

protected:
    QSize sectionSizeFromContents(int section) const override
    {
        return {1, std::clamp(fontMetrics().horizontalAdvance(model()->headerData(section, Qt::Horizontal).toString()),
                              30, longestHeading) +
                       10};
    }

    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        painter->fillRect(rect, QApplication::palette().base());
        painter->setPen(QApplication::palette().color(QPalette::Text));
        painter->translate(rect.bottomLeft());
        painter->rotate(-90);
        painter->drawText(QRect(4, 0, rect.height() - 6, rect.width()), Qt::AlignVCenter,
                          fontMetrics().elidedText(model()->headerData(section, Qt::Horizontal).toString(),
                                                   Qt::ElideMiddle, rect.height() - 6));
    }
};

/// A selected cell keeps its shade, and gets a frame.
class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->fillRect(option.rect, index.data(Qt::BackgroundRole).value<QColor>());
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->setFont(scaledFont(option.font, option.rect.width() < 28 ? 0.8 : 1));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->setPen(QPen(QColor(0xe69f00), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        if (option.state.testFlag(QStyle::State_Selected))
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        painter->restore();
    }
};

} // namespace

MatrixView::MatrixView(QAbstractItemModel *model)
{
    setHorizontalHeader(new UprightHeader);
    QTableView::setModel(model);
    setItemDelegate(new CellDelegate(this));
    setFont(scaledFont(font(), 0.92));
    setAccessibleName(Tr::tr("Confusion matrix: true activities in rows, predicted ones in columns"));
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setFont(font());
        header->setMinimumSectionSize(19);
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setHighlightSections(false);
    }
    verticalHeader()->setMaximumWidth(longestHeading + 25);
    verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    QLabel *corner = quietLabel(Tr::tr("Predicted →\nTrue ↓"));
    corner->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    corner->setContentsMargins(0, 0, 6, 4);
    corner->setObjectName("matrixCorner");
    corner->setParent(this);
    m_corner = corner;
}

void MatrixView::updateGeometries()
{
    QTableView::updateGeometries();
    if (m_corner != nullptr)
        m_corner->setGeometry(1, 1, verticalHeader()->width(), horizontalHeader()->height());
}

} // namespace ks
