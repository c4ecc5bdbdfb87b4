#include "core/jobs/job_description.h"
#include <QDir>

namespace ks {

QString kindName(ModelKind kind)
{
    return kind == ModelKind::Classifier ? Tr::tr("classifier") : Tr::tr("captioner");
}

QString jobTitle(const JobDescription &job)
{
    if (job.task == Task::Train)
        return fill(Tr::tr("Train the %1 \"%2\""), kindName(job.kind), job.model);
    if (job.task == Task::Import || job.task == Task::Export)
        return fill(job.task == Task::Import ? Tr::tr("Import the model %1") : Tr::tr("Export the model %1"),
                    job.model.isEmpty() ? QDir(job.modelFile).dirName() : job.model);
    if (job.task == Task::Erase)
        return Tr::tr("Erase a person");
    if (job.task == Task::Evaluate)
        return fill(Tr::tr("Evaluate a %1"), kindName(job.kind));
    const QStringList &named = job.recordings.isEmpty() ? job.people : job.recordings;
    return fill(job.kind == ModelKind::Classifier ? Tr::tr("Classify %1") : Tr::tr("Caption %1"),
                named.isEmpty() ? Tr::tr("all recordings") : named.join(", "));
}

} // namespace ks
