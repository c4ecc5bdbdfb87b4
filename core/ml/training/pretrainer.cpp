#include "core/ml/training/pretrainer.h"

#include "core/base/error.h"
#include "core/ml/activity/activity_network.h"
#include "core/ml/activity/token_statistics.h"
#include "core/ml/encoder/motion_features.h"
#include "core/ml/runtime/adam.h"
#include "core/ml/training/pretraining_sampler.h"

#include <QDeadlineTimer>
#include <QFile>

namespace ks {
namespace {

constexpr std::int64_t clipTokenCount = 96;

/// Returns the negative log of the summed probability of the `allowed` classes, with 3% label smoothing.
torch::Tensor computePartialLabelLoss(const torch::Tensor &logits, const torch::Tensor &allowed)
{
    const torch::Tensor logProbabilities = logits.log_softmax(2);
    return -0.97 * ((logProbabilities.exp() * allowed).sum(2) + 1e-9).log() - 0.03 * logProbabilities.mean(2);
}

torch::Tensor computePretrainingLoss(ActivityNetwork &network, const PretrainingBatch &batch,
                                     const torch::Tensor &allowedClasses)
{
    const MotionFeatures features = computeMotionFeatures(batch.acceleration);
    const torch::Tensor embeddings = network->encoder()->forward(features.channels);
    const auto [unalignedLogits, regionLogits] = network->classifyUnaligned(embeddings);
    const torch::Tensor logits =
        network->classify(embeddings, {features.gravity, batch.uprightAxis, batch.forwardAxis}, batch.regions);

    const torch::Tensor regions = batch.regions.unsqueeze(1).expand_as(batch.labels);
    const torch::Tensor allowed = allowedClasses.index({regions, batch.labels});
    const torch::Tensor classLoss =
        computePartialLabelLoss(logits, allowed) + 0.3 * computePartialLabelLoss(unalignedLogits, allowed);
    const torch::Tensor regionLoss = -regionLogits.log_softmax(2).gather(2, regions.unsqueeze(2)).squeeze(2);
    // Some trials of gait begin and end with standing that has the trial's label.
    const torch::Tensor isGait =
        (batch.labels >= findCorpusLabel("walking")) & (batch.labels <= findCorpusLabel("running"));
    const torch::Tensor isReliable = (batch.labels > 0) & ~(isGait & (features.intensity.squeeze(1) < 0.03));
    return (classLoss * isReliable + 0.2 * regionLoss * ~batch.isSynthetic.unsqueeze(1)).mean();
}

/// Returns [bodyRegionCount, builtinClassCount, tokenStatisticCount, 2]: the mean and the standard deviation of each
/// statistic over the training clips.
torch::Tensor computeReferenceStatistics(const PretrainingSampler &sampler, const torch::Tensor &allowedClasses,
                                         std::int64_t clipCount)
{
    const PretrainingBatch batch = sampler.drawBatch(32 * clipCount, clipTokenCount);
    const MotionFeatures features = computeMotionFeatures(batch.acceleration);
    const torch::Tensor statistics =
        computeTokenStatistics({features.gravity, batch.uprightAxis, batch.forwardAxis}, features.intensity);
    // The labels up to "exercise" are those that name an activity directly.
    const torch::Tensor isUsable =
        (batch.forwardAxis.norm(2, 1) > 0.5) & (batch.labels > 0) & (batch.labels <= findCorpusLabel("exercise"));
    std::vector<torch::Tensor> moments;
    for (int region = 0; region < bodyRegionCount; ++region) {
        const torch::Tensor weights = (allowedClasses[region].index({batch.labels}) &
                                       (isUsable & (batch.regions == region).unsqueeze(1)).unsqueeze(2))
                                          .to(torch::kFloat32);
        const auto computeMean = [&](const torch::Tensor &values) {
            return torch::einsum("btc,bst->cs", {weights, values}) /
                   weights.flatten(0, 1).sum(0).clamp_min(1).unsqueeze(1);
        };
        const torch::Tensor mean = computeMean(statistics);
        moments.push_back(
            torch::stack({mean, (computeMean(statistics.square()) - mean.square()).clamp_min(1).sqrt()}, 2));
    }
    return torch::stack(moments);
}

Json describePretraining(const std::vector<PretrainingRecording> &corpus, const PretrainingOptions &options)
{
    std::map<std::string, std::int64_t> sampleCounts;
    for (const PretrainingRecording &recording : corpus)
        sampleCounts[recording.dataSet.toStdString()] += recording.labels.size(0);
    return {
        {"samples", sampleCounts}, {"steps", options.stepCount}, {"batch", options.clipCount}, {"seed", options.seed}};
}

} // namespace

ModelFile pretrainActivityModel(const std::vector<PretrainingRecording> &corpus, const PretrainingOptions &options,
                                torch::Device device, const Progress &progress)
{
    constexpr double learningRate = 4e-3;
    constexpr qint64 checkpointIntervalMs = 60'000;
    const PretrainingSampler sampler(corpus, device);
    const torch::Tensor allowedClasses = createAllowedClassMask().to(device);
    const auto seedStep = [&](int step) {
        torch::manual_seed((std::uint64_t(options.seed) * 1'000'003) + std::uint64_t(step));
    };
    seedStep(0);
    ActivityNetwork network;
    network->to(device);
    Adam adam(network->parameters(), 0.05, true);

    // The files share the live tensors.
    ModelFile model{{{"training", describePretraining(corpus, options)}}};
    model.put("network.", *network);
    ModelFile checkpoint = model;
    checkpoint.put("adam.", adam.state());
    int step = 0;
    if (QFile::exists(options.checkpointPath)) {
        if (const ModelFile stored = ModelFile::read(options.checkpointPath);
            stored.description.at("training") == model.description.at("training")) {
            stored.restore("network.", *network);
            stored.restore("adam.", adam.state());
            step = stored.description.at("step").get<int>();
        }
    }
    const auto saveCheckpoint = [&] {
        checkpoint.description["step"] = step;
        if (!options.checkpointPath.isEmpty())
            checkpoint.write(options.checkpointPath);
    };

    try {
        for (QDeadlineTimer checkpointTimer(checkpointIntervalMs); step < options.stepCount;) {
            const double fraction = (step + 0.5) / options.stepCount;
            progress.report(fraction);
            seedStep(step + 1);
            network->zero_grad();
            computePretrainingLoss(network, sampler.drawBatch(options.clipCount, clipTokenCount), allowedClasses)
                .backward();
            adam.step(learningRate * computeLearningRateFactor(fraction), 2.0);
            ++step;
            if (checkpointTimer.hasExpired()) {
                saveCheckpoint();
                checkpointTimer.setRemainingTime(checkpointIntervalMs);
            }
        }
    } catch (const Cancelled &) {
        saveCheckpoint();
        throw;
    }
    saveCheckpoint();
    seedStep(0);
    model.tensors["reference_statistics"] = computeReferenceStatistics(sampler, allowedClasses, options.clipCount);
    return model;
}

} // namespace ks
