#include "tests/bench/stalls.h"

#include <QTest>

namespace ks {

void waitUntil(const std::function<bool()> &holds)
{
    while (!holds())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

StallWatch::StallWatch()
{
    QObject::connect(&m_pulse, &QTimer::timeout, [this] { m_longest = std::max(m_longest, m_silence.restart()); });
    m_silence.start();
    m_pulse.start(5);
}

Json timeJobs(MainWindow &window, const QString &archive, const QString &workspace)
{
    const std::map<QString, Command> workspaces{
        {"annotate", Command::Annotate}, {"research", Command::Research}, {"diary", Command::Diary}};
    window.commands()[workspaces.at(workspace)]->trigger();
    QTest::qWait(100);
    Document &document = *window.document();
    JobQueue &jobs = document.jobs();
    StallWatch watch;
    Json result = Json::array();
    const auto time = [&](const std::function<void()> &start) {
        const std::size_t index = jobs.jobs().size();
        QElapsedTimer timer;
        timer.start();
        start();
        waitUntil([&] { return jobs.jobs().size() > index && jobs.jobs()[index].isOver(); });
        const double seconds = double(timer.elapsed()) / 1000;
        // What the views make of the result counts too.
        QTest::qWait(600);
        waitUntil([&] { return jobs.isIdle(); });
        const Job &job = jobs.jobs()[index];
        if (job.state != Job::State::Done)
            qFatal("%s: %s", qPrintable(job.title), qPrintable(job.status));
        result.push_back({{"job", job.title}, {"seconds", seconds}, {"stall_ms", watch.takeLongest()}});
    };

    time([&] { window.openPaths({archive}); });
    for (const ModelKind kind : {ModelKind::Classifier, ModelKind::Captioner}) {
        for (const Task task : {Task::Train, Task::Apply, Task::Evaluate}) {
            time([&] {
                jobs.add({.task = task,
                          .kind = kind,
                          .study = document.study().folder(),
                          .model = kindName(kind),
                          .people = task == Task::Apply ? QStringList() : QStringList{"2", "4", "9"},
                          .trainingSteps = task == Task::Train ? std::optional(300) : std::nullopt});
            });
        }
    }
    document.select({30 * second, 35 * second});
    for (const Command command : {Command::FindSimilar, Command::CheckLabels})
        time([&] { window.commands()[command]->trigger(); });
    return result;
}

} // namespace ks
