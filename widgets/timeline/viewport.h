#pragma once

#include "core/signal/time.h"

#include <QObject>

namespace ks {

/// The part of a recording that the timeline shows. It never leaves the recording.
class Viewport : public QObject
{
    Q_OBJECT

public:
    Interval range() const { return m_range; }
    Interval extent() const { return m_extent; }

    /// Shows all of a new extent, within which the range can shrink to `shortest`.
    void reset(Interval extent, Micros shortest);

    void show(Interval range);
    /// A factor below 1 zooms in. The anchor stays where it is on screen.
    void zoom(double factor, Micros anchor);
    void pan(Micros by) { show({m_range.start + by, m_range.end + by}); }
    /// Fills the view with the span and some of its surroundings.
    void frame(Interval span);
    /// Changes nothing if the span is plain to see already.
    void reveal(Interval span);

    /// The moment that is played, shown in the video, and marked or split at.
    Micros playhead() const { return m_playhead; }
    /// Pans so that it stays in view.
    void movePlayhead(Micros time);

Q_SIGNALS:
    void playheadMoved();
    void changed();

private:
    Micros allowedLength(Micros wanted) const { return std::clamp(wanted, m_shortest, m_extent.length()); }

    Interval m_extent{0, second};
    Interval m_range{0, second};
    Micros m_shortest = 1;
    Micros m_playhead = 0;
};

} // namespace ks
