#include "tests/core/golden/golden_directory.h"
#include "tests/support/registry.h"

namespace ks::test {
namespace {

/// The fraction of the time in `expected` for which `actual` has the same recording and activity, and a confidence
/// within 0.05. Both are arrays of segments in the form that `classify --json` prints.
double computeSegmentAgreement(const Json &expected, const Json &actual)
{
    const auto getNumber = [](const Json &segment, const char *key) { return segment.at(key).get<double>(); };
    double totalSeconds = 0;
    double matchingSeconds = 0;
    for (const Json &left : expected) {
        totalSeconds += getNumber(left, "end") - getNumber(left, "start");
        for (const Json &right : actual) {
            if (left.at("recording") == right.at("recording") && left.at("activity") == right.at("activity") &&
                std::abs(getNumber(left, "confidence") - getNumber(right, "confidence")) <= 0.05)
                matchingSeconds += std::max(0.0, std::min(getNumber(left, "end"), getNumber(right, "end")) -
                                                     std::max(getNumber(left, "start"), getNumber(right, "start")));
        }
    }
    return matchingSeconds / totalSeconds;
}

/// The actions of all captions, as segments.
Json flattenCaptionActions(const Json &captions)
{
    Json segments = Json::array();
    for (const Json &caption : captions) {
        for (Json action : caption.at("actions")) {
            action["recording"] = caption.at("recording");
            segments.push_back(std::move(action));
        }
    }
    return segments;
}

/// Another CPU rounds differently, which can change the answer for a window near a decision boundary.
constexpr double minGoldenAgreement = 0.95;

class GoldenModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void classifierReproducesReleaseSegments_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("stored model") << "classify";
        QTest::newRow("ksmodel file") << "classify-imported-model";
    }

    void classifierReproducesReleaseSegments()
    {
        QFETCH(QString, name);
        const Json expected = readGoldenJson(fill("expected/%1.json", name));
        const Json actual = GoldenDirectory().runCase(readGoldenJson("cases.json").at(name.toStdString()));
        QCOMPARE_GE(computeSegmentAgreement(expected.at("segments"), actual.at("segments")), minGoldenAgreement);
    }

    void captionerReproducesReleaseCaptions()
    {
        const Json expected = readGoldenJson("expected/caption.json").at("captions");
        const Json actual = GoldenDirectory().runCase(readGoldenJson("cases.json").at("caption")).at("captions");
        QCOMPARE_GE(computeSegmentAgreement(flattenCaptionActions(expected), flattenCaptionActions(actual)),
                    minGoldenAgreement);
        const auto matchingCount = std::ranges::count_if(expected, [&](const Json &caption) {
            return std::ranges::any_of(actual,
                                       [&](const Json &other) { return other.at("text") == caption.at("text"); });
        });
        QCOMPARE_GE(matchingCount, std::ssize(expected) - 2);
    }
};
KS_TEST(GoldenModelTest)

} // namespace
} // namespace ks::test

#include "golden_model_test.moc"
