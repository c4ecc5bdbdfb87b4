#include "tests/core/golden/golden_directory.h"
#include "tests/core/golden/json_comparison.h"
#include "tests/support/registry.h"

namespace ks::test {
namespace {

class GoldenCliTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void comparisonAllowsOnlyAdditionalKeys()
    {
        const Json expected = Json::parse(R"({"count": 2, "rows": [{"score": 0.5}], "runs": [{"seconds": 1.5}]})");
        const auto countDifferences = [&](const char *patch) {
            Json actual = expected;
            actual.merge_patch(Json::parse(patch));
            return findJsonDifferences(expected, actual, {.typeOnlyPaths = {"/runs"}, .tolerance = 0.01}).size();
        };
        QCOMPARE(countDifferences(R"({"new": 1, "rows": [{"score": 0.505, "new": 1}]})"), 0);
        QCOMPARE(countDifferences(R"({"runs": [{"seconds": 9.5}, {"seconds": 0.5}]})"), 0);
        for (const char *patch :
             {R"({"count": null})", R"({"count": 3})", R"({"count": "2"})", R"({"rows": []})",
              R"({"rows": [{"score": 0.52}]})", R"({"runs": []})", R"({"runs": [{"seconds": "1.5"}]})"})
            QVERIFY2(countDifferences(patch) == 1, patch);
    }

    void outputMatchesRelease_data()
    {
        QTest::addColumn<QString>("name");
        const Json cases = readGoldenJson("cases.json");
        for (const auto &entry : cases.items())
            QTest::newRow(entry.key().c_str()) << toText(entry.key());
    }

    void outputMatchesRelease()
    {
        QFETCH(QString, name);
        const Json testCase = readGoldenJson("cases.json").at(name.toStdString());
        JsonComparisonOptions options{.typeOnlyPaths = testCase.value("type_only", QStringList())};
        options.tolerance = testCase.value("tolerance", options.tolerance);
        const QStringList differences = findJsonDifferences(readGoldenJson(fill("expected/%1.json", name)),
                                                            GoldenDirectory().runCase(testCase), options);
        QVERIFY2(differences.isEmpty(), qPrintable(differences.join(u'\n')));
    }
};
KS_TEST(GoldenCliTest)

} // namespace
} // namespace ks::test

#include "golden_cli_test.moc"
