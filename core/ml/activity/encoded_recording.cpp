#include "core/ml/activity/encoded_recording.h"

#include "core/labels/builtin_activity.h"
#include "core/ml/encoder/motion_features.h"
#include "core/ml/encoder/series_ops.h"
#include "core/ml/runtime/batching.h"
#include "core/ml/runtime/tensors.h"

#include <mutex>

namespace ks {
namespace {

constexpr std::int64_t tokensPerFrame = 4;
/// A row of the frame table holds the gravity, the forward cue, the intensity and the gait weight.
constexpr std::int64_t frameColumnCount = 8;

EncodedRecording allocateEncodedRecording(const Intervals &usable, torch::Device device)
{
    // About eight minutes, so that a chunk's features stay in the processor's cache.
    constexpr std::int64_t maxChunkTokenCount = 1024;
    // Few distinct lengths let the convolution library reuse its kernels.
    const auto neededTokenCount = std::uint64_t((usable.back().end - usable.front().start) / tokenDuration + 1);
    EncodedRecording encoded{
        usable, {}, std::clamp<std::int64_t>(std::int64_t(std::bit_ceil(neededTokenCount)), 32, maxChunkTokenCount)};
    Micros next = usable.front().start;
    for (const Interval span : usable) {
        for (next = std::max(next, span.start); next < span.end; next += encoded.chunkTokenCount * tokenDuration)
            encoded.chunkStarts.push_back(next);
    }
    const std::int64_t tokenCount = encoded.tokenCount();
    encoded.embeddings =
        torch::empty({tokenCount, SequenceEncoderImpl::embeddingWidth}, torch::dtype(torch::kFloat16).device(device));
    encoded.gravity = torch::empty({tokenCount, 3}, device);
    encoded.intensity = torch::empty({tokenCount}, device);
    const torch::Tensor isUsable = torch::zeros({tokenCount}, torch::kBool);
    for (const Interval span : usable) {
        const auto [first, end] = encoded.findTokens(span);
        isUsable.slice(0, first, end).fill_(true);
    }
    encoded.isUsable = isUsable.to(device);
    return encoded;
}

/// Returns [batch, 1, tokens]: GaitFrame::gaitWeight for each token.
torch::Tensor computeGaitWeights(const torch::Tensor &unalignedLogits)
{
    const torch::Tensor probabilities = unalignedLogits.transpose(1, 2).contiguous().softmax(1);
    const torch::Tensor gait =
        probabilities.slice(1, int(BuiltinActivity::Walking), int(BuiltinActivity::Running) + 1).sum(1, true);
    return (computeMovingAverage(gait, 5) > 0.7) * (probabilities.narrow(1, int(BuiltinActivity::Walking), 1) + 0.05);
}

std::vector<GaitFrame> listGaitFrames(const EncodedRecording &encoded, const torch::Tensor &table)
{
    std::vector<GaitFrame> frames;
    frames.reserve(table.size(0));
    for (std::int64_t index = 0; index < table.size(0); ++index) {
        const Micros start = encoded.getTokenSpan(index * tokensPerFrame).start;
        const Interval span{start, start + tokensPerFrame * tokenDuration};
        const std::span<const float> row = rowOf(table, index);
        if (itemAt(encoded.usable, span.centre()) != nullptr)
            frames.push_back({span, {row[0], row[1], row[2]}, {row[3], row[4], row[5]}, row[7], row[6]});
    }
    return frames;
}

} // namespace

Interval EncodedRecording::getTokenSpan(std::int64_t token) const
{
    const Micros start = chunkStarts[token / chunkTokenCount] + token % chunkTokenCount * tokenDuration;
    return {start, start + tokenDuration};
}

std::int64_t EncodedRecording::findToken(Micros time) const
{
    const std::int64_t chunk = std::ranges::upper_bound(chunkStarts, time) - chunkStarts.begin() - 1;
    return chunk < 0 ? 0
                     : chunk * chunkTokenCount + std::min((time - chunkStarts[chunk]) / tokenDuration, chunkTokenCount);
}

std::pair<std::int64_t, std::int64_t> EncodedRecording::findTokens(Interval span) const
{
    const std::int64_t last = findToken(span.end - 1);
    return {findToken(span.start), last + (last < tokenCount() && getTokenSpan(last).start < span.end ? 1 : 0)};
}

EncodedRecording encodeRecording(ActivityNetwork &network, torch::Device device, const AccelerationReader &read,
                                 const Intervals &usable, const Progress &progress)
{
    constexpr std::int64_t margin = SequenceEncoderImpl::contextTokens;
    EncodedRecording encoded = allocateEncodedRecording(usable, device);
    const std::int64_t chunkLength = encoded.chunkTokenCount;
    const std::int64_t chunkCount = std::ssize(encoded.chunkStarts);
    const torch::Tensor frameTable = torch::empty({chunkCount, chunkLength / tokensPerFrame, frameColumnCount}, device);
    const torch::Tensor regionVotes = torch::empty({chunkCount, bodyRegionCount}, device);
    std::mutex progressMutex;

    inBatches(device, chunkCount, 6, [&](std::size_t firstChunk, std::size_t count) {
        const c10::InferenceMode inferenceMode;
        if (const std::unique_lock lock(progressMutex, std::try_to_lock); lock)
            progress.report(double(firstChunk) / double(chunkCount));
        const torch::Tensor rows = torch::zeros({std::int64_t(count), (chunkLength + 2 * margin) * samplesPerToken, 3});
        inParallel(count, [&](std::size_t index) {
            read(encoded.chunkStarts[firstChunk + index] - margin * tokenDuration, rowOf(rows, index));
        });

        const auto selectChunks = [&](const torch::Tensor &byChunk) {
            return byChunk.narrow(0, std::int64_t(firstChunk), std::int64_t(count));
        };
        const auto selectTokens = [&](const torch::Tensor &byToken) {
            return selectChunks(byToken.view({chunkCount, chunkLength, -1}));
        };
        const auto trimSeries = [&](const torch::Tensor &series) { return series.narrow(2, margin, chunkLength); };
        const MotionFeatures features = computeMotionFeatures(rows.to(device).transpose(1, 2).contiguous());
        const torch::Tensor embeddings = network->encoder()->forward(features.channels);
        selectTokens(encoded.embeddings).copy_(embeddings.narrow(1, margin, chunkLength));
        selectTokens(encoded.gravity).copy_(trimSeries(features.gravity).transpose(1, 2));
        selectTokens(encoded.intensity).copy_(trimSeries(features.intensity).transpose(1, 2));

        const auto [classLogits, regionLogits] = network->classifyUnaligned(embeddings);
        const torch::Tensor isUsable = selectTokens(encoded.isUsable).transpose(1, 2);
        const torch::Tensor gaitWeights = trimSeries(computeGaitWeights(classLogits)) * isUsable;
        // A frame counts as gait only if all of its tokens do.
        selectChunks(frameTable)
            .copy_(torch::cat({computeBlockMeans(trimSeries(torch::cat(
                                                     {features.gravity, features.forwardCue, features.intensity}, 1)),
                                                 tokensPerFrame),
                               gaitWeights.unflatten(2, {-1, tokensPerFrame}).amin(3)},
                              1)
                       .transpose(1, 2));
        // Gait shows the region best, other movement less, and rest hardly at all.
        const torch::Tensor voteWeights =
            gaitWeights + (trimSeries(features.intensity).clamp_max(0.2) / 2 + 1e-4) * isUsable;
        selectChunks(regionVotes)
            .copy_((trimSeries(regionLogits.transpose(1, 2)).contiguous().softmax(1) * voteWeights).sum(2));
    });

    encoded.frames = listGaitFrames(encoded, frameTable.flatten(0, 1).cpu());
    const torch::Tensor votes = regionVotes.sum(0).cpu();
    std::ranges::copy(valuesOf(votes.div_(votes.sum())), encoded.regionProbabilities.begin());
    return encoded;
}

} // namespace ks
