#include "core/study/signal_reader.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class RealDataTrainingTest : public QObject
{
    Q_OBJECT

    Scratch m_hapt;

private Q_SLOTS:
    void initTestCase()
    {
        if (realData("hapt").isEmpty())
            QSKIP("KINESCRIBE_TEST_DATA names no directory with hapt.tar.xz and csi-har.tar.xz.");
        importPaths(m_hapt.study(), {realData("hapt")}, {});
    }

    void theClassifierReachesItsTargetOnHapt()
    {
        const Job job = runInWorker({.task = Task::Evaluate,
                                     .study = m_hapt.study(),
                                     .publishedSplit = true,
                                     .activities = {"moving", "still"},
                                     .window = 2.56,
                                     .step = 1.28});
        qInfo("%s", qPrintable(job.status));
        QCOMPARE(job.result.at("recall").size(), 6U);
        QCOMPARE_GE(job.result.at("balanced_accuracy").get<double>(), 0.95);
    }

    void theCaptionerReachesItsTargetOnHapt()
    {
        const Job job = runInWorker(
            {.task = Task::Evaluate, .kind = ModelKind::Captioner, .study = m_hapt.study(), .publishedSplit = true});
        qInfo("%s", qPrintable(job.status));
        QCOMPARE_GE(job.result.at("natural").at("bleu4").get<double>(), 0.85);
        QCOMPARE_GE(job.result.at("reordered").at("bleu4").get<double>(), 0.85);
    }

    void theOtherSetsImportWholeAndShareAStudy()
    {
        const Scratch scratch;
        for (const auto &[name, recordings, samples] :
             {std::tuple("dsads", 152, 1'425'000), {"usc-had", 505, 1'673'530}, {"wisdm2019", 288, 1'057'311}}) {
            const ImportAccount account = importPaths(scratch.study(), {realData(QString::fromUtf8(name))}, {});
            QCOMPARE(account.recordings.size(), recordings);
            QCOMPARE(account.samples, samples);
        }
        const Study study = Study::open(scratch.study());
        QCOMPARE(SignalReader(study, findRecording(study, "p1_a01")).sampleAt(0, 0),
                 (std::vector<float>{8.1305F, 1.0349F, 5.4217F, -0.009461F, 0.001915F, -0.003424F}));
        const Recording trial = findRecording(study, "Subject1_a1t1");
        VERIFY_NEAR(SignalReader(study, trial).sampleAt(0, 0).at(0), 1.16277993 * standardGravity, 1e-5);
        QCOMPARE(trial.person, "USC-HAD-1");

        const Job mixed = runInWorker({.task = Task::Evaluate,
                                       .study = scratch.study(),
                                       .publishedSplit = true,
                                       .encoder = EncoderKind::Features,
                                       .mixed = true});
        QCOMPARE(mixed.result.at("recall").size(), 6U);
        QCOMPARE(mixed.result.at("data_sets").size(), 3U);
        QCOMPARE_GT(mixed.result.at("balanced_accuracy").get<double>(), 0.6);
    }

    void bothModelsTrainAndRunOnCsiHar()
    {
        const Scratch scratch;
        QCOMPARE(importPaths(scratch.study(), {realData("csi-har")}, {}).recordings.size(), 315);
        const Study study = Study::open(scratch.study());
        for (const auto &[kind, tier] :
             {std::pair(ModelKind::Classifier, TierKind::Predictions), {ModelKind::Captioner, TierKind::Captions}}) {
            for (const Task task : {Task::Train, Task::Apply})
                QCOMPARE(runInWorker({.task = task,
                                      .kind = kind,
                                      .study = scratch.study(),
                                      .model = kindName(kind),
                                      .people = {"3"}})
                             .state,
                         Job::State::Done);
            int right = 0;
            for (const Recording &recording : loadRecordings(study)) {
                const Segments found = loadSegments(study, recording.id, tier);
                const Segment *middle = itemAt(found, recording.duration / 2);
                right += middle != nullptr &&
                                 middle->activity == loadSegments(study, recording.id, TierKind::Labels).at(0).activity
                             ? 1
                             : 0;
            }
            // Of this person's 105 files; chance is 15.
            QCOMPARE_GT(right, 50);
        }
    }
};
KS_TEST(RealDataTrainingTest)

} // namespace
} // namespace ks::test

#include "real_data_training_test.moc"
