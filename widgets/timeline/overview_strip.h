#pragma once

#include "widgets/common/document.h"
#include "widgets/timeline/time_scale.h"
#include "widgets/timeline/viewport.h"

#include <QWidget>

namespace ks {

/// The whole recording in a strip: how much moves, its activities and gaps, and the part in view. A drag moves that
/// part.
class OverviewStrip : public QWidget
{
public:
    OverviewStrip(const Document &document, Viewport &viewport);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    TimeScale scale() const;
    void paintBackdrop(QPainter &painter) const;
    void paintMovement(QPainter &painter, const TimeScale &area) const;

    const Document &m_document;
    Viewport &m_viewport;
    QPixmap m_backdrop;
    /// From the start of the range in view to where the pointer holds it.
    Micros m_grip = 0;
};

} // namespace ks
