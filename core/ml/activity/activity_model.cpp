#include "core/ml/activity/activity_model.h"

#include "core/ml/activity/token_statistics.h"
#include "core/ml/encoder/motion_features.h"
#include "core/ml/encoder/series_ops.h"
#include "core/ml/runtime/batching.h"
#include "core/ml/runtime/tensors.h"

namespace ks {
namespace {

/// The tokens of a recording together with the axes of their wear periods.
class AlignedTokens
{
public:
    AlignedTokens(const EncodedRecording &encoded, const WearContext &context)
        : m_encoded(encoded), m_recordingId(context.recordingId)
    {
        // Row 0 stands for the time outside every period.
        const torch::Tensor axes = torch::zeros({std::ssize(context.periods) + 1, 7});
        const torch::Tensor periodNumbers = torch::zeros({encoded.tokenCount()}, torch::kInt32);
        for (int number = 1; const WearPeriod &period : context.periods) {
            const std::span<float> row = rowOf(axes, number);
            std::ranges::copy(period.forwardAxis, std::ranges::copy(period.uprightAxis, row.begin()).out);
            row[6] = period.source == AxisSource::Mark &&
                             std::ranges::none_of(context.marks,
                                                  [&](const OrientationMark &mark) {
                                                      return mark.kind == OrientationMarkKind::Standing &&
                                                             mark.span.overlaps(period.span);
                                                  })
                         ? 1
                         : 0;
            const auto [first, end] = encoded.findTokens(period.span);
            periodNumbers.slice(0, first, end).fill_(number++);
        }
        m_periodTable = axes.to(encoded.gravity.device());
        m_periodNumbers = periodNumbers.to(encoded.gravity.device());
    }

    const torch::Tensor &periodNumbers() const { return m_periodNumbers; }

    /// Returns the indexes from `first` to `end`, clamped to the recording's tokens.
    torch::Tensor createRange(std::int64_t first, std::int64_t end) const
    {
        return torch::arange(first, end, m_periodNumbers.options().dtype(torch::kInt64))
            .clamp_(0, m_encoded.tokenCount() - 1);
    }

    torch::Tensor selectEmbeddings(const torch::Tensor &tokens) const
    {
        return m_encoded.embeddings.index_select(0, tokens).to(torch::kFloat32).unsqueeze(0);
    }

    BodyFrame selectFrame(const torch::Tensor &tokens) const
    {
        const torch::Tensor axes = selectPeriodRows(tokens).t().contiguous().unsqueeze(0);
        return {m_encoded.gravity.index_select(0, tokens).t().contiguous().unsqueeze(0), axes.narrow(1, 0, 3),
                axes.narrow(1, 3, 3)};
    }

    /// Returns [tokens]: 1 where the upright axis is that of sitting, and otherwise 0.
    torch::Tensor selectHasSittingAxis(const torch::Tensor &tokens) const
    {
        return selectPeriodRows(tokens).select(1, 6);
    }

    MemoryKeys selectMemoryKeys(const torch::Tensor &tokens) const
    {
        return MemoryKeys::fromTokens(selectEmbeddings(tokens), selectFrame(tokens),
                                      m_periodNumbers.index_select(0, tokens).to(torch::kInt64) +
                                          (m_recordingId << 32) + 1);
    }

private:
    torch::Tensor selectPeriodRows(const torch::Tensor &tokens) const
    {
        return m_periodTable.index_select(0, m_periodNumbers.index_select(0, tokens));
    }

