#include "tests/bench/clinic.h"

#include "tests/bench/stalls.h"

#include <QElapsedTimer>
#include <QTest>

namespace ks {

Json timeWeekView(MainWindow &window)
{
    QElapsedTimer timer;
    timer.start();
    window.commands()[Command::Diary]->trigger();
    waitUntil([&] { return window.commands()[Command::Report]->isEnabled(); });
    window.repaint();
    return {{"week_view_ms", timer.elapsed()}};
}

Json timeClinic(MainWindow &window, const QString &file)
{
    window.commands()[Command::Diary]->trigger();
    QTest::qWait(100);
    QElapsedTimer timer;
    timer.start();
    StallWatch watch;

    Json result;
    Document &document = *window.document();
    const auto reach = [&](const char *milestone, const std::function<bool()> &holds) {
        waitUntil(holds);
        result[milestone] = double(timer.elapsed()) / 1000;
    };
    const QAction *report = window.commands()[Command::Report];
    window.openPaths({file});
    reach("wear_s", [&] { return report->isEnabled(); });
    reach("first_day_s", [&] { return !document.current().predictions.empty(); });
    reach("diary_s", [&] { return document.jobs().isIdle() && report->isEnabled(); });
    result["longest_stall_ms"] = watch.takeLongest();
    return result;
}

} // namespace ks
