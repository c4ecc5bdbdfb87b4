#pragma once

#include "core/jobs/worker_client.h"

#include <QThreadPool>

#include <deque>
#include <variant>

namespace ks {

struct Job
{
    enum class State : std::uint8_t { Waiting, Running, Done, Failed, Cancelled };

    QString title;
    /// Work without models runs on a thread of this process, the rest in a worker.
    std::variant<Work, JobDescription> task;
    std::optional<std::size_t> after; ///< Starts only once that job is done.

    State state = State::Waiting;
    double share = 0;
    QString status; ///< The stage, or why it failed.
    QString device;
    Json result;
    std::stop_source stop;

    bool isOver() const { return state != State::Waiting && state != State::Running; }
};

/// Runs jobs in the background, in the order given. Training and evaluation have a worker of their own, so that they
/// never delay a quick job. A job is known by its position.
class JobQueue : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~JobQueue() override;
    Q_DISABLE_COPY_MOVE(JobQueue)

    std::size_t add(const QString &title, Work work, std::optional<std::size_t> after = {});
    std::size_t add(const JobDescription &description, std::optional<std::size_t> after = {});

    const std::deque<Job> &jobs() const { return m_jobs; }
    bool isIdle() const;

    /// Jobs that wait for it end with it, and are tried again with it.
    void cancel(std::size_t job);
    void retry(std::size_t job);

    /// The process that runs a model job.
    qint64 workerProcessId(std::size_t job);

Q_SIGNALS:
    void changed(std::size_t job);
    void ended(std::size_t job);

private:
    std::size_t enqueue(Job job);
    WorkerClient *workerFor(const Job &job);
    void startWhatCanRun();
    void start(std::size_t index);
    void handle(std::size_t index, const JobEvent &event);
    void end(std::size_t index, Job::State state, const QString &status);

    std::deque<Job> m_jobs;
    QThreadPool m_threads;
    WorkerClient m_longWorker;
    WorkerClient m_quickWorker;
};

} // namespace ks
