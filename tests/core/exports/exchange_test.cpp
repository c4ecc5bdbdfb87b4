#include "core/base/files.h"
#include "core/base/random.h"
#include "core/exports/export.h"
#include "core/formats/arrays/arrays.h"
#include "core/study/ontology_store.h"
#include "core/study/tier_store.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

QStringList described(const Study &study)
{
    QStringList lines;
    for (const Tier &tier : loadTiers(study, 1)) {
        for (const Mark &mark : tier.marks)
            lines << fill("%1 %2: %3-%4 %5", tier.title(), int(tier.form), mark.span.start, mark.span.end,
                          mark.title(loadOntology(study)));
    }
    return lines;
}

class ExchangeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRoundTripKeepsEveryBoundaryAndName()
    {
        const QStringList names{"walking", "=SUM(1)", "sit, \"still\" & <b>", "坐 %1"};
        const Scratch source;
        source.import("walk.csv", rampCsv(minute));
        source.import("other.csv", rampCsv(30 * second));
        Study study = Study::open(source.study());
        const Id walk = findRecording(study, "walk").id;
        Random random(4);
        for (int label = 0; label < 40; ++label) {
            const Micros start = random.between(0, 55 * second) / 3000 * 3000 + 123;
            paintMark(study, walk, {},
                      {{start, start + 3000 * random.between(1, 1000)}, ensureActivity(study, names[label % 4])});
        }
        paintMark(study, findRecording(study, "other").id, {}, {{0, second}, ensureActivity(study, "walking")});
        const std::vector<Mark> expected = loadAllTiers(study, walk).front().marks;

        for (const ExportFormat &format : std::span(exportFormats()).first(6)) {
            const Scratch target;
            target.import("walk.csv", rampCsv(minute));
            const QStringList files = exportStudy(study, {format.name, target.path("out." + format.suffix)});
            importPaths(target.study(), {files.back()}, {.labelsFor = "walk"});
            const Study copy = Study::open(target.study());
            const std::vector<Mark> marks = loadAllTiers(copy, 1).front().marks;
            QVERIFY2(marks.size() == expected.size(), qPrintable(format.name));
            for (std::size_t index = 0; index < marks.size(); ++index) {
                VERIFY_NEAR(marks[index].span.start, expected[index].span.start, format.name == "eaf" ? 500 : 0);
                VERIFY_NEAR(marks[index].span.end, expected[index].span.end, format.name == "eaf" ? 500 : 0);
                QCOMPARE(marks[index].title(loadOntology(copy)), expected[index].title(loadOntology(study)));
            }
        }
    }

    void elanKeepsEveryKindOfTier()
    {
        const Scratch source;
        const Scratch target;
        source.import("walk.csv", rampCsv(minute));
        target.import("walk.csv", rampCsv(minute));
        Study study = Study::open(source.study());
        for (const TierForm form :
             {TierForm::Exclusive, TierForm::Overlapping, TierForm::Points, TierForm::Text, TierForm::Captions}) {
            Tier tier{0, fill("t%1", int(form)), "Ana", form};
            tier.id = addTier(study, 1, tier);
            for (const Interval span : {Interval{0, 10 * second}, {7 * second, 12 * second}})
                paintMark(study, 1, tier,
                          tier.holdsText() ? Mark{span, 0, "a < b"} : Mark{span, ensureActivity(study, "x")});
        }
        QCOMPARE(loadTiers(study, 1).front().marks.front().span.end, 7 * second);
        QCOMPARE(loadTiers(study, 1).at(1).rows(), (std::vector{0, 1}));
        exportStudy(study, {"eaf", source.path("a.eaf")});
        for (int round = 0; round < 2; ++round)
            importPaths(target.study(), {source.path("a.eaf")}, {.labelsFor = "walk"});
        QCOMPARE(described(Study::open(target.study())), described(study));
    }

    void overlapsAndInstantsOfAFlatFileGetTiers()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        scratch.import("a.txt", "1,5\t4\tstep\r\n\\\t100\t200\r\n3\t6\tturn\r\n9\t9\tclap\r\n", {.labelsFor = "walk"});
        QCOMPARE(described(Study::open(scratch.study())),
                 (QStringList{"a (overlapping) 1: 1500000-4000000 step", "a (overlapping) 1: 3000000-6000000 turn",
                              "a, points 2: 9000000-9000001 clap"}));
        VERIFY_CONTAINS(
            refusalOf([&] {
                scratch.import(
                    "b.json",
                    R"({"annotations": [{"result": [{"value": {"start": 70, "end": 90, "timeserieslabels": ["x"]}}]}]})",
                    {.labelsFor = "walk"});
            }),
            "lasts 60 s");
    }

    void labelStudiosUploadsAreKnownAndItsAnnotatorsKeptApart()
    {
        const Scratch scratch;
        scratch.import("a walk.csv", rampCsv(minute));
        const auto by = [](const Json &user, int end) {
            const Json value{{"start", 1}, {"end", end}, {"timeserieslabels", {"x"}}};
            return Json{{"completed_by", user}, {"result", Json::array({{{"value", value}}})}};
        };
        const auto task = [](const char *file, const Json &annotations) {
            return Json{{"data", {{"csv", file}}}, {"annotations", annotations}};
        };
        const Json tasks = Json::array(
            {task("/data/upload/3/0b1c2d3e-other.csv", Json::array({by(7, 9)})),
             task("/data/upload/3/8a3f2c1b-a_walk.csv", Json::array({by(7, 2), by({{"email", "a@example.org"}}, 3)}))});
        scratch.import("project.json", QByteArray::fromStdString(tasks.dump()), {.labelsFor = "a walk"});
        QCOMPARE(described(Study::open(scratch.study())),
                 (QStringList{"Labels (7) 0: 1000000-2000000 x", "Labels (a@example.org) 0: 1000000-3000000 x"}));
    }

    void signalGoesOutWithItsLabels()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute, {14 * second, 15 * second}));
        scratch.import("labels.csv", "start,end,activity\n10,20,a --> b\n", {.labelsFor = "walk"});
        Study study = Study::open(scratch.study());
        exportStudy(study, {"samples-csv", scratch.path("copy.csv")});
        const Scratch other;
        importPaths(other.study(), {scratch.path("copy.csv")}, {});
        QCOMPARE(Stored(other.study()).samples().values, Stored(scratch.study()).samples().values);
        QCOMPARE(Stored(other.study()).labels.front().section(u'-', 0, 0), "10");

        exportStudy(study, {.format = "npz", .path = scratch.path("w.npz"), .window = 2 * second});
        const std::vector<Array> arrays = readArrays({scratch.path("w.npz")});
        QCOMPARE(std::ranges::find(arrays, QString("start"), &Array::name)->values,
                 (std::vector<double>{10, 12, 15, 17}));
        QCOMPARE(arrays.front().shape, (std::vector<std::size_t>{4, 100, 6}));
        VERIFY_NEAR(arrays.front().values[1200], 0.15 * standardGravity, 1e-5);

        exportStudy(study, {"webvtt", scratch.path("a.vtt")});
        QCOMPARE(readFile(scratch.path("a.vtt")),
                 "WEBVTT\n\n00:00:10.000 --> 00:00:20.000\nthe person does a --&gt; b\n");
        exportStudy(study, {"motion-bids", scratch.path("bids")});
        const QString stem = scratch.path("bids/sub-001/motion/sub-001_task-activity_tracksys-imu1_run-1");
        QCOMPARE(readFile(stem + "_motion.tsv").split('\n').front().count('\t') + 2,
                 readFile(stem + "_channels.tsv").count('\n'));
    }

    void aRecordingsNameCannotLeadOutOfTheFolder()
    {
        QSet<QString> taken;
        QCOMPARE(fileNameFor("../Up", taken), "_._Up");
        QCOMPARE(fileNameFor("../up", taken), "_._up-2");
    }
};
KS_TEST(ExchangeTest)

} // namespace
} // namespace ks::test

#include "exchange_test.moc"
