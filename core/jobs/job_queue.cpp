#include "core/jobs/job_queue.h"

namespace ks {

JobQueue::~JobQueue()
{
    for (const Job &job : m_jobs)
        job.stop.request_stop();
    m_threads.waitForDone();
}

std::size_t JobQueue::add(const QString &title, Work work, std::optional<std::size_t> after)
{
    return enqueue({title, std::move(work), after});
}

std::size_t JobQueue::add(const JobDescription &description, std::optional<std::size_t> after)
{
    return enqueue({jobTitle(description), description, after});
}

std::size_t JobQueue::enqueue(Job job)
{
    const std::size_t index = m_jobs.size();
    m_jobs.push_back(std::move(job));
    Q_EMIT changed(index);
    startWhatCanRun();
    return index;
}

bool JobQueue::isIdle() const
{
    return std::ranges::all_of(m_jobs, &Job::isOver);
}

void JobQueue::cancel(std::size_t job)
{
    const Job &target = m_jobs[job];
    if (target.state == Job::State::Waiting) {
        end(job, Job::State::Cancelled, {});
    } else if (target.state == Job::State::Running) {
        target.stop.request_stop();
        if (WorkerClient *worker = workerFor(target))
            worker->cancel();
    }
}

void JobQueue::retry(std::size_t job)
{
    const auto endedEarly = [this](std::size_t index) {
        return m_jobs[index].state == Job::State::Failed || m_jobs[index].state == Job::State::Cancelled;
    };
    if (!endedEarly(job))
        return;
    m_jobs[job] = {m_jobs[job].title, m_jobs[job].task, m_jobs[job].after};
    Q_EMIT changed(job);
    for (std::size_t other = 0; other < m_jobs.size(); ++other) {
        if (m_jobs[other].after == job || m_jobs[job].after == other)
            retry(other);
    }
    startWhatCanRun();
}

qint64 JobQueue::workerProcessId(std::size_t job)
{
    const WorkerClient *worker = workerFor(m_jobs[job]);
    return worker != nullptr ? worker->processId() : 0;
}

WorkerClient *JobQueue::workerFor(const Job &job)
{
    const auto *description = std::get_if<JobDescription>(&job.task);
    if (description == nullptr)
        return nullptr;
    return description->task == Task::Train || description->task == Task::Evaluate ? &m_longWorker : &m_quickWorker;
}

void JobQueue::startWhatCanRun()
{
    for (std::size_t index = 0; index < m_jobs.size(); ++index) {
        const Job &job = m_jobs[index];
        const WorkerClient *worker = workerFor(job);
        if (job.state == Job::State::Waiting && (!job.after || m_jobs[*job.after].state == Job::State::Done) &&
            (worker == nullptr || !worker->isBusy()))
            start(index);
    }
}

void JobQueue::start(std::size_t index)
{
    Job &job = m_jobs[index];
    job.state = Job::State::Running;
    if (WorkerClient *worker = workerFor(job)) {
        worker->run(std::get<JobDescription>(job.task), [this, index](const JobEvent &event) { handle(index, event); });
    } else {
        m_threads.start([this, index, work = std::get<Work>(job.task), stop = job.stop.get_token()] {
            runReporting(work, stop, [&](const JobEvent &event) {
                QMetaObject::invokeMethod(this, [this, index, event] { handle(index, event); }, Qt::QueuedConnection);
            });
        });
    }
    Q_EMIT changed(index);
}

void JobQueue::handle(std::size_t index, const JobEvent &event)
{
    Job &job = m_jobs[index];
    switch (event.type) {
    case JobEvent::Type::Device:
        job.device = event.text;
        Q_EMIT changed(index);
        return;
    case JobEvent::Type::Progress:
        job.share = event.share;
        if (!event.text.isEmpty())
            job.status = event.text;
        Q_EMIT changed(index);
        return;
    case JobEvent::Type::Result:
        job.result = event.result;
        end(index, Job::State::Done, toText(event.result.value("summary", "")));
        break;
    case JobEvent::Type::Error:
        job.result = event.result;
        end(index, Job::State::Failed, event.text);
        break;
    case JobEvent::Type::Cancelled:
        end(index, Job::State::Cancelled, {});
        break;
    }
    startWhatCanRun();
}

void JobQueue::end(std::size_t index, Job::State state, const QString &status)
{
    m_jobs[index].state = state;
    m_jobs[index].status = status;
    Q_EMIT changed(index);
    Q_EMIT ended(index);
    for (std::size_t later = index + 1; state != Job::State::Done && later < m_jobs.size(); ++later) {
        if (m_jobs[later].after == index && !m_jobs[later].isOver())
            end(later, Job::State::Cancelled, fill(Tr::tr("Needs \"%1\" first."), m_jobs[index].title));
    }
}

} // namespace ks
