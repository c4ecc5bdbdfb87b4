#include "core/annotation/suggestions.h"
#include "core/base/files.h"
#include "core/study/history.h"
#include "core/study/ontology_revision.h"
#include "core/study/ontology_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"

namespace ks::test {
namespace {

class AnnotatingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTeamWorksThroughTheVerbs()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        ask({"label", scratch.study(), "walk", "walking", "--from", "0", "--to", "30"});
        ask({"label", scratch.study(), "walk", "sitting", "--from", "30", "--to", "60"});
        ask({"hand-out", scratch.study(), scratch.path("part"), "walk"});
        ask({"export", scratch.study(), "--format", "eaf", "--out", scratch.path("l.eaf")});
        ask({"import", scratch.path("part"), scratch.path("l.eaf"), "--labels-for", "walk"});
        ask({"label", scratch.path("part"), "walk", "sitting", "--from", "24", "--to", "30"});
        ask({"merge", scratch.study(), scratch.path("part"), "--annotator", "B"});
        const Json row = ask({"agreement", scratch.study(), "Labels", "Labels (B)"}).at("rows").at(0);
        QVERIFY2(
            std::ranges::any_of(
                row, [](const Json &cell) { return cell.is_number() && std::abs(cell.get<double>() - 0.8) < 1e-9; }),
            row.dump().c_str());
        QCOMPARE(ask({"progress", scratch.study()}).at("rows").at(0).at(2).get<double>(), 100.0);
        QCOMPARE(ask({"audit", scratch.study()}).at("rows").at(0).at(2).get<QString>(), "Merge the labels of B");
        QCOMPARE(call({"export", scratch.study(), "--format", "docx", "--out", scratch.path("x")}).status, 2);
    }

    void searchesAndTheQueueAreListed()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 3, 6 * minute);
        ask({"hand-out", scratch.study(), scratch.path("part"), "s1"});
        const Json labels = ask({"recording", scratch.study(), "s1"}).at("labels");
        const Json &walk =
            *std::ranges::find(labels, Json("walking"), [](const Json &label) { return label.at("activity"); });
        const QStringList span{"--from", toText(walk.at("start").dump()), "--to", toText(walk.at("end").dump())};
        QVERIFY(!ask(QStringList{"similar", scratch.path("part"), "s1"} + span).at("found").empty());
        ask({"train", "classifier", scratch.study(), "--name", "m", "--encoder", "features"});
        ask(QStringList{"label", scratch.study(), "s1", "lying"} + span);
        VERIFY_CONTAINS(toText(ask({"check-labels", scratch.study()}).dump()), R"("activity":"lying")");

        ask({"model", "export", scratch.study(), scratch.path("m.ksmodel")});
        ask({"model", "import", scratch.path("part"), scratch.path("m.ksmodel")});
        ask({"classify", scratch.path("part"), "--model", "m"});
        const std::size_t waiting = ask({"review", scratch.path("part"), "--accept-all"}).at("found").size();
        QCOMPARE_LT(4 * ask({"review", scratch.path("part")}).at("found").size(), waiting);
    }

    void labelsKeepTheirVersionAndASplitQueuesTheRest()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        scratch.import("l.csv", "start,end,activity\n0,10,stairs\n20,30,stairs\n40,50,stairs\n", {.labelsFor = "walk"});
        Study study = Study::open(scratch.study());
        History history(study);
        const auto versions = [&] {
            return study.db().value<QString>(
                "SELECT group_concat(ontology_version) FROM (SELECT * FROM segments ORDER BY start_us)");
        };
        history.edit("split", [&] { splitActivity(study, 1, "stairs down", {1}); });
        QCOMPARE(versions(), "2,1,1");
        QCOMPARE(loadOntologyVersions(study).front().labels, 1);
        QCOMPARE(reviewQueue(study).size(), 2U);
        ask({"label", scratch.study(), "walk", "stairs down", "--from", "20", "--to", "25"});
        QCOMPARE(versions(), "2,2,1,1");
        history.edit("accept", [&] { acceptAll(study, reviewQueue(study)); });
        QVERIFY(reviewQueue(study).empty());
        QCOMPARE(Stored(scratch.study()).labels.join(", "),
                 "0-10 stairs down, 20-25 stairs down, 25-30 stairs, 40-50 stairs");
        history.undo();
        QCOMPARE(reviewQueue(study).size(), 2U);
    }

    void audacityFilesMayBeSavedAgain()
    {
        for (const char *content :
             {"1.5\t2\ta b\n", "\"1.5\"\t\"2\"\t\"a b\"\r\n", "1.5e0\t2.0E+00\ta b\t\n", "1,5\t2\ta b\n\n"}) {
            const Scratch scratch;
            scratch.import("walk.csv", rampCsv(5 * second));
            scratch.import("l.txt", content, {.labelsFor = "walk"});
            QCOMPARE(Stored(scratch.study()).labels, QStringList{"1.5-2 a b"});
            QCOMPARE(refusalOf([&] {
                         scratch.import("e.tsv", "onset\tduration\ttrial_type\nsoon\t1\ta\n", {.labelsFor = "walk"});
                     }).count("e.tsv"),
                     1);
        }
    }

    void aSweepScoresEachVariation()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, 2 * minute);
        const Json experiments = ask({"sweep", "ablation", scratch.study(), "--test-people", "P2", "--steps", "3",
                                      "--out", scratch.path("t.csv")})
                                     .at("experiments");
        QCOMPARE_GE(experiments.size(), 3U);
        QCOMPARE_GT(readFile(scratch.path("t.csv")).count('\n'), std::ssize(experiments));
    }
};
KS_TEST(AnnotatingTest)

} // namespace
} // namespace ks::test

#include "annotating_test.moc"