    const EncodedRecording &m_encoded;
    std::int64_t m_recordingId;
    torch::Tensor m_periodTable; ///< [periods + 1, 7]: the two axes, and the value of selectHasSittingAxis().
    torch::Tensor m_periodNumbers;
};

/// Returns [tokens]: whether neither the direction of gravity nor the intensity allows a change of posture.
torch::Tensor findStillTokens(const BodyFrame &frame, const torch::Tensor &intensity)
{
    constexpr double maxAngle = 0.05; // In radians, over two seconds.
    constexpr double maxIntensity = 0.04;
    const torch::Tensor direction = normalizeVectors(frame.gravity);
    const torch::Tensor change = delaySeries(direction, 2) - delaySeries(direction, -2);
    return (computeDotProduct(change, change).flatten() < maxAngle * maxAngle) & (intensity < maxIntensity);
}

/// Returns the answer for a static posture in a wear period without an upright axis.
BuiltinActivity selectActivityWithoutAxis(const DecodedRun &run, BodyRegion region)
{
    // The wrist's movements show rest by themselves. Elsewhere only its length does: nobody stands still for so long.
    const Micros minDuration = region == BodyRegion::Wrist ? 0 : 10 * minute;
    const bool isSedentary = (run.endToken - run.firstToken) * tokenDuration >= minDuration &&
                             run.computeProbability(BuiltinActivity::Sedentary) >= 0.6;
    return isSedentary ? BuiltinActivity::Sedentary : BuiltinActivity::Root;
}

/// Lowers the probability of standing in a run of over six minutes, down to a twentieth. People seldom stand for so
/// long without a step, and the network sees too little time to know that.
DecodedRun applyStandingDurationPrior(DecodedRun run)
{
    const double minutes = double((run.endToken - run.firstToken) * tokenDuration) / minute;
    run.probabilities[int(BuiltinActivity::Standing)] *= float(std::clamp(std::exp((6 - minutes) / 4), 0.05, 1.0));
    const double total = std::max(run.computeProbability(BuiltinActivity::Root), 1e-9);
    for (float &probability : run.probabilities)
        probability /= float(total);
    return run;
}

ActivityInterval selectAnswer(const DecodedRun &run, BodyRegion region, bool hasPostureEvidence)
{
    using enum BuiltinActivity;
    ActivityInterval answer{.activity = selectSupportedActivity(run), .run = run};
    const bool isSedentary = isDescendantOrSelf(answer.activity, Sedentary);
    answer.lacksAxis = !hasPostureEvidence && (isSedentary || answer.activity == Standing ||
                                               answer.activity == Upright || answer.activity == Root);
    if (answer.lacksAxis)
        answer.activity = selectActivityWithoutAxis(run, region);
    else if (isSedentary && region != BodyRegion::Trunk)
        answer.activity = Sedentary;
    answer.confidence = answer.activity == Root ? 0 : std::min(run.computeProbability(answer.activity), 1.0);
    return answer;
}

} // namespace

bool markMissedWalking(const std::vector<ActivityInterval> &intervals, std::vector<GaitFrame> &frames)
{
    std::vector<GaitFrame *> walkingFrames;
    for (GaitFrame &frame : frames) {
        const ActivityInterval *interval = itemAt(intervals, frame.span.start);
        if (interval != nullptr && interval->activity == BuiltinActivity::Walking && interval->confidence >= 0.7 &&
            interval->span.length() >= 8 * second && frame.span.end <= interval->span.end)
            walkingFrames.push_back(&frame);
    }
    if (2 * std::ranges::count(walkingFrames, 0.0F, &GaitFrame::gaitWeight) <= std::ssize(walkingFrames))
        return false;
    for (GaitFrame *frame : walkingFrames)
        frame->gaitWeight = 1;
    return true;
}

ActivityModel::ActivityModel(const ModelFile &file, torch::Device device)
    : m_device(device), m_referenceStatistics(file.tensor("reference_statistics").cpu())
{
    file.restore("network.", *m_network);
    m_network->to(device);
    m_network->prepareForInference();
}

EncodedRecording ActivityModel::encode(const AccelerationReader &read, const Intervals &usable,
                                       const Progress &progress)
{
    return encodeRecording(m_network, m_device, read, usable, progress);
}

std::vector<ActivityInterval> ActivityModel::classify(const EncodedRecording &encoded, const WearContext &context,
                                                      const EpisodeMemory &memory)
{
    constexpr std::int64_t margin = ActivityNetworkImpl::contextTokens;
    // The logit that a perfect match with an episode adds. It is bounded, so that it cannot overrule clear evidence.
    constexpr double memoryLogit = 4;
    // Temperature scaling undoes the label smoothing. The priors undo part of the oversampling of stairs, cycling and
    // "other". Both were chosen on data sets that a training left out.
    constexpr double logitScale = 1.3;
    const torch::Tensor priorLogits =
        torch::tensor({0.0, 0.0, 0.0, 0.0, -0.5, -0.5, 0.0, -0.5, -1.0}).unsqueeze(1).to(m_device);
    const AlignedTokens aligned(encoded, context);
    const torch::Tensor regions = torch::tensor({std::int64_t(context.region)}).to(m_device);
    const DecoderInput input{torch::empty({encoded.tokenCount(), builtinClassCount}, m_device),
                             torch::empty_like(encoded.isUsable), torch::empty_like(aligned.periodNumbers())};

    inBatches(m_device, encoded.chunkStarts.size(), 4, [&](std::size_t firstChunk, std::size_t chunkCount) {
        const c10::InferenceMode inferenceMode;
        const std::int64_t first = std::int64_t(firstChunk) * encoded.chunkTokenCount;
        const std::int64_t count = std::int64_t(chunkCount) * encoded.chunkTokenCount;
        const torch::Tensor tokens = aligned.createRange(first - margin, first + count + margin);
        const BodyFrame frame = aligned.selectFrame(tokens);
        // [classes, tokens]
        const torch::Tensor logits =
            m_network->classify(aligned.selectEmbeddings(tokens), frame, regions)[0].t().contiguous();
        logits.mul_(logitScale).add_(priorLogits);
        // An axis that comes from sitting looks like standing to the network.
        logits[int(BuiltinActivity::Standing)].sub_(aligned.selectHasSittingAxis(tokens), 8);
        torch::Tensor hasPostureEvidence = frame.uprightAxis[0].abs().sum(0) > 0;
        if (!memory.isEmpty()) {
            const torch::Tensor support = memory.computeClassSupport(aligned.selectMemoryKeys(tokens)).t();
            logits.add_(support * torch::where(hasPostureEvidence, memoryLogit, 3 * memoryLogit));
            hasPostureEvidence |= support.slice(0, 0, int(BuiltinActivity::Standing) + 1).amax(0) > 0.2;
        }
        const torch::Tensor isUsable = encoded.isUsable.index_select(0, tokens);
        const torch::Tensor probabilities = logits.softmax(0).mul_(isUsable);
        if (context.region != BodyRegion::Trunk) {
            probabilities[int(BuiltinActivity::Sitting)].add_(probabilities[int(BuiltinActivity::Lying)]);
            probabilities[int(BuiltinActivity::Lying)].zero_();
        }
        const auto store = [&](const torch::Tensor &target, const torch::Tensor &values) {
            target.narrow(0, first, count).copy_(values.narrow(0, margin, count));
        };
        store(input.probabilities, probabilities.t());
        store(input.isStill, findStillTokens(frame, encoded.intensity.index_select(0, tokens)) & isUsable);
        // The lowest bit of a section says whether a posture can be named.
        store(input.sections, 2 * aligned.periodNumbers().index_select(0, tokens) + hasPostureEvidence);
    });

    std::vector<ActivityInterval> intervals;
    for (const DecodedRun &run : decodeActivities(input)) {
        // The tilt of a thigh leaves no doubt about standing.
        ActivityInterval answer =
            selectAnswer(context.region == BodyRegion::Thigh ? run : applyStandingDurationPrior(run), context.region,
                         run.section % 2 == 1);
        for (const Interval span : partsIn(encoded.usable, {encoded.getTokenSpan(run.firstToken).start,
                                                            encoded.getTokenSpan(run.endToken - 1).end})) {
            answer.span = span;
            intervals.push_back(answer);
        }
    }
    return intervals;
}

MemoryKeys ActivityModel::computeMemoryKey(const EncodedRecording &encoded, const WearContext &context, Micros time)
{
    constexpr std::int64_t margin = 4;
    const AlignedTokens aligned(encoded, context);
    const std::int64_t token = encoded.findToken(time);
    const MemoryKeys keys = aligned.selectMemoryKeys(aligned.createRange(token - margin, token + margin + 1));
    return {keys.embeddings.narrow(0, margin, 1), keys.directions.narrow(0, margin, 1),
            keys.frameIds.narrow(0, margin, 1)};
}

std::vector<double> ActivityModel::computeStatistics(const EncodedRecording &encoded, const WearContext &context,
                                                     Interval span)
{
    const AlignedTokens aligned(encoded, context);
    const auto [first, end] = encoded.findTokens(span);
    const torch::Tensor tokens = aligned.createRange(first, end);
    const torch::Tensor means =
        computeTokenStatistics(aligned.selectFrame(tokens), encoded.intensity.index_select(0, tokens).view({1, 1, -1}))
            .mean(2)
            .cpu();
    return {valuesOf(means).begin(), valuesOf(means).end()};
}

std::pair<double, double> ActivityModel::computeReferenceStatistic(BodyRegion region, BuiltinActivity activity,
                                                                   int statisticIndex) const
{
    // A group is an equal mixture of its classes.
    std::vector<torch::Tensor> rows;
    for (int leaf = 0; leaf < builtinClassCount; ++leaf) {
        if (isDescendantOrSelf(BuiltinActivity(leaf), activity))
            rows.push_back(m_referenceStatistics[int(region)][leaf][statisticIndex]);
    }
    const torch::Tensor moments = torch::stack(rows, 1);
    return {moments[0].mean().item<double>(),
            (moments[1].square().mean() + moments[0].var(false)).sqrt().item<double>()};
}

} // namespace ks
