#include "widgets/timeline/player.h"

namespace ks {

Player::Player(Viewport &viewport, QObject *parent) : QObject(parent), m_viewport(viewport)
{
    m_ticks.setInterval(20);
    connect(&m_ticks, &QTimer::timeout, this, [this] {
        const double passed = double(m_clock.nsecsElapsed()) / 1000;
        m_clock.start();
        m_viewport.movePlayhead(m_viewport.playhead() + std::llround(m_speed * passed));
        if (m_viewport.playhead() == m_viewport.extent().end)
            setPlaying(false);
    });
}

void Player::setPlaying(bool playing)
{
    if (playing && m_viewport.playhead() == m_viewport.extent().end)
        m_viewport.movePlayhead(0);
    m_clock.start();
    if (playing)
        m_ticks.start();
    else
        m_ticks.stop();
    Q_EMIT changed();
}

void Player::setSpeed(double speed)
{
    m_speed = std::clamp(speed, 1.0 / 16, 1024.0);
    Q_EMIT changed();
}

void Player::step(int direction)
{
    setPlaying(false);
    if (!stepsByFrame || !stepsByFrame(direction))
        m_viewport.movePlayhead(m_viewport.playhead() + direction * m_viewport.range().length() / 300);
}

} // namespace ks
