#include "core/base/files.h"
#include "core/study/memory_store.h"
#include "core/study/run_store.h"
#include "tests/core/models/devices.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class ClassifierTest : public QObject
{
    Q_OBJECT

    JobDescription job(Task task) const { return deviceJob(m_scratch.study(), task, ModelKind::Classifier, 150); }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void initTestCase() { addSessions(m_scratch.study(), 4, 6 * minute); }

    void itLearnsAndClassifiesAnUnseenPerson()
    {
        const Job trained = runInWorker(job(Task::Train));
        QCOMPARE(trained.status, "Learnt 12 activities from 3 people.");
        QCOMPARE(trained.device, expectedDeviceName());
        QCOMPARE(runInWorker(job(Task::Apply)).state, Job::State::Done);
        const Study study = Study::open(m_scratch.study());
        const Id unseen = findRecording(study, "s4").id;
        QCOMPARE_GT(agreement(loadSegments(study, unseen, TierKind::Labels),
                              loadSegments(study, unseen, TierKind::Predictions)),
                    0.7);
    }

    void memoryIsKeptForThatPersonAlone()
    {
        const Study study = Study::open(m_scratch.study());
        const Id model = findModel(study, job(Task::Apply).model, ModelKind::Classifier).id;
        QVERIFY(!loadEpisodes(study, model, "P4").empty());
        QVERIFY(loadEpisodes(study, model, "P1").empty());
    }

    void anEvaluationCanBeCheckedAndLeavesMemoryAlone()
    {
        const Study study = Study::open(m_scratch.study());
        const auto memory = [&] { return study.db().value<QString>("SELECT group_concat(id) FROM episodes"); };
        const QString before = memory();
        JobDescription evaluation = job(Task::Evaluate);
        evaluation.predictionsFile = m_scratch.path("predictions.csv");
        const Json scores = runInWorker(evaluation).result;
        const QByteArrayList rows = readFile(evaluation.predictionsFile).trimmed().split('\n').mid(1);
        const auto right = std::ranges::count_if(
            rows, [](const QByteArray &row) { return row.split(',').at(4) == row.split(',').at(5); });
        QCOMPARE(scores.at("accuracy").get<double>(), double(right) / double(rows.size()));
        QVERIFY(scores.at("simulated").get<bool>());
        QCOMPARE(memory(), before);

        evaluation.people = QStringList{"P1"};
        VERIFY_CONTAINS(runInWorker(evaluation).status, "was trained on the person P1");
    }

    void aPersonsLabelTeachesItTheirOtherWindows()
    {
        // This person calls the first half of their sitting "eating"; the other half should follow.
        Study study = Study::open(m_scratch.study());
        const Ontology ontology = loadOntology(study);
        const Id unseen = findRecording(study, "s4").id;
        Segments sitting = loadSegments(study, unseen, TierKind::Labels);
        std::erase_if(sitting, [&](const Segment &label) { return label.activity != ontology.find("sitting"); });
        const Interval longest =
            std::ranges::max(sitting, {}, [](const Segment &label) { return label.span.length(); }).span;
        const Segments rest{{{longest.centre() + second, longest.end}, ontology.find("eating")}};
        QCOMPARE_LT(agreement(rest, loadSegments(study, unseen, TierKind::Predictions)), 0.3);

        paintLabel(study, unseen, {longest.start, longest.centre()}, ontology.find("eating"));
        QCOMPARE(runInWorker(job(Task::Apply)).state, Job::State::Done);
        QCOMPARE_GT(agreement(rest, loadSegments(study, unseen, TierKind::Predictions)), 0.5);
        paintLabel(study, unseen, longest, ontology.find("sitting"), Origin::Imported);
    }

    void signalsThatItCannotJudgeGetNoLabel()
    {
        m_scratch.import("ankle.csv", rampCsv(minute), {.person = "elsewhere", .placement = "ankle"});
        m_scratch.import("faint.csv", rampCsv(minute).replace("(g)", "(mg)"),
                         {.person = "strange", .placement = "waist"});
        JobDescription applying = job(Task::Apply);
        applying.people = QStringList{"elsewhere"};
        VERIFY_CONTAINS(runInWorker(applying).status, "The model reads (waist");
        applying.people = QStringList{"strange"};
        VERIFY_CONTAINS(runInWorker(applying).status, "may name the wrong unit");
    }

    void itLearnsFromWifi()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 4, 6 * minute, StreamKind::Csi);
        JobDescription evaluation = job(Task::Evaluate);
        evaluation.study = scratch.study();
        evaluation.model.clear();
        evaluation.activities = QStringList{"walking", "sweeping", "lying"};
        QCOMPARE_GT(runInWorker(evaluation).result.value("balanced_accuracy", 0.0), 0.7);
    }
};
KS_TEST(ClassifierTest)

} // namespace
} // namespace ks::test

#include "classifier_test.moc"
