#pragma once

#include "core/labels/segment.h"
#include "core/report/colours.h"

#include <QPainter>

namespace ks {

/// Hatches a stretch without samples.
void paintGap(QPainter &painter, const QRect &place, const QPalette &palette);

/// The colour that stands for a segment. An unsure stretch is grey, and non-wear nearly blank.
QColor segmentColour(const Segment &segment, const ActivityColours &colours, const QPalette &palette);

} // namespace ks
