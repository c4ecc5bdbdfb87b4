#include "widgets/timeline/pointer_tool.h"

#include "widgets/common/controls.h"
#include "widgets/timeline/keyboard_tool.h"
#include "widgets/timeline/tier_track.h"
#include <QSettings>

namespace ks {

PointerTool::PointerTool(TimelinePlot &plot, Document &document, Viewport &viewport, Labeller &labeller)
    : QObject(&plot), m_plot(plot), m_document(document), m_viewport(viewport), m_labeller(labeller)
{
    plot.installEventFilter(this);
    connect(&document, &Document::recordingOpened, this, &PointerTool::abandonDrag);
}

bool PointerTool::abandonDrag()
{
    if (std::exchange(m_gesture, Gesture::None) == Gesture::None)
        return false;
    m_plot.preview({});
    return true;
}

bool PointerTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*mouse);
        break;
    case QEvent::MouseMove:
        move(*mouse);
        break;
    case QEvent::MouseButtonRelease:
        release(*mouse);
        break;
    case QEvent::MouseButtonDblClick:
        if (const auto item = itemUnder(mouse->pos()))
            m_viewport.frame(item->first);
        break;
    case QEvent::Wheel:
        turnWheel(dynamic_cast<QWheelEvent &>(*event));
        break;
    case QEvent::ContextMenu:
        openMenu(dynamic_cast<QContextMenuEvent &>(*event));
        break;
    case QEvent::ToolTip: {
        const auto &help = dynamic_cast<QHelpEvent &>(*event);
        const Track *track = m_plot.trackAt(help.pos());
        const auto item =
            track != nullptr && track->kind() != Track::Kind::Signal ? itemUnder(help.pos()) : std::nullopt;
        QToolTip::showText(help.globalPos(), plainTip(item ? item->second : QString()), &m_plot);
        break;
    }
    case QEvent::Leave:
        m_plot.pointAt({});
        return false;
    default:
        return false;
    }
    event->accept();
    return true;
}

void PointerTool::press(const QMouseEvent &event)
{
    if (abandonDrag() || event.button() == Qt::RightButton)
        return;
    m_pressedAt = event.pos();
    m_dragged = false;
    m_anchor = timeAt(m_pressedAt);
    const Track *track = m_plot.trackAt(m_pressedAt);
    const auto *lane = dynamic_cast<const TierTrack *>(track);
    const bool inLane = lane != nullptr || (track != nullptr && track->kind() == Track::Kind::Labels);
    const bool labellable = inLane || (track != nullptr && track->kind() == Track::Kind::Signal);
    if (inLane)
        m_document.activateTier(lane != nullptr ? lane->tier().id : 0);
    if (event.button() != Qt::LeftButton || !labellable) {
        m_gesture = Gesture::Pan;
    } else if (const auto span = edgeUnder(m_pressedAt)) {
        m_gesture = Gesture::Resize;
        m_anchor = m_anchor < span->centre() ? span->end : span->start;
        m_document.select(*span);
    } else {
        m_gesture = Gesture::Select;
    }
}

void PointerTool::move(const QMouseEvent &event)
{
    constexpr int leastDrag = 4;
    m_dragged = m_dragged || std::abs(event.pos().x() - m_pressedAt.x()) >= leastDrag;
    if (m_gesture == Gesture::None)
        m_plot.setCursor(edgeUnder(event.pos()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    else if (m_dragged && m_gesture == Gesture::Pan)
        m_viewport.pan(m_anchor - m_plot.scale().timeAt(event.pos().x()));
    else if (m_dragged)
        m_plot.preview(draggedSpan(event.pos()));
    m_plot.pointAt(event.pos());
}

void PointerTool::release(const QMouseEvent &event)
{
    const Gesture gesture = m_gesture;
    if (!abandonDrag())
        return;
    if (m_dragged && gesture == Gesture::Resize) {
        m_labeller.resizeSelection(droppedSpan(event.pos(), gesture));
    } else if (m_dragged && gesture == Gesture::Select) {
        m_document.select(droppedSpan(event.pos(), gesture));
        m_labeller.labelSelection(event.globalPosition().toPoint());
    } else if (!m_dragged && gesture != Gesture::Resize) {
        m_viewport.movePlayhead(timeAt(event.pos()));
        const auto item = itemUnder(event.pos());
        m_document.select(item ? item->first : Interval());
    }
}

void PointerTool::turnWheel(const QWheelEvent &event)
{
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y()) || event.modifiers().testFlag(Qt::ShiftModifier))
        m_viewport.pan(std::llround(-(notches.x() + notches.y()) * double(m_viewport.range().length()) / 10));
    else
        m_viewport.zoom(std::pow(1.4, -notches.y()), timeAt(event.position().toPoint()));
}

void PointerTool::openMenu(const QContextMenuEvent &event)
{
    if (event.reason() == QContextMenuEvent::Mouse && !m_document.selection().contains(timeAt(event.pos()))) {
        const auto item = itemUnder(event.pos());
        m_document.select(item ? item->first : Interval());
    }
    m_labeller.askForActivity(event.globalPos());
}

Micros PointerTool::timeAt(QPoint position) const
{
    return std::clamp(m_plot.scale().timeAt(position.x()), m_viewport.range().start, m_viewport.range().end);
}

Interval PointerTool::droppedSpan(QPoint position, Gesture gesture) const
{
    constexpr double snapPixels = 8;
    Interval span = draggedSpan(position);
    const Micros reach = std::min(Micros(snapPixels * m_plot.scale().pixelLength()), span.length() / 3);
    for (Micros *edge : {&span.start, &span.end}) {
        if (QSettings().value("snap", true).toBool() && (gesture == Gesture::Select || *edge != m_anchor))
            *edge = snapped(m_document, *edge, reach);
    }
    return span;
}

Interval PointerTool::draggedSpan(QPoint position) const
{
    const Micros time = timeAt(position);
    return {std::min(m_anchor, time), std::max(m_anchor, time)};
}

std::optional<std::pair<Interval, QString>> PointerTool::itemUnder(QPoint position) const
{
    const Track *track = m_plot.trackAt(position);
    if (const auto *own = dynamic_cast<const TierTrack *>(track)) {
        const Mark *mark = own->markAt(position, m_plot.scale());
        return mark != nullptr ? std::optional(std::pair(mark->span, mark->title(m_document.ontology())))
                               : std::nullopt;
    }
    if (track != nullptr && track->kind() == Track::Kind::Signal)
        track = m_plot.tracks().front();
    const auto *lane = dynamic_cast<const LaneTrack *>(track);
    return lane != nullptr ? lane->itemAtTime(timeAt(position)) : std::nullopt;
}

std::optional<Interval> PointerTool::edgeUnder(QPoint position) const
{
    const Track *track = m_plot.trackAt(position);
    const bool editable =
        track != nullptr && (track->kind() == Track::Kind::Labels || track->kind() == Track::Kind::Tier);
    const auto item = editable ? itemUnder(position) : std::nullopt;
    if (!item)
        return {};
    const TimeScale scale = m_plot.scale();
    const Interval span = item->first;
    const double fromEdge = std::min(position.x() - scale.xOf(span.start), scale.xOf(span.end) - position.x());
    constexpr int gripWidth = 6;
    return fromEdge <= gripWidth && scale.rectOf(span).width() >= 3 * gripWidth ? std::optional(span) : std::nullopt;
}

} // namespace ks
