#pragma once

#include "core/jobs/job_description.h"
#include "core/jobs/job_event.h"

#include <QProcess>
#include <QTimer>

namespace ks {

/// One kinescribe-worker process, started with its first job and kept warm. It runs one job at a time.
class WorkerClient : public QObject
{
    Q_OBJECT

public:
    explicit WorkerClient(QObject *parent = nullptr);
    ~WorkerClient() override;
    Q_DISABLE_COPY_MOVE(WorkerClient)

    bool isBusy() const { return bool(m_listener); }
    /// 0 while no worker runs.
    qint64 processId() const { return m_process.processId(); }

    /// The listener gets an Error event too if the process dies; the next job then starts a new one.
    void run(const JobDescription &job, JobListener listener);
    /// Asks the job to stop, and kills a worker that has not within five seconds.
    void cancel();

private:
    void send(const Json &message);
    void readEvents();
    void deliver(const JobEvent &event);
    void reportDeath();

    QProcess m_process;
    QTimer m_killTimer;
    JobListener m_listener;
    bool m_cancelling = false;
    QString m_lastErrorLine;
};

} // namespace ks
