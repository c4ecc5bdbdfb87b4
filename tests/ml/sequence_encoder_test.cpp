#include "core/ml/encoder/motion_features.h"
#include "core/ml/encoder/series_ops.h"
#include "tests/ml/synthetic_gait.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

MotionFeatures computeSignalFeatures(const torch::Tensor &signal)
{
    return computeMotionFeatures(signal.t().unsqueeze(0).contiguous());
}

class SequenceEncoderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { torch::manual_seed(1); }

    void seriesOperationsReplicateTheEnds()
    {
        const torch::Tensor series = torch::tensor({3.0, 6.0, 0.0, 9.0}).view({1, 1, 4});
        QCOMPARE_LT(computeMaxDifference(computeMovingAverage(series, 3), torch::tensor({4, 3, 5, 6})), 1e-5);
        QCOMPARE(computeMaxDifference(delaySeries(series, 2), torch::tensor({3, 3, 3, 6})), 0.0);
        QCOMPARE(computeMaxDifference(delaySeries(series, -1), torch::tensor({6, 0, 9, 9})), 0.0);
        QCOMPARE(computeMaxDifference(computeBlockMeans(series, 2), torch::tensor({4.5, 4.5})), 0.0);
    }

    void featuresAreInvariantToRotationAndReflection()
    {
        const torch::Tensor signal = torch::cat({createWalkingSignal(12), createRestingSignal(12, 60)});
        const MotionFeatures expected = computeSignalFeatures(signal);
        for (int round = 0; round < 10; ++round) {
            const torch::Tensor transform = drawRotation() * (round % 2 == 0 ? 1 : -1);
            const MotionFeatures actual = computeSignalFeatures(signal.mm(transform.t()));
            QCOMPARE_LT(computeMaxDifference(actual.channels, expected.channels), 5e-3);
            QCOMPARE_LT(computeMaxDifference(actual.gravity, transform.matmul(expected.gravity)), 1e-4);
            QCOMPARE_LT(computeMaxDifference(actual.forwardCue, transform.matmul(expected.forwardCue)), 1e-4);
        }
    }

    void forwardCuePointsAlongTheForwardAxis()
    {
        const torch::Tensor cue =
            normalizeVectors(computeSignalFeatures(createWalkingSignal(24)).forwardCue.sum(2, true));
        QCOMPARE_GT(cue.flatten()[1].item<double>(), 0.98);
    }

    void featuresAreFiniteForConstantAndZeroSignals()
    {
        for (const double value : {0.0, 1.0, 16.0})
            QVERIFY(computeSignalFeatures(torch::full({1200, 3}, value)).channels.isfinite().all().item<bool>());
    }

    void chunkedEncodingEqualsOnePass()
    {
        ActivityNetwork network;
        network->eval();
        const torch::Tensor signal = torch::cat({createWalkingSignal(600), createRestingSignal(600, 30)});
        const EncodedRecording encoded =
            encodeRecording(network, torch::kCPU, createTensorReader(signal), {{0, 20 * minute}});
        QCOMPARE(encoded.chunkStarts.size(), 3U);
        const torch::Tensor expected =
            network->encoder()->forward(computeSignalFeatures(signal).channels)[0].slice(0, 16, 2484);
        QCOMPARE_LT(computeMaxDifference(encoded.embeddings.slice(0, 16, 2484), expected), 5e-3);
    }

    void fusedLayersEqualTheTrainedOnes()
    {
        ActivityNetwork network;
        const MotionFeatures features = computeSignalFeatures(createWalkingSignal(48));
        const auto computeLogits = [&] {
            const torch::NoGradGuard noGradients;
            const torch::Tensor axes = torch::eye(3).view({3, 1, 3, 1});
            return network->classify(network->encoder()->forward(features.channels),
                                     {features.gravity, axes[0], axes[1]}, torch::tensor({0}));
        };
        // Passes in training mode give the batch normalizations statistics other than their initial ones.
        for (int pass = 0; pass < 10; ++pass)
            computeLogits();
        network->eval();
        const torch::Tensor expected = computeLogits();
        network->prepareForInference();
        QCOMPARE_LT(computeMaxDifference(computeLogits(), expected), 1e-4);
    }

    void encodingSkipsLongGaps()
    {
        ActivityNetwork network;
        network->eval();
        const Intervals usable{{second, minute}, {100 * day, 100 * day + minute}};
        const EncodedRecording encoded =
            encodeRecording(network, torch::kCPU, createTensorReader(createWalkingSignal(60)), usable);
        QCOMPARE(encoded.chunkStarts, (std::vector<Micros>{second, 100 * day}));
        QCOMPARE(encoded.isUsable.sum().item<int>(), 123 + 125);
        QCOMPARE(encoded.findTokens({0, second}), (std::pair<std::int64_t, std::int64_t>(0, 0)));
        QCOMPARE(encoded.findTokens({day, 100 * day + 1}), (std::pair<std::int64_t, std::int64_t>(1024, 1025)));
    }
};

KS_TEST(SequenceEncoderTest)

} // namespace
} // namespace ks::test

#include "sequence_encoder_test.moc"
