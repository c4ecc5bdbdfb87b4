#pragma once

#include "widgets/timeline/track.h"

namespace ks {

/// A row of labels, predictions or captions. People's labels are solid; a model's results are pale, over a stripe.
class LaneTrack : public Track
{
public:
    LaneTrack(QCustomPlot *plot, const Document &document, Kind kind);

    /// The width that the lanes' names need, left of the rows.
    static int gutterWidth(const QFont &font);

    /// The span of the segment or caption at a time, and a full description of it.
    std::optional<std::pair<Interval, QString>> itemAtTime(Micros time) const;

    void paint(QPainter &painter, const TimeScale &scale) const override;
    void paintLegend(QPainter &painter, std::optional<Micros> time, QPoint pointer) const override;

private:
    const Segments &segments() const;
    void paintSegments(QPainter &painter, const TimeScale &scale) const;
    void paintCaptions(QPainter &painter, const TimeScale &scale) const;
};

} // namespace ks
