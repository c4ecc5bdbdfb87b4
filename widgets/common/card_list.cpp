#include "widgets/common/card_list.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace ks {
namespace {

class CardDelegate : public QStyledItemDelegate
{
public:
    explicit CardDelegate(QListView *view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        int height = int(std::ceil(title(option, index).size().height()));
        if (!isHeading(index))
            height += option.fontMetrics.height() * (index.data(AlertRole).toString().isEmpty() ? 1 : 2);
        return {1, height + padding.top() + padding.bottom()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette palette = QApplication::palette();
        const QColor base = palette.color(QPalette::Base);
        if (isHeading(index))
            painter->fillRect(option.rect, palette.window());
        else if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, mix(base, palette.color(QPalette::Highlight), 0.18));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, palette.alternateBase());

        const QRect room = option.rect.marginsRemoved(padding).adjusted(indentOf(index), 0, 0, 0);
        const auto stripe = index.data(StripeRole).value<QList<QColor>>();
        const double part = double(room.height()) / double(std::max<qsizetype>(stripe.size(), 1));
        for (double top = room.top(); const QColor &colour : stripe)
            painter->fillRect(QRectF(room.left() - 10, std::exchange(top, top + part), 4, part), colour);

        painter->save();
        painter->setFont(titleFont(option, index));
        painter->setPen(palette.color(QPalette::Text));
        painter->drawStaticText(room.topLeft(), title(option, index));
        painter->setFont(scaledFont(option.font, 0.92));
        QRect rest = room;
        for (const auto &[role, ink] : {std::pair(AlertRole, alertInk(palette)), {DetailRole, quietInk(palette)}}) {
            const QString line = index.data(role).toString();
            painter->setPen(ink);
            painter->drawText(rest, Qt::AlignBottom,
                              painter->fontMetrics().elidedText(line, Qt::ElideRight, room.width()));
            rest.adjust(0, 0, 0, line.isEmpty() ? 0 : -option.fontMetrics.height());
        }
        painter->restore();
    }

private:
    static constexpr QMargins padding{14, 6, 8, 6};

    static bool isHeading(const QModelIndex &index) { return index.flags() == Qt::NoItemFlags; }
    static int indentOf(const QModelIndex &index) { return 12 * index.data(DepthRole).toInt(); }

    static QFont titleFont(const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        QFont font = scaledFont(option.font, 1, isHeading(index) ? QFont::DemiBold : QFont::Normal);
        font.setItalic(index.data(TentativeRole).toBool());
        return font;
    }

    QStaticText title(const QStyleOptionViewItem &option, const QModelIndex &index) const
    {
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QStaticText text(index.data().toString());
        text.setTextFormat(Qt::PlainText);
        text.setTextOption(wrapping);
        text.setTextWidth(m_view->viewport()->width() - padding.left() - padding.right() - indentOf(index));
        text.prepare({}, titleFont(option, index));
        return text;
    }

    QListView *m_view;
};

} // namespace

CardList::CardList(QAbstractItemModel *model, const QString &name, const QString &emptyText)
{
    model->setParent(this);
    QListView::setModel(model);
    setAccessibleName(name);
    setItemDelegate(new CardDelegate(this));
    setEditTriggers(NoEditTriggers);
    setResizeMode(Adjust);
    setWordWrap(true);
    setLayoutMode(Batched);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    m_emptyHint = showWhileEmpty(this, emptyText);
}

} // namespace ks
