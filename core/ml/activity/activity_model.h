#pragma once

#include "core/ml/activity/activity_decoder.h"
#include "core/ml/activity/encoded_recording.h"
#include "core/ml/activity/episode_memory.h"
#include "core/ml/runtime/model_file.h"

namespace ks {

/// How a sensor was worn, with what the user has said about it.
struct WearContext
{
    BodyRegion region = BodyRegion::Trunk;
    std::vector<WearPeriod> periods;
    std::vector<OrientationMark> marks;
    /// Distinguishes this recording's periods from those of others in a personal memory.
    std::int64_t recordingId = 0;
};

struct ActivityInterval
{
    Interval span;
    BuiltinActivity activity = BuiltinActivity::Root; ///< The root for "unsure".
    double confidence = 0;                            ///< The probability of `activity`; 0 for "unsure".
    bool lacksAxis = false;                           ///< The answer was limited to what needs no upright axis.
    DecodedRun run;
};

/// The linear head that finds gait can miss an unusual one. If it marked under half of the confident walking in
/// `intervals`, this marks that walking in `frames` and returns true; the wear periods should then be estimated again.
bool markMissedWalking(const std::vector<ActivityInterval> &intervals, std::vector<GaitFrame> &frames);

/// The built-in model: the pretrained network, the decoder, and the rules on what each placement can support.
class ActivityModel
{
public:
    ActivityModel(const ModelFile &file, torch::Device device);

    EncodedRecording encode(const AccelerationReader &read, const Intervals &usable, const Progress &progress = {});
    /// Returns sorted, disjoint intervals that cover `encoded.usable`.
    std::vector<ActivityInterval> classify(const EncodedRecording &encoded, const WearContext &context,
                                           const EpisodeMemory &memory);

    /// Returns the key of the token at `time`, as one row.
    static MemoryKeys computeMemoryKey(const EncodedRecording &encoded, const WearContext &context, Micros time);
    /// Returns the mean over `span` of each of tokenStatisticNames.
    static std::vector<double> computeStatistics(const EncodedRecording &encoded, const WearContext &context,
                                                 Interval span);
    /// Returns the mean and the standard deviation of a statistic in the pretraining clips of `activity`.
    std::pair<double, double> computeReferenceStatistic(BodyRegion region, BuiltinActivity activity,
                                                        int statisticIndex) const;

private:
    ActivityNetwork m_network;
    torch::Device m_device;
    torch::Tensor m_referenceStatistics;
};

} // namespace ks
