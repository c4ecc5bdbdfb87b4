#include "core/study/builtin_model.h"
#include "core/study/integrity.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class RealDataTest : public QObject
{
    Q_OBJECT

    Scratch m_hapt;

private Q_SLOTS:
    void initTestCase()
    {
        if (realData("hapt").isEmpty())
            QSKIP("KINESCRIBE_TEST_DATA names no directory with hapt.tar.xz.");
    }

    void haptImportsWhole()
    {
        const ImportAccount account = importPaths(m_hapt.study(), {realData("hapt")}, {});
        QCOMPARE(account.recordings.size(), 61);
        QCOMPARE(account.samples, 1'122'772);
        QCOMPARE(account.segments, 1214);
        QCOMPARE(checkStudy(Study::open(m_hapt.study())), QStringList());
    }

    void shortTrainingClassifiesHaptTestPeople()
    {
        const Job job = runInWorker({.task = Task::Evaluate,
                                     .study = m_hapt.study(),
                                     .publishedSplit = true,
                                     .activities = {"moving", "still"},
                                     .window = 2.56,
                                     .trainingSteps = 40});
        qInfo("%s", qPrintable(job.status));
        QCOMPARE(job.result.at("recall").size(), 6U);
        QCOMPARE_GE(job.result.at("balanced_accuracy").get<double>(), 0.9);
    }

    void builtinModelClassifiesHaptTestPeople()
    {
        // The pretraining corpus leaves these people out.
        const Job job = runInWorker(
            {.task = Task::Apply, .study = m_hapt.study(), .model = builtinModelName, .publishedSplit = true});
        const Study study = Study::open(m_hapt.study());
        const std::map<Id, Posture> postures = loadPostures(study);
        std::map<Posture, std::pair<Micros, Micros>> correctAndTotal;
        for (const QString &name : job.result.at("recordings").get<QStringList>()) {
            const Id recording = findRecording(study, name).id;
            const Segments predictions = loadSegments(study, recording, TierKind::Predictions);
            for (const Segment &label : loadSegments(study, recording, TierKind::Labels)) {
                const Posture posture = postures.at(label.activity);
                correctAndTotal[posture].second += label.span.length();
                for (const Segment &prediction : overlapping(predictions, label.span))
                    correctAndTotal[posture].first += postures.at(prediction.activity) == posture
                                                          ? prediction.span.clippedTo(label.span).length()
                                                          : 0;
            }
        }
        for (const Posture posture : {Posture::Lying, Posture::Sitting, Posture::Standing, Posture::Walking}) {
            const auto [correct, total] = correctAndTotal.at(posture);
            qInfo("%s: %.3f", qPrintable(postureName(posture)), double(correct) / double(total));
            QCOMPARE_GE(double(correct) / double(total), 0.8);
        }
    }
};
KS_TEST(RealDataTest)

} // namespace
} // namespace ks::test

#include "real_data_test.moc"
