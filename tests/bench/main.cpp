// kinescribe-bench window|plain STUDY: times frames of panning and zooming through the study's first recording, in
// Kinescribe's window or in a plain QCustomPlot that holds every sample. The other modes are in annotating.h, clinic.h
// and stalls.h. Prints JSON; tests/peers/bench.py runs it.

#include "core/base/files.h"
#include "tests/bench/annotating.h"
#include "tests/bench/clinic.h"
#include "tests/bench/stalls.h"
#include "widgets/timeline/timeline.h"
#include "widgets/window/main_window.h"

#include <qcustomplot.h>

#include <iostream>

namespace {

using namespace ks;

constexpr QSize windowSize(1600, 900);

/// Halves the view from the whole recording down to a second, and pans a few times at each level.
Json timeFrames(Interval extent, const std::function<void(Interval)> &draw)
{
    std::vector<double> milliseconds;
    for (Micros length = extent.length(); length >= second; length /= 2) {
        for (int pan = 1; pan <= 8; ++pan) {
            const Micros start = std::min(extent.length() / 3 + pan * length / 8, extent.end - length);
            QElapsedTimer timer;
            timer.start();
            draw({start + pan, start + length});
            milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(milliseconds);
    return {{"median_ms", milliseconds[milliseconds.size() / 2]},
            {"p95_ms", milliseconds[milliseconds.size() * 95 / 100]}};
}

/// Lets a queued replot run, and then its paint.
void finishDrawing()
{
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
}

void awaitFirstFrame(const QWidget &window)
{
    while (!window.windowHandle()->isExposed())
        QCoreApplication::processEvents();
    finishDrawing();
    std::cout << "drawn\n" << std::flush;
}

Json timeWindow(const QString &mode, const QString &study)
{
    MainWindow window;
    window.resize(windowSize);
    window.show();
    window.openPaths({study});
    awaitFirstFrame(window);
    if (mode == "jobs")
        return {
            {"jobs", timeJobs(window, QCoreApplication::arguments().value(3), QCoreApplication::arguments().value(4))}};
    if (mode == "week" || mode == "clinic")
        return mode == "week" ? timeWeekView(window) : timeClinic(window, QCoreApplication::arguments().value(3));
    if (mode != "window")
        return mode == "edit" ? timeEdits(window, finishDrawing) : reviewByScript(window);
    Viewport &viewport = window.findChild<Timeline *>()->viewport();
    return timeFrames(viewport.extent(), [&](Interval range) {
        viewport.show(range);
        finishDrawing();
    });
}

void addGraphs(QCustomPlot &plot, const Samples &samples)
{
    for (int channel = 0; channel < samples.width; ++channel) {
        QVector<QCPGraphData> points(qsizetype(samples.size()));
        for (qsizetype row = 0; row < points.size(); ++row)
            points[row] = {toSeconds(samples.times[row]), samples.row(row)[channel]};
        plot.addGraph()->data()->set(points, true);
    }
}

void addHeatMap(QCustomPlot &plot, const Samples &samples)
{
    auto *map = new QCPColorMap(plot.xAxis, plot.yAxis);
    map->data()->setSize(int(samples.size()), samples.width);
    map->data()->setRange({0, toSeconds(samples.times.back())}, {1, double(samples.width)});
    for (int row = 0; row < int(samples.size()); ++row) {
        for (int channel = 0; channel < samples.width; ++channel)
            map->data()->setCell(row, channel, samples.row(row)[channel]);
    }
    map->setInterpolate(false);
    map->rescaleDataRange();
}

Json timePlainPlot(const QString &folder)
{
    const Study study = Study::open(folder);
    const Recording recording = loadRecordings(study).at(0);
    QCustomPlot plot;
    const bool isImu = recording.streams.front().source.kind == StreamKind::Imu;
    (isImu ? addGraphs : addHeatMap)(plot, SignalReader(study, recording).read(0, recording.extent()));
    plot.rescaleAxes();
    plot.resize(windowSize);
    plot.show();
    awaitFirstFrame(plot);
    return timeFrames(recording.extent(), [&](Interval range) {
        plot.xAxis->setRange(toSeconds(range.start), toSeconds(range.end));
        plot.replot();
        finishDrawing();
    });
}

int peakMegabytes()
{
    const QString status = QString::fromUtf8(readFile("/proc/self/status"));
    return status.section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1024;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    Json result = arguments.value(1) == "plain" ? timePlainPlot(arguments.value(2))
                                                : timeWindow(arguments.value(1), arguments.value(2));
    result["peak_mb"] = peakMegabytes();
    std::cout << result << '\n';
}
