#include "widgets/research/map_panel.h"

#include "core/research/insights.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace ks {

class MapCanvas : public QWidget
{
public:
    MapCanvas(const Document &document, WindowGallery &gallery) : m_document(document), m_gallery(gallery)
    {
        setObjectName("map");
        setAccessibleName(Tr::tr("Map of the embeddings"));
        setCursor(Qt::CrossCursor);
    }

    void setMap(EmbeddingMap map)
    {
        m_map = std::move(map);
        m_lasso.clear();
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setRenderHint(QPainter::Antialiasing);
        const QPolygonF points = places();
        for (qsizetype index = 0; const Outcome &window : m_map.windows) {
            painter.setPen(window.truth == window.predicted ? QPen(Qt::NoPen) : QPen(palette().text(), 1));
            painter.setBrush(m_document.colours().of(window.truth));
            painter.drawEllipse(points[index++], 3.2, 3.2);
        }
        paintNames(painter, points);
        QColor accent = palette().color(QPalette::Highlight);
        painter.setPen(accent);
        accent.setAlpha(40);
        painter.setBrush(accent);
        painter.drawPolygon(m_lasso);
    }

    void mousePressEvent(QMouseEvent *event) override { m_lasso = QPolygonF({event->position()}); }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        m_lasso << event->position();
        update();
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        // A click is a small lasso.
        if (m_lasso.size() < 3)
            m_lasso = QRectF(event->position() - QPointF(5, 5), QSizeF(10, 10));
        std::vector<Outcome> caught;
        for (std::size_t index = 0; const QPointF &point : places()) {
            if (const Outcome &window = m_map.windows[index++]; m_lasso.containsPoint(point, Qt::OddEvenFill))
                caught.push_back(window);
        }
        m_gallery.presentOutcomes(caught);
        update();
    }

    void resizeEvent(QResizeEvent * /*event*/) override { m_lasso.clear(); }

private:
    QPolygonF places() const
    {
        QPolygonF points;
        for (const auto &[x, y] : m_map.places)
            points << QPointF(x, y);
        const QRectF bounds = points.boundingRect().adjusted(-1e-3, -1e-3, 1e-3, 1e-3);
        const QRectF room = rect().adjusted(12, 12, -12, -12);
        return QTransform()
            .translate(room.left(), room.top())
            .scale(room.width() / bounds.width(), room.height() / bounds.height())
            .translate(-bounds.left(), -bounds.top())
            .map(points);
    }

    /// Each activity's name at the median of its points, where there is room.
    void paintNames(QPainter &painter, const QPolygonF &points) const
    {
        std::map<Id, std::array<std::vector<double>, 2>> byActivity;
        for (qsizetype index = 0; const Outcome &window : m_map.windows) {
            byActivity[window.truth][0].push_back(points[index].x());
            byActivity[window.truth][1].push_back(points[index++].y());
        }
        painter.setFont(scaledFont(font(), 0.88, QFont::DemiBold));
        painter.setPen(palette().color(QPalette::Text));
        QColor plate = palette().color(QPalette::Base);
        plate.setAlpha(200);
        QRegion used;
        for (auto &[activity, coordinates] : byActivity) {
            std::ranges::for_each(coordinates, std::ranges::sort);
            const QString name = readableName(segmentName({.activity = activity}, m_document.ontology()));
            QRect box = painter.fontMetrics().boundingRect(name).adjusted(-3, 0, 3, 0);
            box.moveCenter(QPointF(coordinates[0][coordinates[0].size() / 2], coordinates[1][coordinates[1].size() / 2])
                               .toPoint());
            box.moveLeft(std::max(0, std::min(box.left(), width() - box.width())));
            while (used.intersects(box))
                box.translate(0, 4);
            used += box;
            painter.fillRect(box, plate);
            painter.drawText(box, Qt::AlignCenter, name);
        }
    }

    const Document &m_document;
    WindowGallery &m_gallery;
    EmbeddingMap m_map;
    QPolygonF m_lasso;
};

MapPanel::MapPanel(Analyst &analyst, WindowGallery &gallery)
    : InsightPanel(analyst), m_canvas(new MapCanvas(analyst.document(), gallery))
{
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(statusLine());
    layout->addWidget(quietLabel(Tr::tr("Near points have like embeddings (t-SNE). A ring marks a wrong prediction. "
                                        "Draw around points to see their signals.")));
}

void MapPanel::refresh()
{
    request({.task = Task::Map}, [this](const Json &result) {
        m_canvas->setMap(result.is_null() ? EmbeddingMap() : result.get<EmbeddingMap>());
    });
}

} // namespace ks
