#pragma once

#include "widgets/timeline/labeller.h"
#include "widgets/timeline/timeline_plot.h"

namespace ks {

/// What the mouse does in the timeline: point, zoom, pan, select, label, and move a label's edge.
class PointerTool : public QObject
{
public:
    PointerTool(TimelinePlot &plot, Document &document, Viewport &viewport, Labeller &labeller);

    /// Ends a drag with nothing changed. Returns whether there was one.
    bool abandonDrag();

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Gesture : std::uint8_t { None, Pan, Select, Resize };

    void press(const QMouseEvent &event);
    void move(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    void turnWheel(const QWheelEvent &event);
    void openMenu(const QContextMenuEvent &event);

    Micros timeAt(QPoint position) const;
    /// With the moving edges at changes of the signal nearby, unless snapping is off.
    Interval droppedSpan(QPoint position, Gesture gesture) const;
    Interval draggedSpan(QPoint position) const;
    /// The segment or caption under the pointer; over a signal, its label.
    std::optional<std::pair<Interval, QString>> itemUnder(QPoint position) const;
    /// The span of the mark whose edge is under the pointer.
    std::optional<Interval> edgeUnder(QPoint position) const;

    TimelinePlot &m_plot;
    Document &m_document;
    Viewport &m_viewport;
    Labeller &m_labeller;

    Gesture m_gesture = Gesture::None;
    QPoint m_pressedAt;
    bool m_dragged = false;
    /// The time that stays put: under the pointer in a pan, at the far end in the others.
    Micros m_anchor = 0;
};

} // namespace ks
