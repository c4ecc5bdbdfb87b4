#include "widgets/timeline/track.h"

#include "widgets/common/theme.h"
#include "widgets/timeline/marks.h"

namespace ks {
namespace {

constexpr int headingHeight = 24;

} // namespace

DrawnLayer::DrawnLayer(QCustomPlot *plot, const QString &layer, std::function<void(QPainter &)> drawing)
    : QCPLayerable(plot, layer), m_drawing(std::move(drawing))
{
}

Track::Track(QCustomPlot *plot, const Document &document, Kind kind)
    : QCPAxisRect(plot, false), m_document(document), m_kind(kind)
{
    setAutoMargins(QCP::msNone);
}

QFont Track::smallFont(QFont::Weight weight) const
{
    return scaledFont(parentPlot()->font(), 0.92, weight);
}

void styleAxis(QCPAxis *axis, const QPalette &palette, const QFont &font)
{
    axis->setBasePen(hairline(palette));
    axis->setTickPen(hairline(palette));
    axis->setSubTicks(false);
    axis->setTickLength(0, 4);
    axis->setTickLabelPadding(3);
    axis->setTickLabelFont(scaledFont(font, 0.92));
    axis->setTickLabelColor(quietInk(palette));
    axis->grid()->setPen(mix(hairline(palette), palette.color(QPalette::Base), 0.45));
    axis->grid()->setZeroLinePen(hairline(palette));
    axis->grid()->setLayer("grid");
}

void Track::style(QCPAxis *axis) const
{
    styleAxis(axis, palette(), parentPlot()->font());
    axis->ticker()->setTickCount(3);
}

SignalTrack::SignalTrack(QCustomPlot *plot, const Document &document, SignalView view)
    : Track(plot, document, Kind::Signal), m_view(std::make_unique<SignalView>(std::move(view)))
{
    setMargins({0, headingHeight, 0, 2});
    setMinimumSize(50, 56);
    style(addAxis(QCPAxis::atLeft));
}

void SignalTrack::prepare(const TimeScale &scale)
{
    m_tooLong = scale.range.length() > m_view->longestRange();
    if (!m_tooLong)
        prepareSignal(scale);
}

void SignalTrack::paint(QPainter &painter, const TimeScale &scale) const
{
    painter.setFont(smallFont());
    if (m_tooLong) {
        painter.fillRect(scale.rect, palette().window());
        painter.setPen(quietInk(palette()));
        painter.drawText(scale.rect, Qt::AlignCenter,
                         fill(Tr::tr("Zoom in to %1 to see this view."), durationText(m_view->longestRange())));
    } else {
        paintSignal(painter, scale);
        paintGaps(painter, scale);
    }
}

std::vector<float> SignalTrack::sampleAt(std::optional<Micros> time) const
{
    return time && !m_tooLong ? m_view->sampleAt(*time) : std::vector<float>();
}

int SignalTrack::columns(const TimeScale &scale) const
{
    return std::max(1, int(scale.rect.width() * parentPlot()->devicePixelRatioF()));
}

void SignalTrack::paintGaps(QPainter &painter, const TimeScale &scale) const
{
    const auto covered = overlapping(reader().coverage(streamIndex()), scale.range);
    Intervals gaps;
    Micros from = scale.range.start;
    for (const Interval stretch : covered) {
        if (stretch.start > from)
            gaps.push_back({from, stretch.start});
        from = stretch.end;
    }
    if (from < scale.range.end)
        gaps.push_back({from, scale.range.end});

    painter.setPen(palette().color(QPalette::Text));
    scale.forEachVisible(gaps, [&](Interval gap, const QRect &place) {
        const QString cause =
            itemAt(reader().idle(streamIndex()), gap.centre()) != nullptr ? Tr::tr("device asleep") : Tr::tr("no data");
        paintGap(painter, place, palette());
        QRect text = painter.fontMetrics().boundingRect(cause).adjusted(-6, -2, 6, 2);
        text.moveCenter(place.center());
        if (place.contains(text)) {
            painter.fillRect(text, palette().window());
            painter.drawText(text, Qt::AlignCenter, cause);
        }
    });
}

void SignalTrack::paintHeading(QPainter &painter, const QString &quantity, const std::vector<Entry> &entries) const
{
    QRect rest(left(), top() - headingHeight + 4, width(), headingHeight - 4);
    const auto write = [&](const QString &text, const QColor &ink, int leastWidth) {
        painter.setPen(ink);
        painter.drawText(rest, Qt::AlignVCenter, text);
        rest.setLeft(rest.left() + std::max(leastWidth, painter.fontMetrics().horizontalAdvance(text)) + 8);
    };
    painter.setFont(smallFont(QFont::DemiBold));
    write(stream().source.placementText(), palette().color(QPalette::Text), 0);
    painter.setFont(smallFont());
    write(m_view->isFiltered() ? fill(Tr::tr("%1, filtered"), quantity) : quantity, quietInk(palette()), 0);
    for (const Entry &entry : entries) {
        rest.setLeft(rest.left() + 6);
        if (entry.colour.isValid()) {
            painter.fillRect(rest.left(), rest.center().y(), 10, 3, entry.colour);
            rest.setLeft(rest.left() + 14);
        }
        write(entry.text, palette().color(QPalette::Text), painter.fontMetrics().horizontalAdvance("x  -00.00"));
    }
}

} // namespace ks
