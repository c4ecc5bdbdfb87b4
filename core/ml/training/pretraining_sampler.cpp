#include "core/ml/training/pretraining_sampler.h"

#include "core/ml/encoder/motion_features.h"
#include "core/ml/encoder/series_ops.h"
#include "core/ml/training/acceleration_augmentation.h"

namespace ks {
namespace {

/// Returns [2, 3]: the upright and the forward axis from the labelled walking, or zero where that gives none.
torch::Tensor computeReferenceAxes(const PretrainingRecording &recording)
{
    const torch::Tensor &acceleration = recording.acceleration;
    // In bed the forearm is mostly level, so its axis is the direction with the least gravity.
    if (recording.isNight)
        return std::get<1>(torch::linalg_eigh(acceleration.t().mm(acceleration))).t().slice(0, 0, 2);

    const std::int64_t sampleCount = acceleration.size(0) / samplesPerToken * samplesPerToken;
    const MotionFeatures features =
        computeMotionFeatures(acceleration.slice(0, 0, sampleCount).t().unsqueeze(0).contiguous());
    const torch::Tensor labels = recording.labels.slice(0, 0, sampleCount, samplesPerToken);
    const auto sumOver = [&](const torch::Tensor &series, const char *label) {
        return (series * (labels == findCorpusLabel(QString::fromLatin1(label)))).sum(2, true);
    };
    const torch::Tensor upright = normalizeVectors(sumOver(features.gravity, "walking"));
    const torch::Tensor cue = sumOver(features.forwardCue, "walking");
    const torch::Tensor forward = normalizeVectors(cue - computeDotProduct(cue, upright) * upright);
    // A phone that was turned between two trials has no single axis.
    const torch::Tensor standing = normalizeVectors(sumOver(features.gravity, "standing"));
    const bool wasTurned = recording.region != BodyRegion::Wrist && standing.norm().item<double>() > 0 &&
                           computeDotProduct(standing, upright).item<double>() < 0.82;
    return torch::cat({upright, forward}).squeeze(2) * (wasTurned ? 0 : 1);
}

/// Returns a weight for each sample. Each combination of data set, region and label gets a total weight that grows with
/// the square root of its duration, up to five hours.
torch::Tensor computeSamplingWeights(const std::vector<PretrainingRecording> &recordings)
{
    // The trunk has the least data and the hardest distinction.
    constexpr std::array regionWeights{1.6, 0.8, 1.0};
    const auto labelCount = std::ssize(listCorpusLabels());
    std::map<std::pair<QString, BodyRegion>, torch::Tensor> counts;
    for (const PretrainingRecording &recording : recordings)
        counts.try_emplace({recording.dataSet, recording.region}, torch::zeros(labelCount, torch::kFloat64))
            .first->second += recording.labels.bincount({}, labelCount);
    std::vector<torch::Tensor> weights;
    for (const PretrainingRecording &recording : recordings) {
        const torch::Tensor count = counts.at({recording.dataSet, recording.region}).clamp_min(1);
        const torch::Tensor byLabel =
            count.clamp_max(5 * 3600 * encoderRate).sqrt() / count * regionWeights.at(int(recording.region));
        byLabel[0] = 0;
        weights.push_back(byLabel.index({recording.labels.to(torch::kInt64)}));
    }
    return torch::cat(weights);
}

} // namespace

PretrainingSampler::PretrainingSampler(const std::vector<PretrainingRecording> &recordings, torch::Device device)
{
    const auto stackField = [&](auto getField) {
        std::vector<torch::Tensor> parts;
        std::ranges::transform(recordings, std::back_inserter(parts), getField);
        return torch::cat(parts).to(device);
    };
    using Item = const PretrainingRecording &;
    m_acceleration = stackField([](Item item) { return item.acceleration; });
    m_labels = stackField([](Item item) { return item.labels; });
    m_regions = stackField([](Item item) { return torch::tensor({std::int64_t(item.region)}); });
    m_spliceProbabilities = stackField([](Item item) { return torch::tensor({item.isContinuous ? 0.3F : 0.8F}); });
    m_isNight = stackField([](Item item) { return torch::tensor({item.isNight}); });
    m_axes = stackField([](Item item) { return computeReferenceAxes(item).unsqueeze(0); });

    std::vector<std::int64_t> recordingStarts{0};
    std::vector<std::int64_t> trialStarts;
    for (Item recording : recordings) {
        for (const std::int64_t start : recording.trialStarts)
            trialStarts.push_back(recordingStarts.back() + start);
        recordingStarts.push_back(recordingStarts.back() + recording.labels.size(0));
    }
    trialStarts.push_back(recordingStarts.back());
    m_recordingStarts = torch::tensor(recordingStarts).to(device);
    m_trialStarts = torch::tensor(trialStarts).to(device);
    const torch::Tensor cumulative = torch::constant_pad_nd(computeSamplingWeights(recordings), {1, 0}).cumsum(0);
    m_cumulativeWeights = (cumulative / cumulative[-1]).to(device);
}

torch::Tensor PretrainingSampler::findSamples(const torch::Tensor &quantiles) const
{
    return (torch::searchsorted(m_cumulativeWeights, quantiles, false, true) - 1).clamp(0, m_labels.size(0) - 1);
}

PretrainingBatch PretrainingSampler::drawBatch(std::int64_t clipCount, std::int64_t tokenCount) const
{
    constexpr std::int64_t pieceCount = 4;
    const std::int64_t sampleCount = tokenCount * samplesPerToken;
    const torch::TensorOptions options = m_acceleration.options();
    const auto drawUniform = [&](std::int64_t columns) { return torch::rand({clipCount, columns}, options); };
    const auto drawFactor = [&](double deviation) {
        return (deviation * torch::randn({clipCount, pieceCount}, options) - 0.05).exp();
    };

    // A clip is up to four pieces of one recording, each around a sample drawn by weight.
    const torch::Tensor recordings =
        torch::searchsorted(m_recordingStarts, findSamples(torch::rand({clipCount}, m_cumulativeWeights.options())),
                            false, true) -
        1;
    const auto getQuantile = [&](const torch::Tensor &recording) {
        return m_cumulativeWeights.index({m_recordingStarts.index({recording})}).unsqueeze(1);
    };
    const torch::Tensor anchors =
        findSamples(torch::lerp(getQuantile(recordings), getQuantile(recordings + 1),
                                torch::rand({clipCount, pieceCount}, m_cumulativeWeights.options())));
    const torch::Tensor isSpliced = drawUniform(1) < m_spliceProbabilities.index({recordings}).unsqueeze(1);
    const torch::Tensor cuts =
        std::get<0>(
            torch::where(isSpliced & (drawUniform(pieceCount - 1) < 0.7), drawUniform(pieceCount - 1), 1).sort(1)) *
        sampleCount;
    const torch::Tensor time = torch::arange(sampleCount, options).expand({clipCount, -1}).contiguous();
    const torch::Tensor pieces = torch::searchsorted(cuts, time, false, true);
    const auto expandPieces = [&](const torch::Tensor &byPiece) { return byPiece.gather(1, pieces); };
    const torch::Tensor anchorTimes =
        torch::lerp(torch::constant_pad_nd(cuts, {1, 0}), torch::constant_pad_nd(cuts, {0, 1}, sampleCount),
                    drawUniform(pieceCount));

    // Each piece has its own tempo, and wraps around at the end of its trial.
    const torch::Tensor nextTrials = torch::searchsorted(m_trialStarts, anchors, false, true);
    const torch::Tensor trialStarts = m_trialStarts.index({nextTrials - 1});
    const torch::Tensor trialLengths = (m_trialStarts.index({nextTrials}) - trialStarts - 1).clamp_min(1);
    // Some postures are slowed almost to a halt. How much people sway and how long they stand differ between data sets,
    // so the network must not rely on them where the tilt shows the posture.
    const torch::Tensor anchorLabels = m_labels.take(anchors);
    const torch::Tensor regions = m_regions.index({recordings});
    const torch::Tensor isHalted = (anchorLabels <= findCorpusLabel("standing")) &
                                   (regions != int(BodyRegion::Wrist)).unsqueeze(1) & (drawUniform(pieceCount) < 0.35);
    // Cadence separates walking from running, so neither is moved far into the other's range.
    const torch::Tensor isRunning = anchorLabels == findCorpusLabel("running");
    const torch::Tensor gaitTempos =
        torch::where(isRunning, drawFactor(0.1).clamp_min(0.85), drawFactor(0.15).clamp_max(1.12));
    const torch::Tensor tempos = torch::where(isHalted, (-2.5 - 5 * drawUniform(pieceCount)).exp(), gaitTempos);
    const torch::Tensor offsets = (time - expandPieces(anchorTimes)) * expandPieces(tempos);
    const torch::Tensor indexes =
        (expandPieces(trialStarts) + (expandPieces(anchors - trialStarts) + offsets.floor().to(torch::kInt64))
                                         .remainder(expandPieces(trialLengths)))
            .clamp_max(m_labels.size(0) - 2);
    torch::Tensor acceleration =
        torch::lerp(torch::embedding(m_acceleration, indexes), torch::embedding(m_acceleration, indexes + 1),
                    (offsets - offsets.floor()).unsqueeze(2))
            .transpose(1, 2)
            .contiguous();
    const torch::Tensor labels = m_labels.take(indexes).to(torch::kInt64);

    // The corpus has only young runners, so some running is weakened to the jog of an older person.
    const torch::Tensor gains = torch::where(isRunning & (drawUniform(pieceCount) < 0.4),
                                             0.4 + 0.5 * drawUniform(pieceCount), drawFactor(0.25));
    acceleration = scaleMovement(acceleration, expandPieces(gains).unsqueeze(1));
    acceleration = addVehicleVibration(acceleration, (labels == findCorpusLabel("sitting")).unsqueeze(1));
    PretrainingBatch batch{.labels = labels.slice(1, samplesPerToken / 2, {}, samplesPerToken),
                           .regions = regions,
                           .isSynthetic = (torch::arange(clipCount, options) == 0) & (torch::rand({1}, options) < 0.5)};
    const torch::Tensor firstClip = acceleration.slice(0, 0, 1);
    firstClip.copy_(torch::where(batch.isSynthetic[0], synthesizeUnknownMovement(firstClip), firstClip));
    batch.labels.masked_fill_(batch.isSynthetic.unsqueeze(1), findCorpusLabel("exercise"));
    batch.acceleration = addSensorErrors(acceleration);
    drawAxes(recordings, batch);
    return batch;
}

void PretrainingSampler::drawAxes(const torch::Tensor &recordings, PretrainingBatch &batch) const
{
    const torch::Tensor axes = m_axes.index({recordings}).unsqueeze(3);
    const torch::Tensor isNight = m_isNight.index({recordings}).view({-1, 1, 1});
    const auto drawNoise = [&] { return torch::randn_like(axes.select(1, 0)); };
    const auto drawMask = [&](double probability) {
        return torch::rand(isNight.sizes(), axes.options()) < probability;
    };

    // The noise, in radians, stands for the error of an estimated axis. The sign of a night's axis is unknown.
    const torch::Tensor deviation = torch::where(batch.regions == int(BodyRegion::Wrist), 0.12, 0.025).view({-1, 1, 1});
    const torch::Tensor upright =
        normalizeVectors(axes.select(1, 0) * torch::where(isNight & drawMask(0.5), -1, 1) + deviation * drawNoise());
    const torch::Tensor forward = torch::where(isNight, drawNoise(), axes.select(1, 1) + 0.2 * drawNoise());
    const torch::Tensor isAligned = drawMask(0.85) & (axes.select(1, 0).norm(2, 1, true) > 0.5);
    batch.uprightAxis = upright * isAligned;
    batch.forwardAxis =
        normalizeVectors(forward - computeDotProduct(forward, upright) * upright) * (isAligned & drawMask(0.88));
}

} // namespace ks
