#include "core/base/progress.h"

#include "core/base/error.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>
#include <memory>

namespace ks {

Progress::Progress(Listener listener, std::stop_token stop) : m_stop(std::move(stop))
{
    struct LastReport
    {
        QDeadlineTimer quietUntil;
        QString stage;
    };
    m_listener = [listener = std::move(listener), last = std::make_shared<LastReport>()](double share,
                                                                                         const QString &stage) {
        if (!stage.isEmpty() && stage != last->stage)
            last->stage = stage;
        else if (!last->quietUntil.hasExpired())
            return;
        last->quietUntil.setRemainingTime(100);
        listener(share, stage);
    };
}

void Progress::report(double share, const QString &stage) const
{
    if (m_listener)
        m_listener(std::lerp(m_from, m_to, std::clamp(share, 0.0, 1.0)), stage);
    if (m_stop.stop_requested())
        throw Cancelled();
}

Progress Progress::part(double from, double to) const
{
    Progress inner = *this;
    inner.m_from = std::lerp(m_from, m_to, from);
    inner.m_to = std::lerp(m_from, m_to, to);
    return inner;
}

Progress Progress::step(std::size_t index, std::size_t count) const
{
    return part(double(index) / double(count), double(index + 1) / double(count));
}

} // namespace ks
