#pragma once

#include "core/labels/outcome.h"
#include "widgets/common/signal_sketcher.h"

#include <QListView>
#include <QStandardItemModel>

namespace ks {

/// Windows of signal as small plots. Choosing one shows it in the timeline.
class WindowGallery : public QListView
{
public:
    struct Item
    {
        Place place;
        Id activity = 0; ///< Gives the colour.
        QString title;
    };

    WindowGallery(Document &document, const QString &name, const QString &emptyText);

    void present(std::vector<Item> items);
    /// Titled with the truth and, where that differs, the prediction.
    void presentOutcomes(const std::vector<Outcome> &outcomes);
    /// -1 for none.
    int currentRow() const { return currentIndex().row(); }
    const std::vector<Item> &items() const { return m_items; }

    /// Paints an item's plot and texts.
    void paintItem(QPainter &painter, const QRect &rect, int row) const;

private:
    Document &m_document;
    SignalSketcher m_sketcher;
    QStandardItemModel *m_model;
    std::vector<Item> m_items;
};

} // namespace ks
