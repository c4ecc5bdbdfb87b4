#include "widgets/timeline/overview_strip.h"

#include "core/base/error.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/marks.h"

#include <QMouseEvent>

namespace ks {
namespace {

/// For each column, how much the signal changes: the widest range of an IMU's first sensor, or the mean change of the
/// amplitudes from the column before.
std::vector<float> movementOf(const Cells &cells, const Source &source)
{
    std::vector<float> movement(cells.count());
    for (int column = 0; column < cells.count(); ++column) {
        if (cells.isEmpty(column))
            continue;
        const std::span<const float> cell = cells.cell(column);
        if (source.kind == StreamKind::Imu) {
            for (int channel = 0; channel < 3; ++channel)
                movement[column] = std::max(movement[column], cell[source.width() + channel] - cell[channel]);
        } else if (column > 0 && !cells.isEmpty(column - 1)) {
            for (int channel = 0; channel < source.width(); ++channel)
                movement[column] += std::abs(cell[channel] - cells.cell(column - 1)[channel]);
        }
    }
    return movement;
}

} // namespace

OverviewStrip::OverviewStrip(const Document &document, Viewport &viewport) : m_document(document), m_viewport(viewport)
{
    setObjectName("overview");
    setAccessibleName(Tr::tr("Overview of the whole recording"));
    setFixedHeight(48 + fontMetrics().height());
    setCursor(Qt::OpenHandCursor);
    connect(&viewport, &Viewport::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::tiersChanged, this, [this] {
        m_backdrop = {};
        update();
    });
}

TimeScale OverviewStrip::scale() const
{
    return {m_viewport.extent(), rect().adjusted(1, 5, -1, -fontMetrics().height() - 3)};
}

void OverviewStrip::paintEvent(QPaintEvent * /*event*/)
{
    if (m_backdrop.size() != size() * devicePixelRatioF()) {
        m_backdrop = QPixmap(size() * devicePixelRatioF());
        m_backdrop.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_backdrop);
        paintBackdrop(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    QColor accent = palette().color(QPalette::Highlight);
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    accent.setAlpha(m_viewport.range() == m_viewport.extent() ? 0 : 36);
    painter.setBrush(accent);
    painter.drawRect(scale().rectOf(m_viewport.range()));
}

void OverviewStrip::paintBackdrop(QPainter &painter) const
{
    const OpenRecording &current = m_document.current();
    const TimeScale whole = scale();
    painter.fillRect(rect(), palette().window());
    painter.fillRect(whole.rect, palette().base());

    constexpr int bandHeight = 9;
    const TimeScale band{whole.range, whole.rect.adjusted(0, whole.rect.height() - bandHeight, 0, 0)};
    for (const Segments *tier : {&current.predictions, &current.labels})
        band.forEachVisible(*tier, [&](const Segment &segment, const QRect &place) {
            const QColor colour = segmentColour(segment, m_document.colours(), palette());
            painter.fillRect(place,
                             mix(palette().color(QPalette::Base), colour, segment.origin == Origin::Model ? 0.6 : 1));
        });
    if (current.reader) {
        paintMovement(painter, {whole.range, whole.rect.adjusted(0, 3, 0, -bandHeight - 1)});
        whole.forEachVisible(subtract({whole.range}, current.reader->coverage(0)),
                             [&](Interval, const QRect &place) { paintGap(painter, place, palette()); });
    }

    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(quietInk(palette()));
    for (const TimeTick &tick : timeTicks(whole, current.recording.clock)) {
        const int x = int(whole.xOf(tick.time));
        painter.fillRect(x, whole.rect.bottom() + 1, 1, 8, hairline(palette()));
        if (x + painter.fontMetrics().horizontalAdvance(tick.text) + 4 < width())
            painter.drawText(x + 4, height() - 4, tick.text);
    }
}

void OverviewStrip::paintMovement(QPainter &painter, const TimeScale &area) const
{
    const OpenRecording &current = m_document.current();
    const Stream &stream = current.recording.streams.front();
    // A column needs several samples to have a range.
    const int count = int(std::clamp<std::int64_t>(stream.samples / 4, 1, std::max(area.rect.width(), 1)));
    std::vector<float> movement;
    try {
        movement = movementOf(current.reader->summarise(0, area.range, count), stream.source);
    } catch (const Error &) {
        return; // The plot above names the damage.
    }
    const float most = std::max(std::ranges::max(movement), std::numeric_limits<float>::min());
    const QColor ink = mix(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.42);
    for (int x = 0; x < area.rect.width(); ++x) {
        const int height =
            1 + int(movement[std::size_t(x) * count / area.rect.width()] / most * float(area.rect.height() - 1));
        painter.fillRect(area.rect.left() + x, area.rect.bottom() + 1 - height, 1, height, ink);
    }
}

void OverviewStrip::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_backdrop = {};
    QWidget::changeEvent(event);
}

void OverviewStrip::mousePressEvent(QMouseEvent *event)
{
    const Micros time = scale().timeAt(event->position().x());
    const Interval range = m_viewport.range();
    m_grip = range.contains(time) ? time - range.start : range.length() / 2;
    mouseMoveEvent(event);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent *event)
{
    m_viewport.pan(scale().timeAt(event->position().x()) - m_grip - m_viewport.range().start);
}

} // namespace ks
