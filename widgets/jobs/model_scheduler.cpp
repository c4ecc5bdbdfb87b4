#include "widgets/jobs/model_scheduler.h"

#include "core/study/model_selection.h"

namespace ks {
namespace {

/// Returns null if `job` is over or does not run `task` in a worker.
const JobDescription *getPendingDescription(const Job &job, Task task)
{
    const auto *description = std::get_if<JobDescription>(&job.task);
    return description != nullptr && description->task == task && !job.isOver() ? description : nullptr;
}

} // namespace

ModelScheduler::ModelScheduler(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document.jobs(), &JobQueue::ended, this,
            [this](std::size_t jobIndex) { m_document.reporting([&] { onJobEnded(jobIndex); }); });
    connect(&document, &Document::edited, this,
            [this](const QByteArray &changeset) { m_document.reporting([&] { onEdited(changeset); }); });
}

void ModelScheduler::onJobEnded(std::size_t jobIndex)
{
    const std::deque<Job> &jobs = m_document.jobs().jobs();
    if (const Job &job = jobs[jobIndex]; job.state == Job::State::Done && job.result.contains("formats"))
        m_importedNames << job.result.at("recordings").get<QStringList>();
    if (std::ranges::any_of(jobs, [](const Job &job) { return getPendingDescription(job, Task::Import) != nullptr; }))
        return;
    const QStringList importedNames = std::exchange(m_importedNames, {});
    QStringList names;
    for (const Recording &recording : m_document.recordings()) {
        if (importedNames.contains(recording.name) && needsBuiltinModel(recording))
            names << recording.name;
    }
    if (!names.isEmpty())
        enqueue(createApplyJob(m_document.study(), names));
}

void ModelScheduler::onEdited(const QByteArray &changeset)
{
    std::set<Id> changedStreams;
    std::set<Id> changedMarks;
    for (const ChangedRow &row : rowsChangedBy(changeset)) {
        if (row.table == "streams" && row.updated)
            changedStreams.insert(row.numbers.at(0));
        else if (row.table == "orientation_marks")
            changedMarks.insert(row.numbers.at(1));
    }
    const Study &study = m_document.study();
    for (const Recording &recording : m_document.recordings()) {
        const bool hasChangedStreams = changedStreams.contains(recording.id);
        if (!hasChangedStreams && !changedMarks.contains(recording.id))
            continue;
        if (const std::optional<JobDescription> rerun = createBuiltinRerunJob(study, recording)) {
            enqueue(*rerun);
            // With the new placement, a model of the study's own may read the recording, and that takes precedence.
            if (const auto model = findFittingModel(study, recording); model && hasChangedStreams)
                enqueue(createApplyJob(study, {recording.name}, *model));
        } else if (hasChangedStreams && needsBuiltinModel(recording)) {
            enqueue(createApplyJob(study, {recording.name}));
        }
    }
}

bool ModelScheduler::needsBuiltinModel(const Recording &recording) const
{
    return !recording.simulated && selectBuiltinInput(recording).streamIndex >= 0 &&
           lacksActivities(m_document.study(), recording) && !findFittingModel(m_document.study(), recording);
}

void ModelScheduler::enqueue(const JobDescription &job)
{
    if (std::ranges::none_of(m_document.jobs().jobs(), [&](const Job &other) {
            const JobDescription *description = getPendingDescription(other, Task::Apply);
            return other.state == Job::State::Waiting && description != nullptr && *description == job;
        }))
        m_document.jobs().add(job);
}

std::optional<std::size_t> findPendingApplyJob(Document &document, const QString &person)
{
    const std::deque<Job> &jobs = document.jobs().jobs();
    for (std::size_t index = jobs.size(); index-- > 0;) {
        const JobDescription *job = getPendingDescription(jobs[index], Task::Apply);
        if (job != nullptr && (job->people.isEmpty() || job->people.contains(person)) &&
            std::ranges::any_of(document.recordings(), [&](const Recording &recording) {
                return recording.person == person &&
                       (job->recordings.isEmpty() || job->recordings.contains(recording.name));
            }))
            return index;
    }
    return {};
}

} // namespace ks
