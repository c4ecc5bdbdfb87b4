#include "core/jobs/worker_client.h"

#include <QDir>

namespace ks {

WorkerClient::WorkerClient(QObject *parent) : QObject(parent)
{
    m_process.setProgram(QDir(QCoreApplication::applicationDirPath()).filePath("kinescribe-worker"));
    // By default an idle OpenMP thread spins for milliseconds. Two workers on the same cores then slow each other
    // thirtyfold.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GOMP_SPINCOUNT", environment.value("GOMP_SPINCOUNT", "2000"));
    // Another LibTorch of the same version, such as one with CUDA, goes before the one that came with the programs.
    if (const QString torch = environment.value("KINESCRIBE_TORCH"); !torch.isEmpty()) {
        const QStringList folders = environment.value("LD_LIBRARY_PATH").split(u':', Qt::SkipEmptyParts);
        environment.insert("LD_LIBRARY_PATH", (QStringList{torch + "/lib"} + folders).join(u':'));
    }
    m_process.setProcessEnvironment(environment);
    m_killTimer.setSingleShot(true);
    m_killTimer.setInterval(5000);
    connect(&m_killTimer, &QTimer::timeout, &m_process, &QProcess::kill);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &WorkerClient::readEvents);
    connect(&m_process, &QProcess::readyReadStandardError, this, [this] {
        m_lastErrorLine = QString::fromUtf8(m_process.readAllStandardError()).trimmed().section(u'\n', -1);
    });
    connect(&m_process, &QProcess::finished, this, &WorkerClient::reportDeath);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                deliver({JobEvent::Type::Error,
                         fill(Tr::tr("Cannot start %1: %2"), m_process.program(), m_process.errorString())});
        },
        Qt::QueuedConnection);
}

WorkerClient::~WorkerClient()
{
    // Results are committed in transactions, so a worker can be killed at any moment.
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void WorkerClient::run(const JobDescription &job, JobListener listener)
{
    m_listener = std::move(listener);
    m_cancelling = false;
    m_lastErrorLine.clear();
    if (m_process.state() == QProcess::NotRunning)
        m_process.start();
    send({{"run", job}});
}

void WorkerClient::cancel()
{
    if (!isBusy() || std::exchange(m_cancelling, true))
        return;
    send({{"cancel", true}});
    m_killTimer.start();
}

void WorkerClient::send(const Json &message)
{
    if (m_process.isWritable())
        m_process.write(QByteArray::fromStdString(message.dump() + '\n'));
}

void WorkerClient::readEvents()
{
    while (m_process.canReadLine()) {
        // A library in the worker may print lines of its own.
        if (const Json line = Json::parse(m_process.readLine(), nullptr, false); line.is_object())
            deliver(line.get<JobEvent>());
    }
}

void WorkerClient::deliver(const JobEvent &event)
{
    if (!isBusy())
        return;
    if (!event.isFinal()) {
        m_listener(event);
        return;
    }
    m_killTimer.stop();
    std::exchange(m_listener, {})(event);
}

void WorkerClient::reportDeath()
{
    if (m_cancelling) {
        deliver({JobEvent::Type::Cancelled});
        return;
    }
    const QString cause = m_process.exitStatus() == QProcess::CrashExit
                              ? Tr::tr("it crashed or was killed")
                              : fill(Tr::tr("exit status %1"), m_process.exitCode());
    deliver({JobEvent::Type::Error,
             fill(Tr::tr("The worker stopped before the job was done (%1). The study is unharmed; try again. %2"),
                  cause, m_lastErrorLine)
                 .trimmed()});
}

} // namespace ks
