#include "widgets/research/window_gallery.h"

#include "core/base/error.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ks {
namespace {

class GalleryDelegate : public QStyledItemDelegate
{
public:
    explicit GalleryDelegate(WindowGallery *gallery) : QStyledItemDelegate(gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {10 * option.fontMetrics.height(), 2 * option.fontMetrics.height() + 56};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette palette = QApplication::palette();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setPen(chosen ? QPen(palette.highlight(), 2) : QPen(hairline(palette)));
        painter->drawRect(option.rect.adjusted(3, 3, -3, -3));
        m_gallery->paintItem(*painter, option.rect.adjusted(7, 6, -7, -5), index.row());
        painter->restore();
    }

private:
    const WindowGallery *m_gallery;
};

} // namespace

WindowGallery::WindowGallery(Document &document, const QString &name, const QString &emptyText)
    : m_document(document), m_sketcher(document), m_model(new QStandardItemModel(0, 1, this))
{
    QListView::setModel(m_model);
    setAccessibleName(name);
    setItemDelegate(new GalleryDelegate(this));
    setEditTriggers(NoEditTriggers);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    showWhileEmpty(this, emptyText);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &chosen) {
        if (chosen.isEmpty())
            return;
        const Place place = m_items[chosen.front().top()].place;
        // Queued, since what it sets off may replace these items.
        QMetaObject::invokeMethod(this, [this, place] { m_document.show(place); }, Qt::QueuedConnection);
    });
}

void WindowGallery::present(std::vector<Item> items)
{
    setCurrentIndex({});
    m_model->setRowCount(0);
    m_items = std::move(items);
    QList<QStandardItem *> rows;
    for (const Item &item : m_items) {
        rows << new QStandardItem(item.title);
        rows.back()->setToolTip(plainTip(item.title));
    }
    m_model->invisibleRootItem()->appendRows(rows);
}

void WindowGallery::presentOutcomes(const std::vector<Outcome> &outcomes)
{
    const auto name = [this](Id activity) {
        return readableName(segmentName({.activity = activity}, m_document.ontology()));
    };
    std::vector<Item> items;
    for (const Outcome &outcome : outcomes)
        items.push_back({{outcome.recording, outcome.span},
                         outcome.truth,
                         outcome.truth == outcome.predicted
                             ? name(outcome.truth)
                             : fill("%1 → %2", name(outcome.truth), name(outcome.predicted))});
    std::ranges::sort(items, {},
                      [](const Item &item) { return std::pair(item.place.recording, item.place.span.start); });
    present(std::move(items));
}

void WindowGallery::paintItem(QPainter &painter, const QRect &rect, int row) const
{
    const Item &item = m_items[row];
    const QPalette colours = QApplication::palette();
    const Recording *recording = m_sketcher.recording(item.place.recording);
    painter.setFont(scaledFont(font(), 0.9));
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    painter.fillRect(rect.left(), rect.top() + 3, 4, line - 5, m_document.colours().of(item.activity));
    painter.setPen(colours.color(QPalette::Text));
    painter.drawText(rect.adjusted(8, 0, 0, 0), Qt::TextSingleLine,
                     metrics.elidedText(item.title, Qt::ElideMiddle, rect.width() - 8));
    painter.setPen(quietInk(colours));
    const QString where = recording != nullptr
                              ? fill("%1 · %2", recording->name, recording->clock.timeText(item.place.span.start))
                              : Tr::tr("not in this study");
    painter.drawText(rect, Qt::AlignBottom | Qt::TextSingleLine,
                     metrics.elidedText(where, Qt::ElideMiddle, rect.width()));
    m_sketcher.paint(painter, rect.adjusted(0, line + 2, 0, -line - 2), {item.place});
}

} // namespace ks
