#include "core/models/run_job.h"

#include "core/base/error.h"
#include "core/ml/runtime/cpu.h"
#include "core/models/builtin/builtin_jobs.h"
#include "core/models/captioner/captioner_jobs.h"
#include "core/models/classifier/classifier_jobs.h"
#include "core/models/erasing.h"
#include "core/models/model_transfer.h"
#include "core/models/runtime/device.h"
#include "core/study/builtin_model.h"

#include <QElapsedTimer>

namespace ks {

Json runJob(const JobDescription &job, const Progress &progress, const std::function<void(const QString &)> &onDevice)
{
    QElapsedTimer timer;
    timer.start();
    Study study = Study::open(job.study);
    if (job.task <= Task::Evaluate || job.task == Task::Erase)
        study.requireWritable();
    if (job.task == Task::Erase)
        return eraseWithExamples(study, job.people.value(0));
    const torch::Device device = chooseDevice(job.device);
    setUpCpu(job.threads);
    torch::manual_seed(job.seed);
    if (onDevice)
        onDevice(deviceName(device));

    JobContext context(study, withModelIdentified(study, job), device);
    Json result;
    if (usesBuiltinModel(job))
        result = runBuiltinJob(context, progress);
    else if (job.task == Task::Import || job.task == Task::Export)
        result = (job.task == Task::Import ? importModel : exportModel)(context);
    else
        result = (job.kind == ModelKind::Classifier ? runClassifierJob : runCaptionerJob)(context, progress);
    result["device"] = deviceName(device);
    result["seconds"] = double(timer.elapsed()) / 1000;
    context.complete(result);
    if (job.task <= Task::Evaluate) {
        result["run"] = context.run();
        finishRun(study, context.run(), result);
    }
    return result;
}

bool cudaIsAvailable()
{
    return chooseDevice(DeviceChoice::Auto).is_cuda();
}

} // namespace ks
