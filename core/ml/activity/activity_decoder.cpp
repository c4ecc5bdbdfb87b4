#include "core/ml/activity/activity_decoder.h"

#include "core/ml/runtime/batching.h"

namespace ks {
namespace {

/// Returns an index for each element of `isStart` that counts the true values up to it, from 0.
torch::Tensor numberRuns(const torch::Tensor &isStart)
{
    return torch::constant_pad_nd(isStart, {1, 0}).cumsum(0);
}

torch::Tensor findChanges(const torch::Tensor &values)
{
    return values.slice(0, 1) != values.slice(0, 0, -1);
}

/// Returns the sum of the `rows` of each run, normalized to 1, or zeros for a run without signal.
torch::Tensor computeRunMeans(const torch::Tensor &rows, const torch::Tensor &runIndexes)
{
    torch::Tensor sums =
        rows.new_zeros({runIndexes[-1].item<std::int64_t>() + 1, rows.size(1)}).index_add_(0, runIndexes, rows);
    return sums.div_(sums.sum(1, true).clamp_min_(1e-9));
}

/// Returns the unnormalized predicted distribution at each step from the steps before it. `likelihoods` has the shape
/// [steps, classes, sequences].
torch::Tensor filterForward(const torch::Tensor &likelihoods)
{
    constexpr double switchWeight = 0.08;
    torch::Tensor predictions = torch::ones_like(likelihoods);
    for (std::int64_t step = 1; step < likelihoods.size(0); ++step) {
        torch::Tensor next = predictions[step];
        torch::mul_out(next, predictions[step - 1], likelihoods[step - 1]);
        next.div_(next.sum(0, true)).add_(switchWeight);
    }
    return predictions;
}

/// Returns the class of the highest posterior for each token, whose evidence is `evidence[evidenceIndexes[token]]`.
/// Overlapping blocks are smoothed side by side, so that the number of sequential steps is constant.
torch::Tensor findLikeliestClasses(const torch::Tensor &evidence, const torch::Tensor &evidenceIndexes)
{
    constexpr std::int64_t blockLength = 256;
    constexpr std::int64_t overlap = 32;
    // Adjacent tokens share most of their input, so each counts as a fraction of an observation.
    constexpr double evidenceExponent = 0.7;
    const std::int64_t tokenCount = evidenceIndexes.size(0);
    const std::int64_t blockCount = (tokenCount + blockLength - 1) / blockLength;
    const torch::Tensor classes = evidenceIndexes.new_empty({blockCount, blockLength});
    inBatches(evidence.device(), blockCount, 256, [&](std::size_t first, std::size_t count) {
        const torch::Tensor tokens =
            torch::arange(-overlap, blockLength + overlap, classes.options()).unsqueeze(1) +
            blockLength * torch::arange(std::int64_t(first), std::int64_t(first + count), classes.options());
        const torch::Tensor likelihoods =
            torch::embedding(evidence, evidenceIndexes.take(tokens.clamp(0, tokenCount - 1)))
                .transpose(1, 2)
                .contiguous()
                .add_(1e-4)
                .log_()
                .mul_(evidenceExponent)
                .exp_();
        const torch::Tensor posteriors =
            filterForward(likelihoods) * likelihoods * filterForward(likelihoods.flip(0)).flip(0);
        classes.narrow(0, std::int64_t(first), std::int64_t(count))
            .copy_(std::get<1>(posteriors.narrow(0, overlap, blockLength).max(1)).t());
    });
    return classes.flatten().slice(0, 0, tokenCount);
}

} // namespace

double DecodedRun::computeProbability(BuiltinActivity activity) const
{
    double sum = 0;
    for (int leaf = 0; leaf < builtinClassCount; ++leaf)
        sum += isDescendantOrSelf(BuiltinActivity(leaf), activity) ? probabilities.at(leaf) : 0;
    return sum;
}

std::vector<DecodedRun> decodeActivities(const DecoderInput &input)
{
    const torch::Tensor sectionChanges = findChanges(input.sections);
    const torch::Tensor stillRuns =
        numberRuns(~(input.isStill.slice(0, 1) & input.isStill.slice(0, 0, -1)) | sectionChanges);
    const torch::Tensor classes = findLikeliestClasses(computeRunMeans(input.probabilities, stillRuns), stillRuns);
    const torch::Tensor runIndexes = numberRuns(findChanges(classes) | sectionChanges);
    const torch::Tensor means = computeRunMeans(input.probabilities, runIndexes).cpu();
    const torch::Tensor ends = runIndexes.bincount().cumsum(0).cpu();
    const torch::Tensor sections = input.sections.take(ends.to(runIndexes.device()) - 1).cpu();

    std::vector<DecodedRun> runs(ends.size(0));
    for (std::size_t index = 0; index < runs.size(); ++index) {
        runs[index] = {index == 0 ? 0 : runs[index - 1].endToken, ends.data_ptr<std::int64_t>()[index],
                       sections.data_ptr<int>()[index]};
        std::copy_n(means.data_ptr<float>() + index * builtinClassCount, builtinClassCount,
                    runs[index].probabilities.begin());
    }
    return runs;
}

BuiltinActivity selectSupportedActivity(const DecodedRun &run)
{
    const auto getProbability = [&](BuiltinActivity activity) { return run.computeProbability(activity); };
    for (BuiltinActivity activity = BuiltinActivity::Root;;) {
        const std::vector<BuiltinActivity> children = listBuiltinChildren(activity);
        if (children.empty())
            return activity;
        // The threshold on the child's conditional probability. One of two children always reaches 0.5.
        const double threshold = children.size() == 2 ? 0.6 : 0.45;
        const BuiltinActivity child = std::ranges::max(children, {}, getProbability);
        if (getProbability(child) <= threshold * getProbability(activity))
            return activity;
        activity = child;
    }
}

} // namespace ks
