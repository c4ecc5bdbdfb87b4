#pragma once

#include "core/base/progress.h"
#include "core/ml/activity/activity_network.h"
#include "core/ml/activity/wear_periods.h"

namespace ks {

/// Fills `rows`, which are zero on entry, with the acceleration [samples, 3] in g at `encoderRate` from the time
/// `start`. It bridges gaps, and holds the first and last value beyond the ends. Several threads call it at once.
using AccelerationReader = std::function<void(Micros start, std::span<float> rows)>;

/// The tokens of a recording, on the tensor device. They form chunks of equal length, which skip long gaps.
struct EncodedRecording
{
    Intervals usable; ///< Where there is signal from a worn sensor.
    std::vector<Micros> chunkStarts;
    std::int64_t chunkTokenCount = 0;

    torch::Tensor embeddings; ///< [tokens, embeddingWidth], in float16.
    torch::Tensor gravity;    ///< [tokens, 3]; see MotionFeatures.
    torch::Tensor intensity;  ///< [tokens]; likewise.
    torch::Tensor isUsable;   ///< [tokens]

    std::vector<GaitFrame> frames;
    std::array<double, bodyRegionCount> regionProbabilities{};

    std::int64_t tokenCount() const { return std::ssize(chunkStarts) * chunkTokenCount; }
    Interval getTokenSpan(std::int64_t token) const;
    /// Returns the first token that ends after `time`, or tokenCount().
    std::int64_t findToken(Micros time) const;
    /// Returns the range of the tokens that overlap `span`.
    std::pair<std::int64_t, std::int64_t> findTokens(Interval span) const;
};

/// Runs the sequence encoder over `usable`, which must not be empty, with `network` in evaluation mode on `device`.
EncodedRecording encodeRecording(ActivityNetwork &network, torch::Device device, const AccelerationReader &read,
                                 const Intervals &usable, const Progress &progress = {});

} // namespace ks
