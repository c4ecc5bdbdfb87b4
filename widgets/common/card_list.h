#pragma once

#include <QLabel>
#include <QListView>

namespace ks {

/// The roles of a card besides its wrapped DisplayRole. An item without flags is a heading.
enum CardRole : std::uint16_t {
    DetailRole = Qt::UserRole, ///< A quiet line below the text.
    AlertRole,                 ///< A line below that, which asks for attention.
    StripeRole,                ///< A QList<QColor> that runs down its left edge.
    DepthRole,                 ///< Indents it.
    TentativeRole,             ///< True sets it in italics.
    KeyRole,                   ///< Not shown: what the card stands for.
};

/// A list of cards: wrapped plain text over a line of detail.
class CardList : public QListView
{
public:
    CardList(QAbstractItemModel *model, const QString &name, const QString &emptyText);

    void setEmptyText(const QString &text) { m_emptyHint->setText(text); }

private:
    QLabel *m_emptyHint;
};

} // namespace ks
