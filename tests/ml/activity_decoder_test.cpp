#include "core/ml/activity/activity_decoder.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

using ClassProbabilities = std::map<BuiltinActivity, float>;

DecodedRun createRun(const ClassProbabilities &probabilities)
{
    DecodedRun run;
    for (const auto &[activity, probability] : probabilities)
        run.probabilities.at(int(activity)) = probability;
    return run;
}

/// Returns moving tokens of one section: for each pair, that many tokens with those probabilities.
DecoderInput createDecoderInput(const std::vector<std::pair<int, ClassProbabilities>> &parts)
{
    std::vector<torch::Tensor> rows;
    for (const auto &[count, probabilities] : parts)
        rows.push_back(torch::tensor(at::ArrayRef<float>(createRun(probabilities).probabilities)).expand({count, -1}));
    const torch::Tensor all = torch::cat(rows);
    return {all, torch::zeros({all.size(0)}, torch::kBool), torch::zeros({all.size(0)}, torch::kInt32)};
}

std::vector<std::int64_t> listRunEnds(const DecoderInput &input)
{
    std::vector<std::int64_t> ends;
    std::ranges::transform(decodeActivities(input), std::back_inserter(ends), &DecodedRun::endToken);
    return ends;
}

class ActivityDecoderTest : public QObject
{
    Q_OBJECT
    using enum BuiltinActivity;
    using Ends = std::vector<std::int64_t>;

private Q_SLOTS:
    void weakFlickerIsSmoothedAndClearChangeIsKept()
    {
        const ClassProbabilities walking{{Walking, 0.9F}, {Standing, 0.1F}};
        const DecoderInput input = createDecoderInput({{250, walking},
                                                       {2, {{Walking, 0.3F}, {Standing, 0.7F}}},
                                                       {260, walking},
                                                       {100, {{Walking, 0.1F}, {Standing, 0.9F}}}});
        QCOMPARE(listRunEnds(input), (Ends{512, 612}));
        VERIFY_NEAR(decodeActivities(input).front().computeProbability(Walking), (510 * 0.9 + 2 * 0.3) / 512, 1e-4);
    }

    void postureDoesNotChangeWithoutMovement()
    {
        const DecoderInput input = createDecoderInput(
            {{2000, {{Sitting, 0.8F}, {Standing, 0.2F}}}, {600, {{Sitting, 0.3F}, {Standing, 0.7F}}}});
        QCOMPARE(listRunEnds(input).size(), 2U);
        input.isStill.fill_(true);
        QCOMPARE(listRunEnds(input), Ends{2600});
    }

    void runsEndAtSectionsAndIgnoreTokensWithoutSignal()
    {
        const DecoderInput input = createDecoderInput({{20, {{Lying, 1}}}, {5, {}}, {20, {{Lying, 1}}}});
        input.sections.slice(0, 40).fill_(3);
        const std::vector<DecodedRun> runs = decodeActivities(input);
        QCOMPARE(listRunEnds(input), (Ends{40, 45}));
        QCOMPARE(runs.back().section, 3);
        VERIFY_NEAR(runs.front().computeProbability(Sedentary), 1, 1e-6);
    }

    void answerIsTheDeepestSupportedNode()
    {
        const auto select = [](const ClassProbabilities &probabilities) {
            return selectSupportedActivity(createRun(probabilities));
        };
        QCOMPARE(select({{Upstairs, 0.8F}, {Walking, 0.2F}}), Upstairs);
        QCOMPARE(select({{Upstairs, 0.45F}, {Downstairs, 0.4F}, {Walking, 0.15F}}), Stairs);
        QCOMPARE(select({{Upstairs, 0.35F}, {Running, 0.3F}, {Walking, 0.35F}}), Locomotion);
        QCOMPARE(select({{Standing, 0.5F}, {Walking, 0.5F}}), Upright);
        QCOMPARE(select({{Lying, 0.5F}, {Sitting, 0.5F}}), Sedentary);
        QCOMPARE(select({{Sitting, 0.35F}, {Standing, 0.35F}, {Cycling, 0.3F}}), Root);
        QCOMPARE(select({}), Root);
    }
};

KS_TEST(ActivityDecoderTest)

} // namespace
} // namespace ks::test

#include "activity_decoder_test.moc"
