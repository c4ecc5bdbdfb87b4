// kinescribe-worker: reads {"run": job} and {"cancel": true} as lines on standard input, and answers each job with
// events on standard output. It ends when its input does, and so with its parent.

#include "core/models/run_job.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <csignal>
#include <iostream>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace {

void report(const ks::JobEvent &event)
{
    std::cout << ks::Json(event).dump(-1, ' ', false, ks::Json::error_handler_t::replace) << '\n' << std::flush;
}

void serve(const ks::Json &description, const std::stop_token &stop)
{
    ks::runReporting(
        [&](const ks::Progress &progress) {
            return ks::runJob(description.get<ks::JobDescription>(), progress,
                              [](const QString &device) { report({ks::JobEvent::Type::Device, device}); });
        },
        stop, report);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    ks::setUpApplication();
    if (const QString language = qEnvironmentVariable("KINESCRIBE_WORKER_LANGUAGE"); !language.isEmpty())
        ks::useLanguage(QLocale(language));
    // Ctrl+C in a terminal reaches the whole process group; the parent decides what it means.
    std::ignore = std::signal(SIGINT, SIG_IGN);
#ifdef Q_OS_UNIX
    setpriority(PRIO_PROCESS, 0, 5); // The window's thread goes first.
#endif

    QThreadPool jobThread;
    jobThread.setMaxThreadCount(1);
    jobThread.setExpiryTimeout(-1);
    std::stop_source stop;
    std::cin.tie(nullptr);
    for (std::string line; std::getline(std::cin, line);) {
        const ks::Json message = ks::Json::parse(line, nullptr, false);
        if (message.contains("cancel")) {
            stop.request_stop();
        } else {
            stop = {};
            jobThread.start([job = message.contains("run") ? message["run"] : ks::Json(), token = stop.get_token()] {
                serve(job, token);
            });
        }
    }
    // A running job has committed all that it needs to keep.
    std::_Exit(EXIT_SUCCESS);
}
