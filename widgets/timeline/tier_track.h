#pragma once

#include "widgets/timeline/track.h"

namespace ks {

/// One of the annotators' own tiers, in as many rows as its overlaps need.
class TierTrack : public Track
{
public:
    TierTrack(QCustomPlot *plot, const Document &document, std::size_t index);

    const Tier &tier() const { return document().current().tiers.at(m_index); }
    /// Null if there is none there.
    const Mark *markAt(QPoint position, const TimeScale &scale) const;
    /// Call it when the marks have changed.
    void arrange();

    void paint(QPainter &painter, const TimeScale &scale) const override;
    void paintLegend(QPainter &painter, std::optional<Micros> time, QPoint pointer) const override;

private:
    QRect placeOf(std::size_t mark, const TimeScale &scale) const;

    std::size_t m_index;
    std::vector<int> m_rows;
    int m_rowCount = 1;
};

} // namespace ks
