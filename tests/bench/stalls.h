#pragma once

#include "widgets/window/main_window.h"

#include <QElapsedTimer>

namespace ks {

/// Runs the event loop.
void waitUntil(const std::function<bool()> &holds);

/// Notes how long the window's thread goes without answering a timer of 5 ms.
class StallWatch
{
public:
    StallWatch();

    /// In milliseconds, since the last call.
    qint64 takeLongest() { return std::exchange(m_longest, 0); }

private:
    QTimer m_pulse;
    QElapsedTimer m_silence;
    qint64 m_longest = 0;
};

/// Imports HAPT in one workspace, and runs each kind of job on it there. Gives each job's seconds and longest stall.
Json timeJobs(MainWindow &window, const QString &archive, const QString &workspace);

} // namespace ks
