#include "widgets/window/sample_jobs.h"

#include "core/simulation/sample_study.h"

#include <QStandardPaths>

namespace ks {

QString sampleStudyFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/Kinescribe/Sample study (simulated)";
}

void completeSampleStudy(Document &document)
{
    JobQueue &jobs = document.jobs();
    const QString folder = document.study().folder();
    const auto isDone = [&](const JobDescription &job) {
        return std::ranges::any_of(document.runs(), [&](const Run &run) {
            return run.finished && run.job.task == job.task && run.job.model == job.model &&
                   run.job.recordings == job.recordings;
        });
    };

    std::optional<std::size_t> simulated;
    const auto simulate = [&](const QString &title, const std::vector<Simulation> &simulations) {
        // Once a model has run, a missing recording is one that the user removed.
        if (document.runs().empty() &&
            std::ranges::count(document.recordings(), simulations.front().name, &Recording::name) == 0)
            simulated = jobs.add(
                title,
                [=](const Progress &progress) { return addSimulations(folder, simulations, progress).toResult(); },
                simulated);
    };
    simulate(Tr::tr("Simulate five people's sessions"), sampleSessions());
    simulate(Tr::tr("Simulate three days at home"), {sampleDays()});

    // The second training runs beside the first model's work, so those two share the cores.
    const int halfTheCores = std::max(1, QThread::idealThreadCount() / 2);
    for (const ModelKind kind : {ModelKind::Captioner, ModelKind::Classifier}) {
        JobDescription training = sampleTraining(folder, kind);
        training.threads = kind == ModelKind::Classifier ? halfTheCores : 0;
        const auto trained = isDone(training) ? simulated : jobs.add(training, simulated);
        const JobDescription applying{.task = Task::Apply,
                                      .kind = kind,
                                      .study = folder,
                                      .model = training.model,
                                      .threads = kind == ModelKind::Captioner ? halfTheCores : 0};
        if (!isDone(applying))
            jobs.add(applying, trained);
    }
}

} // namespace ks
