#include "core/metrics/captions.h"
#include "core/metrics/classification.h"
#include "core/metrics/detection.h"
#include "core/metrics/text_scores.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class ScoresTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void unsureCountsAsWrong()
    {
        const Ontology ontology({{1, 0, "moving"}, {2, 1, "walking"}, {3, 1, "running"}, {4, 0, "sitting"}});
        const ClassificationScores scores =
            scoreClassification({{2, 2}, {2, 2}, {2, 3}, {2, 0}, {3, 3}, {4, 2}}, ontology);
        QCOMPARE(scores.accuracy, 3.0 / 6);
        QCOMPARE(scores.balancedAccuracy, (0.5 + 1 + 0) / 3);
        QCOMPARE(scores.macroF1, (4.0 / 7 + 2.0 / 3 + 0) / 3);
        QCOMPARE(scores.hierarchicalF1, (1 + 1 + 0.5 + 0 + 1 + 0) / 6);
        QCOMPARE(scores.unsure, 1.0 / 6);
        QCOMPARE(scores.treeDistance, (2 + 2 + 3) / 6.0);
        QCOMPARE(scores.crossBranchError, 2.0 / 6);
    }

    void calibrationAndIntervals()
    {
        const Ontology ontology({{1, 0, "a"}, {2, 0, "b"}});
        VERIFY_NEAR(
            scoreClassification({{1, 1, 0.95}, {1, 2, 0.95}, {2, 2, 0.55}, {2, 0, 0.1}}, ontology).calibrationError,
            (0.9 + 0.45) / 3, 1e-9);
        const std::vector<std::vector<Outcome>> groups{{{1, 1}, {1, 1}}, {{1, 1}, {1, 2}}};
        QCOMPARE(scoreWithIntervals(groups, ontology)["intervals"]["accuracy"], Json({0.5, 1.0}));
        VERIFY_NEAR(scoreRepetitions(groups, ontology)["intervals"]["accuracy"][1].get<double>(), 0.75 + 12.7062 * 0.25,
                    1e-3);
    }

    void textScoresMatchTheirDefinitions()
    {
        const std::vector<TextPair> pairs{
            {wordsOf("the person walks then sits"), wordsOf("the person walks then stands up")}};
        VERIFY_NEAR(bleu4(pairs), std::exp(1 - 6.0 / 5) * std::pow(4.0 / 5 * 3 / 4 * 2 / 3 * 1 / 2, 0.25), 1e-6);
        const double precision = 4.0 / 5;
        const double recall = 4.0 / 6;
        VERIFY_NEAR(rougeL(pairs), 2.44 * precision * recall / (recall + 1.44 * precision), 1e-9);
        VERIFY_NEAR(meteor(pairs), precision * recall / (0.9 * precision + 0.1 * recall) * (1 - 0.5 / 64), 1e-9);
        VERIFY_NEAR(meteor({{wordsOf("he walked"), wordsOf("he walks")}}), 1 - 0.5 / 8, 1e-9);
    }

    void textScoresEqualTheReferenceTools()
    {
        // The expected values are from pycocoevalcap 1.2 and NLTK with WordNet 3.0.
        const std::vector<TextPair> pairs{
            {wordsOf("the person lies down then stays in the car"),
             wordsOf("the person is lying down and will stay in the auto")},
            {wordsOf("the person walks then sits down"), wordsOf("the person walks then sits down and finally sits")},
            {wordsOf("he gets up quickly"), wordsOf("the person stands up then runs")}};
        const Json scores = scoreTexts(pairs);
        VERIFY_NEAR(scores["bleu4"].get<double>(), 0.276476, 1e-5);
        VERIFY_NEAR(scores["rouge_l"].get<double>(), 0.485444, 1e-5);
        VERIFY_NEAR(scores["cider_d"].get<double>(), 2.800368, 1e-5);
        VERIFY_NEAR(scores["meteor"].get<double>(), 0.484656, 1e-5);
    }

    void averagePrecisionCountsEachLabelOnce()
    {
        const auto at = [](Micros start, Micros end, Id activity, double confidence) {
            return Segment{{start * second, end * second}, activity, confidence};
        };
        // For activity 1, by confidence: a miss, a hit with an overlap of 0.6, a second find of that label, a full hit.
        const std::vector<Detections> recordings{
            {{at(0, 10, 1, 1), at(20, 30, 1, 1), at(40, 50, 2, 1)},
             {at(0, 6, 1, 0.8), at(6, 10, 1, 0.7), at(12, 15, 1, 0.9), at(20, 30, 1, 0.6)}}};
        VERIFY_NEAR(meanAveragePrecision(recordings, 0.3), (0.5 + 0) / 2, 1e-9);
        VERIFY_NEAR(meanAveragePrecision(recordings, 0.7), (0.25 / 2 + 0) / 2, 1e-9);
    }

    void perfectCaptionsScoreFull()
    {
        const Telling first{wordsOf("a person walks then sits"), {1, 2}};
        const Telling other{wordsOf("somebody runs and finally falls"), {3, 4}};
        const Json scores = scoreCaptions({{first, first}, {other, other}});
        for (const char *key : {"bleu4", "rouge_l", "question_score", "exact"})
            VERIFY_NEAR(scores.at(key).get<double>(), 1, 1e-6);
        VERIFY_NEAR(scores.at("cider_d").get<double>(), 10, 1e-6);
    }

    void inventedAndMissedActionsAreCountedInOrder()
    {
        const Json scores = scoreCaptions({{{{}, {1, 2, 3}}, {{}, {1, 4, 3, 2}}}});
        QCOMPARE(scores.at("invented").get<double>(), 2.0 / 4);
        QCOMPARE(scores.at("missed").get<double>(), 1.0 / 3);
        // Both happened, once each; what followed each, and which was first, are wrong.
        QCOMPARE(questionScore({1, 2}, {2, 1}), 4.0 / 7);
    }
};
KS_TEST(ScoresTest)

} // namespace
} // namespace ks::test

#include "scores_test.moc"
