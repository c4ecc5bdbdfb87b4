#include "core/ml/activity/activity_model.h"
#include "core/ml/encoder/motion_features.h"
#include "core/ml/training/pretrainer.h"
#include "core/ml/training/pretraining_sampler.h"
#include "core/models/runtime/device.h"
#include "tests/ml/synthetic_gait.h"
#include "tests/support/fixtures.h"

#include <QThread>

namespace ks::test {
namespace {

/// Returns one trunk recording with three trials of a minute: walking, standing and lying.
std::vector<PretrainingRecording> createTinyCorpus()
{
    torch::manual_seed(2);
    const torch::Tensor labels = torch::tensor(
        {findCorpusLabel("walking"), findCorpusLabel("standing"), findCorpusLabel("lying")}, torch::kUInt8);
    return {
        {.dataSet = "synthetic",
         .acceleration = torch::cat({createWalkingSignal(60), createRestingSignal(60, 0), createRestingSignal(60, 90)}),
         .labels = labels.repeat_interleave(1500),
         .trialStarts = {0, 1500, 3000}}};
}

class PretrainerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void coarseLabelsAllowTheirClasses()
    {
        const auto listAllowed = [](BodyRegion region, const char *label) {
            return createAllowedClassMask()[int(region)][findCorpusLabel(QString::fromLatin1(label))]
                .nonzero()
                .flatten();
        };
        QVERIFY(listAllowed(BodyRegion::Trunk, "stairs").equal(torch::tensor({4, 5})));
        QVERIFY(listAllowed(BodyRegion::Trunk, "sitting").equal(torch::tensor({1})));
        QVERIFY(listAllowed(BodyRegion::Wrist, "sitting").equal(torch::tensor({0, 1})));
        VERIFY_CONTAINS(refusalOf([] { findCorpusLabel("flying"); }), "flying");
    }

    void sampledLabelsAndAxesMatchTheSignal()
    {
        const PretrainingBatch batch = PretrainingSampler(createTinyCorpus(), torch::kCPU).drawBatch(200, 48);
        const torch::Tensor upward = computeMotionFeatures(batch.acceleration).gravity.select(1, 0);
        VERIFY_NEAR(upward.masked_select(batch.labels == findCorpusLabel("lying")).mean().item<double>(), 0, 0.03);
        VERIFY_NEAR(upward.masked_select(batch.labels == findCorpusLabel("standing")).mean().item<double>(), 1, 0.03);
        // The mean is the probability that an axis is given.
        VERIFY_NEAR(batch.uprightAxis.select(1, 0).mean().item<double>(), 0.85, 0.08);
        VERIFY_NEAR(batch.forwardAxis.select(1, 1).mean().item<double>(), 0.74, 0.1);
    }

    void resumedRunReachesTheSameWeights()
    {
        const Scratch scratch;
        const std::vector<PretrainingRecording> corpus = createTinyCorpus();
        PretrainingOptions options{.stepCount = 8, .clipCount = 4};
        const ModelFile expected = pretrainActivityModel(corpus, options, torch::kCPU, {});

        options.checkpointPath = scratch.path("checkpoint");
        std::stop_source stopSource;
        // The listener sleeps for longer than the interval between two reports, so that it sees each step.
        const Progress interrupter(
            [&](double fraction, const QString &) {
                QThread::msleep(120);
                if (fraction > 0.3)
                    stopSource.request_stop();
            },
            stopSource.get_token());
        QVERIFY_THROWS_EXCEPTION(Cancelled, pretrainActivityModel(corpus, options, torch::kCPU, interrupter));
        QCOMPARE(ModelFile::read(options.checkpointPath).description.at("step").get<int>(), 2);
        for (const auto &[name, tensor] : pretrainActivityModel(corpus, options, torch::kCPU, {}).tensors)
            QVERIFY2(tensor.equal(expected.tensor(name)), name.c_str());
    }

    void trainedModelClassifiesARotatedRecording()
    {
        const torch::Device device = chooseDevice(DeviceChoice::Auto);
        ActivityModel model(pretrainActivityModel(createTinyCorpus(), {.stepCount = 120, .clipCount = 8}, device, {}),
                            device);
        const torch::Tensor signal =
            torch::cat({createRestingSignal(60, 90), createWalkingSignal(60), createRestingSignal(60, 0)});
        const Interval extent{0, 3 * minute};
        const EncodedRecording encoded = model.encode(createTensorReader(signal.mm(drawRotation())), {extent});
        const auto intervals = model.classify(
            encoded, {BodyRegion::Trunk, findWearPeriods(encoded.frames, extent, {}, BodyRegion::Trunk, {})},
            EpisodeMemory({}, BodyRegion::Trunk));
        QCOMPARE(itemAt(intervals, 30 * second)->activity, BuiltinActivity::Lying);
        QCOMPARE(itemAt(intervals, 90 * second)->activity, BuiltinActivity::Walking);
        QCOMPARE(itemAt(intervals, 150 * second)->activity, BuiltinActivity::Standing);
    }
};

KS_TEST(PretrainerTest)

} // namespace
} // namespace ks::test

#include "pretrainer_test.moc"
