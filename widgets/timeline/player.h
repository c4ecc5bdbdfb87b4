#pragma once

#include "widgets/timeline/viewport.h"

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

namespace ks {

/// Moves the playhead in real time, or faster or slower.
class Player : public QObject
{
    Q_OBJECT

public:
    Player(Viewport &viewport, QObject *parent);

    bool isPlaying() const { return m_ticks.isActive(); }
    double speed() const { return m_speed; }
    void setPlaying(bool playing);
    /// From a sixteenth to 1,024 times.
    void setSpeed(double speed);
    /// By a frame of the video if `stepsByFrame` takes it, or else by a three-hundredth of the view.
    void step(int direction);
    std::function<bool(int)> stepsByFrame;

Q_SIGNALS:
    void changed();

private:
    Viewport &m_viewport;
    QTimer m_ticks;
    QElapsedTimer m_clock;
    double m_speed = 1;
};

} // namespace ks
