#include "core/models/builtin/builtin_analysis.h"
#include "core/models/runtime/device.h"
#include "tests/ml/synthetic_gait.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

/// A synthetic signal that the shipped model has encoded.
struct EncodedSignal
{
    ActivityModel &model;
    Interval extent;
    EncodedRecording encoded;
    WearContext context;

    EncodedSignal(const torch::Tensor &signal, BodyRegion region, const std::vector<OrientationMark> &marks = {},
                  torch::Device device = chooseDevice(DeviceChoice::Auto))
        : model(loadBuiltinModel(device)), extent{0, signal.size(0) * second / 25},
          encoded(model.encode(createTensorReader(signal), {extent})),
          context{region, findWearPeriods(encoded.frames, extent, {}, region, marks), marks}
    {
        if (markMissedWalking(classify(), encoded.frames))
            context.periods = findWearPeriods(encoded.frames, extent, {}, region, marks);
    }

    std::vector<ActivityInterval> classify(const std::vector<ConfirmedEpisode> &episodes = {}) const
    {
        return model.classify(encoded, context, EpisodeMemory(episodes, context.region));
    }

    ActivityInterval classifyAt(int seconds, const std::vector<ConfirmedEpisode> &episodes = {}) const
    {
        return *itemAt(classify(episodes), seconds * second);
    }

    ConfirmedEpisode confirm(int seconds, BuiltinActivity activity) const
    {
        return {activity, ActivityModel::computeMemoryKey(encoded, context, seconds * second)};
    }
};

/// Returns a minute each of walking and of rest at each of `leans`, in degrees, with a walk between two rests.
torch::Tensor createWalksAndRests(const std::vector<double> &leans)
{
    std::vector<torch::Tensor> parts;
    for (const double lean : leans)
        parts.insert(parts.end(), {createWalkingSignal(60), createRestingSignal(60, lean)});
    return torch::cat(parts);
}

class ActivityModelTest : public QObject
{
    Q_OBJECT
    using enum BuiltinActivity;

private Q_SLOTS:
    void init() { torch::manual_seed(3); }

    void shippedFileIsWithinTheSizeLimit()
    {
        QCOMPARE_LT(QFileInfo(sourcePath("resources/models/activity.safetensors")).size(), 5'000'000);
    }

    void answersAreIndependentOfOrientationAndDevice()
    {
        const torch::Tensor signal = createWalksAndRests({0, 35, 90});
        const EncodedSignal reference(signal, BodyRegion::Trunk, {}, torch::kCPU);
        QCOMPARE(reference.classifyAt(90).activity, Standing);
        QCOMPARE(reference.classifyAt(210).activity, Sitting);
        QCOMPARE(reference.classifyAt(330).activity, Lying);
        QCOMPARE(lengthOf(spansOf(reference.classify())), reference.extent.length());
        for (int round = 0; round < 5; ++round) {
            const EncodedSignal rotated(signal.mm(drawRotation()), BodyRegion::Trunk);
            for (int seconds = 30; seconds < 360; seconds += 60) {
                QCOMPARE(rotated.classifyAt(seconds).activity, reference.classifyAt(seconds).activity);
                VERIFY_NEAR(rotated.classifyAt(seconds).confidence, reference.classifyAt(seconds).confidence, 0.02);
            }
        }
    }

    void limbsNeverAnswerLyingOrSitting()
    {
        for (const BodyRegion region : {BodyRegion::Thigh, BodyRegion::Wrist})
            QCOMPARE(EncodedSignal(createWalksAndRests({85}), region).classifyAt(90).activity, Sedentary);
    }

    void postureWithoutWalkingIsUnsureUntilMarked()
    {
        const torch::Tensor signal =
            torch::cat({createRestingSignal(120, 20), createRestingSignal(120, 105)}).mm(drawRotation());
        const EncodedSignal unmarked(signal, BodyRegion::Trunk);
        for (const ActivityInterval &interval : unmarked.classify())
            QCOMPARE(interval.activity, Root);

        const EncodedSignal marked(signal, BodyRegion::Trunk, {{{0, 30 * second}, OrientationMarkKind::Sitting}});
        QCOMPARE(marked.classifyAt(90).activity, Sitting);
        QCOMPARE(marked.classifyAt(180).activity, Lying);

        const std::vector episodes{unmarked.confirm(150, Lying)};
        QCOMPARE(unmarked.classifyAt(200, episodes).activity, Lying);
        QCOMPARE(unmarked.classifyAt(60, episodes).activity, Root);
    }

    void episodeChangesOnlySimilarSignal()
    {
        const EncodedSignal signal(createWalksAndRests({0, 12, 12, 40}), BodyRegion::Trunk);
        for (const BuiltinActivity activity : {Sitting, Standing}) {
            const std::vector episodes{signal.confirm(210, activity)};
            QCOMPARE(signal.classifyAt(330, episodes).activity, activity);
            QCOMPARE(signal.classifyAt(90, episodes).activity, Standing);
            QCOMPARE(signal.classifyAt(450, episodes).activity, Sitting);
        }
    }

    void missedWalkingIsRecoveredFromTheAnswers()
    {
        EncodedSignal signal(createWalksAndRests({0}), BodyRegion::Trunk);
        const std::vector<ActivityInterval> intervals{{{0, minute}, Walking, 0.9},
                                                      {{minute, 2 * minute}, Standing, 0.9}};
        for (GaitFrame &frame : signal.encoded.frames)
            frame.gaitWeight = 0;
        QVERIFY(markMissedWalking(intervals, signal.encoded.frames));
        QVERIFY(!markMissedWalking(intervals, signal.encoded.frames));
        const WearPeriod period =
            findWearPeriods(signal.encoded.frames, signal.extent, {}, BodyRegion::Trunk, {}).front();
        QCOMPARE_GT(period.uprightAxis[0], 0.99F);
        VERIFY_NEAR(toSeconds(period.walkingDuration), 60, 4);
    }

    void unknownMovementIsOther()
    {
        const torch::Tensor shaking = createRestingSignal(60, 0) + 0.8 * torch::randn({1500, 3});
        for (const BodyRegion region : {BodyRegion::Trunk, BodyRegion::Thigh, BodyRegion::Wrist})
            QCOMPARE(EncodedSignal(torch::cat({createWalkingSignal(60), shaking}), region).classifyAt(90).activity,
                     Other);
    }
};

KS_TEST(ActivityModelTest)

} // namespace
} // namespace ks::test

#include "activity_model_test.moc"
