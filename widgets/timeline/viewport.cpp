#include "widgets/timeline/viewport.h"

namespace ks {

void Viewport::reset(Interval extent, Micros shortest)
{
    m_extent = extent.empty() ? Interval{0, second} : extent;
    m_shortest = std::clamp<Micros>(shortest, 1, m_extent.length());
    m_range = m_extent;
    m_playhead = 0;
    Q_EMIT changed();
}

void Viewport::show(Interval range)
{
    const Micros length = allowedLength(range.length());
    const Micros start = std::clamp(range.centre() - length / 2, m_extent.start, m_extent.end - length);
    if (m_range == Interval{start, start + length})
        return;
    m_range = {start, start + length};
    Q_EMIT changed();
}

void Viewport::movePlayhead(Micros time)
{
    m_playhead = std::clamp(time, m_extent.start, m_extent.end);
    if (!m_range.contains(m_playhead))
        pan(m_playhead - m_range.start - m_range.length() / 5);
    Q_EMIT playheadMoved();
}

void Viewport::zoom(double factor, Micros anchor)
{
    const Micros length = allowedLength(std::llround(double(m_range.length()) * factor));
    const Micros start =
        anchor - std::llround(double(anchor - m_range.start) * double(length) / double(m_range.length()));
    show({start, start + length});
}

void Viewport::frame(Interval span)
{
    show({span.start - span.length() / 4, span.end + span.length() / 4});
}

void Viewport::reveal(Interval span)
{
    // A short stretch is judged by what comes before and after it.
    const Micros margin = std::max(span.length() / 4, (6 * second - span.length()) / 2);
    if (span.clippedTo(m_range) != span ||
        (span.length() < m_range.length() / 10 && m_range.length() > span.length() + 2 * margin))
        show({span.start - margin, span.end + margin});
}

} // namespace ks
