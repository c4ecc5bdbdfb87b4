#include "widgets/timeline/marks.h"

#include "widgets/common/theme.h"

namespace ks {

void paintGap(QPainter &painter, const QRect &place, const QPalette &palette)
{
    const QColor line = mix(palette.color(QPalette::Window), palette.color(QPalette::Text), 0.28);
    // A hatch needs room; a narrower gap is a solid line.
    painter.fillRect(place, place.width() < 4 ? line : palette.color(QPalette::Window));
    painter.fillRect(place, QBrush(line, Qt::BDiagPattern));
}

QColor segmentColour(const Segment &segment, const ActivityColours &colours, const QPalette &palette)
{
    return segment.finding == Finding::NotWorn ? hairline(palette) : colours.of(segment.activity);
}

} // namespace ks
