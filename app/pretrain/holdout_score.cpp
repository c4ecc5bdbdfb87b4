#include "app/pretrain/holdout_score.h"

#include "core/base/random.h"
#include "core/ml/encoder/motion_features.h"
#include "core/ml/runtime/tensors.h"

namespace ks {
namespace {

constexpr Micros samplePeriod = tokenDuration / samplesPerToken;

/// Returns the class under which `activity` is scored in `region`. A wider group is returned unchanged.
BuiltinActivity findCoarseClass(BuiltinActivity activity, BodyRegion region)
{
    using enum BuiltinActivity;
    if (isDescendantOrSelf(activity, Stairs))
        return Walking;
    return region != BodyRegion::Trunk && isDescendantOrSelf(activity, Sedentary) ? Sedentary : activity;
}

struct HoldoutCounts
{
    /// By true class, the number of correctly classified samples and of all samples.
    std::map<BuiltinActivity, std::pair<double, double>> samples;
    double confidenceSum = 0;  ///< Over the samples with an answer, like the next two.
    double containedCount = 0; ///< The answer is the true class or a group that contains it.
    double answeredCount = 0;
    int recordingCount = 0;
    int correctGuessCount = 0;
    int periodCount = 0;
};

/// Returns the indexes of the samples of `recording`, with its trials in random order.
torch::Tensor shuffleTrials(const PretrainingRecording &recording)
{
    std::vector<torch::Tensor> trials =
        torch::arange(recording.labels.size(0)).tensor_split(at::IntArrayRef(recording.trialStarts));
    if (!recording.isContinuous)
        Random(0).shuffle(trials);
    return torch::cat(trials);
}

void addRecordingCounts(ActivityModel &model, const PretrainingRecording &recording, HoldoutCounts &counts)
{
    const torch::Tensor order = shuffleTrials(recording);
    const torch::Tensor acceleration = recording.acceleration.index_select(0, order);
    const torch::Tensor labels = recording.labels.index_select(0, order);
    const Interval extent{0, labels.size(0) * samplePeriod};
    const EncodedRecording encoded = model.encode(
        [&](Micros start, std::span<float> rows) {
            const torch::Tensor indexes =
                (torch::arange(std::ssize(rows) / 3) + start / samplePeriod).clamp(0, labels.size(0) - 1);
            std::ranges::copy(valuesOf(acceleration.index_select(0, indexes)), rows.begin());
        },
        {extent});
    const WearContext context{recording.region, findWearPeriods(encoded.frames, extent, {}, recording.region, {})};
    ++counts.recordingCount;
    counts.periodCount += int(context.periods.size());
    counts.correctGuessCount +=
        std::ranges::max_element(encoded.regionProbabilities) - encoded.regionProbabilities.begin() ==
                int(recording.region)
            ? 1
            : 0;

    const std::uint8_t lastScoredLabel = findCorpusLabel("stairs");
    for (const ActivityInterval &interval : model.classify(encoded, context, EpisodeMemory({}, recording.region))) {
        const torch::Tensor histogram =
            labels.slice(0, interval.span.start / samplePeriod, interval.span.end / samplePeriod)
                .bincount({}, lastScoredLabel + 1);
        const BuiltinActivity answer = findCoarseClass(interval.activity, recording.region);
        for (int label = 1; label <= lastScoredLabel; ++label) {
            const auto count = histogram[label].item<double>();
            if (count == 0)
                continue;
            const BuiltinActivity truth = findCoarseClass(listCorpusLabels()[label].allowed.front(), recording.region);
            counts.samples[truth].first += answer == truth ? count : 0;
            counts.samples[truth].second += count;
            if (answer != BuiltinActivity::Root) {
                counts.confidenceSum += count * interval.confidence;
                counts.containedCount += isDescendantOrSelf(truth, answer) ? count : 0;
                counts.answeredCount += count;
            }
        }
    }
}

QString formatPercent(double fraction)
{
    return QString::number(100 * fraction, 'f', 1);
}

} // namespace

QString scoreHeldOutRecordings(ActivityModel &model, const std::vector<PretrainingRecording> &recordings)
{
    std::map<QString, HoldoutCounts> groups;
    for (const PretrainingRecording &recording : recordings)
        addRecordingCounts(model, recording, groups[recording.dataSet + u'/' + Json(recording.region).get<QString>()]);
    QString report;
    double accuracySum = 0;
    for (const auto &[name, counts] : groups) {
        QStringList recalls;
        double accuracy = 0;
        for (const auto &[activity, samples] : counts.samples) {
            accuracy += samples.first / samples.second / double(counts.samples.size());
            recalls << fill("%1 %2", getBuiltinActivityInfo(activity).names.front(),
                            formatPercent(samples.first / samples.second));
        }
        accuracySum += accuracy;
        report += fill("%1 %2 (%3); confidence %4 for %5 correct; %6 recordings, %7 regions guessed, %8 periods\n",
                       name.leftJustified(18), formatPercent(accuracy), recalls.join(", "),
                       formatPercent(counts.confidenceSum / counts.answeredCount),
                       formatPercent(counts.containedCount / counts.answeredCount), counts.recordingCount,
                       counts.correctGuessCount, counts.periodCount);
    }
    return report +
           fill("%1 %2\n", QString("mean").leftJustified(18), formatPercent(accuracySum / double(groups.size())));
}

} // namespace ks
