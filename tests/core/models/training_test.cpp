#include "core/base/files.h"
#include "core/research/sweeps.h"
#include "core/simulation/sample_study.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"

#include <QEventLoop>

namespace ks::test {
namespace {

QStringList findings(const Study &study, TierKind tier)
{
    QStringList found;
    for (const Segment &segment : loadSegments(study, findRecording(study, "visit").id, tier))
        found << fill("%1 %2", segment.span.start, segmentName(segment, loadOntology(study)));
    return found;
}

class TrainingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStoppedTrainingResumesToTheSameModel_data()
    {
        QTest::addColumn<bool>("captioner");
        QTest::newRow("captioner") << true;
        QTest::newRow("classifier") << false;
    }

    void aStoppedTrainingResumesToTheSameModel()
    {
        QFETCH(bool, captioner);
        const Scratch scratch;
        addSessions(scratch.study(), 4, 2 * minute);
        const Study study = Study::open(scratch.study());
        const JobDescription job{.kind = captioner ? ModelKind::Captioner : ModelKind::Classifier,
                                 .study = scratch.study(),
                                 .model = "m",
                                 .trainingSteps = captioner ? 120 : 60,
                                 .device = DeviceChoice::Cpu};
        const auto weights = [&] { return readFile(study.modelsFolder().filePath(loadModels(study).at(0).file)); };
        const Id whole = runInWorker(job).result.at("run").get<Id>();
        const QByteArray unbroken = weights();
        const Curve curve = loadCurve(study, whole);
        QCOMPARE_LT(curve.back().loss, curve.front().loss);
        QVERIFY(curve.front().validation);

        JobQueue queue;
        QEventLoop loop;
        connect(&queue, &JobQueue::changed, [&] {
            if (queue.jobs()[0].share > 0.35)
                queue.cancel(0);
        });
        connect(&queue, &JobQueue::ended, &loop, &QEventLoop::quit);
        queue.add(job);
        loop.exec();
        QVERIFY(QFileInfo::exists(checkpointPath(study, "m")));

        const Json resumed = runInWorker(job).result;
        VERIFY_CONTAINS(resumed.at("notes").at(0).get<QString>(), "Resumed from step");
        QVERIFY(weights() == unbroken);
        QCOMPARE(loadCurve(study, resumed.at("run").get<Id>()).size(), curve.size());
        QVERIFY(!QFileInfo::exists(checkpointPath(study, "m")));
    }

    void aModelTravelsWithoutItsPeople_data() { aStoppedTrainingResumesToTheSameModel_data(); }

    void aModelTravelsWithoutItsPeople()
    {
        QFETCH(bool, captioner);
        const Scratch lab;
        addSimulations(lab.study(),
                       {{.name = "alices-visit", .person = "Alice", .seed = 1, .duration = 3 * minute, .wrist = false},
                        {.name = "visit", .person = "Robert", .seed = 2, .duration = 3 * minute, .wrist = false}});
        JobDescription job{.kind = captioner ? ModelKind::Captioner : ModelKind::Classifier,
                           .study = lab.study(),
                           .model = "m",
                           .people = {"Robert"},
                           .trainingSteps = 40};
        for (const Task task : {Task::Train, Task::Apply, Task::Evaluate}) {
            job.task = task;
            QCOMPARE(runInWorker(job).state, Job::State::Done);
        }
        const QString file = lab.path("gait.ksmodel");
        runInWorker({.task = Task::Export, .study = lab.study(), .modelFile = file});
        QVERIFY(!readFile(file).toLower().contains("alice") && !readFile(file).contains("Robert"));

        // The clinic's activities have other ids.
        const Scratch clinic;
        Study study = Study::create(clinic.study());
        addActivity(study, "gardening");
        addSimulations(clinic.study(),
                       {{.name = "visit", .person = "Robert", .seed = 2, .duration = 3 * minute, .wrist = false}});
        const Json card =
            runInWorker({.task = Task::Import, .study = clinic.study(), .modelFile = file}).result.at("card");
        QCOMPARE(card.at("people"), 1);
        QCOMPARE(card.at("scores").size(), 1U);
        runInWorker({.task = Task::Apply, .kind = job.kind, .study = clinic.study(), .model = "gait"});
        const TierKind tier = captioner ? TierKind::Captions : TierKind::Predictions;
        const QStringList expected = findings(Study::open(lab.study()), tier);
        QCOMPARE_GT(expected.size(), 3);
        QCOMPARE(findings(study, tier), expected);

        const QString before = dump(study);
        writeFile(file, readFile(file).chopped(10));
        VERIFY_CONTAINS(runInWorker({.task = Task::Import, .study = clinic.study(), .modelFile = file}).status,
                        "no whole Kinescribe model");
        QCOMPARE(dump(study), before);
    }

    void everyPartAndStreamCanBeLeftOut()
    {
        const Scratch scratch;
        addSimulations(scratch.study(),
                       {{.name = "a", .person = "A", .seed = 1, .duration = 130 * second, .subcarriers = 16},
                        {.name = "b", .person = "B", .seed = 2, .duration = 130 * second, .subcarriers = 16}});
        const Study study = Study::open(scratch.study());
        JobDescription base{.task = Task::Evaluate,
                            .kind = ModelKind::Captioner,
                            .study = scratch.study(),
                            .people = {"B"},
                            .trainingSteps = 1};
        // For the IMUs: the whole, three ablations, two devices, no gyroscope, four more lengths. The link lacks three.
        QCOMPARE(sweepJobs(Sweep::All, base, loadRecordings(study)).size(), 11U + 8U);
        for (const Stream &stream : findRecording(study, "a").streams)
            base.placements << stream.source.placement;
        JobQueue queue;
        for (const JobDescription &job : sweepJobs(Sweep::All, base, loadRecordings(study)))
            queue.add(job);
        QTRY_VERIFY_WITH_TIMEOUT(queue.isIdle(), patience);
        for (const Job &job : queue.jobs())
            QVERIFY2(job.state == Job::State::Done, qPrintable(job.status));
        QCOMPARE(captionScoreTable(captionTestsAmong(loadRuns(study))).rows.size(), 2U * 15);
    }
};
KS_TEST(TrainingTest)

} // namespace
} // namespace ks::test

#include "training_test.moc"
