#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/ontology_files.h"
#include "core/research/result_table.h"
#include "tests/support/fixtures.h"

#include <QXmlStreamReader>

namespace ks::test {
namespace {

class ConfusionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void foldingKeepsEveryWindow()
    {
        const Ontology ontology(
            {{1, 0, "moving"}, {2, 1, "stairs"}, {3, 2, "up"}, {4, 2, "down"}, {5, 1, "level"}, {6, 0, "still"}});
        Random random(13);
        std::vector<Outcome> outcomes(500);
        std::ranges::generate(
            outcomes, [&] { return Outcome{random.between(3, 6), random.chance(0.1) ? 0 : random.between(3, 6)}; });
        for (const auto &[folded, rows] :
             {std::pair<std::set<Id>, std::vector<Id>>({}, {3, 4, 5, 6}), {{2}, {2, 5, 6}}, {{1, 2}, {1, 6}}}) {
            const ConfusionMatrix matrix(outcomes, ontology, folded);
            QCOMPARE(matrix.rows(), rows);
            std::map<Normalisation, double> sums;
            for (const Id truth : matrix.rows()) {
                for (const Id predicted : matrix.columns()) {
                    for (const auto by :
                         {Normalisation::Row, Normalisation::Column, Normalisation::Total, Normalisation::Count})
                        sums[by] += matrix.valueAt(truth, predicted, by);
                }
            }
            QCOMPARE(sums[Normalisation::Row], double(rows.size()));
            QCOMPARE(sums[Normalisation::Column], double(rows.size() + 1));
            QCOMPARE(sums[Normalisation::Total], 1.0);
            QCOMPARE(sums[Normalisation::Count], 500.0);
        }
    }

    void aProposalNestsStrongConfusionsInsideWeakOnes()
    {
        const Ontology ontology(
            {{1, 0, "a"}, {2, 0, "b"}, {3, 0, "c"}, {4, 0, "d"}, {5, 0, "pair"}, {6, 5, "e"}, {7, 5, "f"}});
        std::vector<Outcome> outcomes;
        // "d" has a hundred times the windows, and few of them go astray.
        for (const auto &[truth, predicted, count] : std::vector<std::tuple<Id, Id, int>>{{1, 1, 60},
                                                                                          {1, 2, 35},
                                                                                          {1, 3, 5},
                                                                                          {2, 2, 95},
                                                                                          {2, 3, 5},
                                                                                          {3, 3, 100},
                                                                                          {4, 4, 9960},
                                                                                          {4, 1, 40},
                                                                                          {6, 6, 80},
                                                                                          {6, 7, 20},
                                                                                          {7, 7, 100}})
            outcomes.insert(outcomes.end(), count, {truth, predicted});
        QCOMPARE(ontologyText(proposeTree(outcomes, ontology)),
                 "a and 2 like it\n  a or b\n    a\n    b\n  c\nd\npair\n  e\n  f\n");
    }

    void exportsKeepNamesAsText()
    {
        const Ontology ontology({{1, 0, "=a&<b>_%"}, {2, 0, "\\input"}});
        const ResultTable table =
            matrixTable({{{1, 1}, {1, 2}, {2, 2}}, ontology}, ontology, Normalisation::Row, "split");
        const Scratch scratch;
        const auto exported = [&](const QString &name) {
            writeResultTable(table, scratch.path(name));
            return QString::fromUtf8(readFile(scratch.path(name)));
        };
        VERIFY_CONTAINS(exported("m.csv"), "\n'=a&<b>_%,50,50\n\\input,0,100\n");
        VERIFY_CONTAINS(exported("m.tex"), R"({=a\&\textless{}b\textgreater{}\_\%} & {50} & {50} \\)");
        QVERIFY(!exported("m.tex").contains("\\input"));
        QXmlStreamReader svg(exported("m.svg"));
        svg.readNextStartElement();
        VERIFY_CONTAINS(svg.readElementText(QXmlStreamReader::IncludeChildElements), "=a&<b>_%");
        QVERIFY(!svg.hasError());
    }
};
KS_TEST(ConfusionTest)

} // namespace
} // namespace ks::test

#include "confusion_test.moc"
