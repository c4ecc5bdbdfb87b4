#include "app/cli/console.h"

#include "core/base/error.h"
#include "core/jobs/job_queue.h"

#include <QEventLoop>
#include <QRegularExpression>

#include <csignal>

namespace ks::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

Json awaitFirstJob(JobQueue &queue)
{
    for (const int number : {SIGINT, SIGTERM})
        std::ignore = std::signal(number, [](int) { interrupted = 1; });
    const Job &job = queue.jobs().front();
    if (wasInterrupted())
        throw Error(ks::Tr::tr("Cancelled."));
    QEventLoop loop;
    QObject::connect(&queue, &JobQueue::ended, &loop, &QEventLoop::quit);

    // A line for each tenth of the work reads well in a terminal and in a log.
    QTimer ticker;
    int tenthShown = -1;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        if (interrupted != 0)
            queue.cancel(0);
        if (const int tenth = int(job.share * 10); tenth > tenthShown && !job.isOver() && !job.status.isEmpty()) {
            tenthShown = tenth;
            print(stderr, fill("%1% %2%3\n", toText(int(job.share * 100)).rightJustified(3), job.status,
                               job.device.isEmpty() ? QString() : fill(" (%1)", job.device)));
        }
    });
    ticker.start(200);
    loop.exec();

    if (job.state != Job::State::Done)
        throw Error("%1", job.state == Job::State::Failed ? job.status : ks::Tr::tr("Cancelled."));
    for (const QString &note : job.result.value("notes", QStringList()))
        print(stderr, fill(ks::Tr::tr("Note: %1\n"), note));
    return job.result;
}

} // namespace

void print(std::FILE *stream, const QString &text)
{
    static const QRegularExpression control(R"([\x00-\x08\x0B-\x1F\x7F-\x9F])");
    const QByteArray utf8 = QString(text).replace(control, QChar(QChar::ReplacementCharacter)).toUtf8();
    if ((std::fputs(utf8.constData(), stream) < 0 || std::fflush(stream) != 0) && stream == stdout)
        throw Error(Tr::tr("Cannot write the result."));
}

bool wasInterrupted()
{
    return interrupted != 0;
}

QString formatTable(const std::vector<QStringList> &rows)
{
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    }
    QString table;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            table += row[column].leftJustified(widths[column]);
        table += u'\n';
    }
    return table;
}

Json runInForeground(const Work &work)
{
    JobQueue queue;
    queue.add({}, work);
    return awaitFirstJob(queue);
}

Json runInForeground(const JobDescription &job)
{
    JobQueue queue;
    queue.add(job);
    return awaitFirstJob(queue);
}

} // namespace ks::cli
