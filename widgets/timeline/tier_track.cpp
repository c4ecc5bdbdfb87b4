#include "widgets/timeline/tier_track.h"

#include "widgets/common/theme.h"

namespace ks {

TierTrack::TierTrack(QCustomPlot *plot, const Document &document, std::size_t index)
    : Track(plot, document, Kind::Tier), m_index(index)
{
    setMargins({0, plot->fontMetrics().height() + 3, 0, 0});
    arrange();
}

void TierTrack::arrange()
{
    constexpr int mostRows = 6;
    m_rows = tier().rows();
    m_rowCount = m_rows.empty() ? 1 : std::min(std::ranges::max(m_rows) + 1, mostRows);
    const int height = m_rowCount * (parentPlot()->fontMetrics().height() + 6);
    setMinimumSize(50, height);
    setMaximumSize(QWIDGETSIZE_MAX, height);
}

QRect TierTrack::placeOf(std::size_t mark, const TimeScale &scale) const
{
    QRect place = scale.rectOf(tier().marks[mark].span);
    place.setHeight(height() / m_rowCount - 1);
    place.translate(0, m_rows[mark] % m_rowCount * (height() / m_rowCount));
    return tier().form == TierForm::Points ? place.adjusted(-2, 0, 2, 0) : place;
}

const Mark *TierTrack::markAt(QPoint position, const TimeScale &scale) const
{
    for (std::size_t mark = 0; mark < m_rows.size(); ++mark) {
        if (tier().marks[mark].span.overlaps(scale.range) && placeOf(mark, {scale.range, rect()}).contains(position))
            return &tier().marks[mark];
    }
    return nullptr;
}

void TierTrack::paint(QPainter &painter, const TimeScale &scale) const
{
    painter.setFont(smallFont());
    painter.fillRect(scale.rect, palette().alternateBase());
    QRect previous;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Mark &mark = tier().marks[index];
        const QRect place = mark.span.overlaps(scale.range) ? placeOf(index, scale) : previous;
        if (std::exchange(previous, place) == place)
            continue;
        const QColor colour = mark.activity != 0
                                  ? document().colours().of(mark.activity)
                                  : mix(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.15);
        painter.fillRect(place.width() > 5 ? place.adjusted(0, 0, -1, 0) : place, colour);
        if (const QRect room = place.adjusted(5, 0, -2, 0); room.width() > 24) {
            painter.setPen(inkOn(colour));
            painter.drawText(
                room, Qt::AlignVCenter | Qt::TextSingleLine,
                painter.fontMetrics().elidedText(mark.title(document().ontology()), Qt::ElideRight, room.width()));
        }
    }
}

void TierTrack::paintLegend(QPainter &painter, std::optional<Micros> /*time*/, QPoint /*pointer*/) const
{
    const bool active = document().activeTier() == &tier();
    painter.setFont(smallFont(active ? QFont::DemiBold : QFont::Normal));
    painter.setPen(active ? palette().color(QPalette::Highlight) : quietInk(palette()));
    painter.drawText(QRect(left(), top() - margins().top(), width(), margins().top()),
                     Qt::AlignVCenter | Qt::TextSingleLine, tier().title());
}

} // namespace ks
