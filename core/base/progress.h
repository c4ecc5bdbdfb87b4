#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace ks {

/// How long work reports its advance and learns that it should stop.
class Progress
{
public:
    /// Receives the share done, from 0 to 1, and the stage; an empty stage means the same as before.
    using Listener = std::function<void(double, const QString &)>;

    Progress() = default;
    /// Calls the listener when the stage changes, and otherwise at most ten times a second.
    Progress(Listener listener, std::stop_token stop);

    /// Throws Cancelled once a stop was requested.
    void report(double share, const QString &stage = {}) const;

    /// A reporter whose whole range is the given part of this one's.
    Progress part(double from, double to) const;
    /// The part for one of `count` equal steps.
    Progress step(std::size_t index, std::size_t count) const;

private:
    Listener m_listener;
    std::stop_token m_stop;
    double m_from = 0;
    double m_to = 1;
};

} // namespace ks
