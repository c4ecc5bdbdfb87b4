#include "core/simulation/sample_study.h"
#include "core/study/segment_store.h"
#include "tests/core/models/devices.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"

namespace ks::test {
namespace {

class ParallelTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        addSessions(m_scratch.study(), 3, 2 * minute);
        // Long enough for several batches of clips.
        addSimulations(m_scratch.study(), {{.name = "long", .person = "New", .seed = 9, .duration = 20 * minute}});
    }

    void moreThreadsGiveTheSameLabels_data()
    {
        QTest::addColumn<bool>("captioner");
        QTest::newRow("captioner") << true;
        QTest::newRow("classifier") << false;
    }

    void moreThreadsGiveTheSameLabels()
    {
        QFETCH(bool, captioner);
        JobDescription job{.kind = captioner ? ModelKind::Captioner : ModelKind::Classifier,
                           .study = m_scratch.study(),
                           .model = QString::fromLatin1(QTest::currentDataTag()),
                           .people = {"New"},
                           .trainingSteps = captioner ? 120 : 30,
                           .device = DeviceChoice::Cpu};
        QCOMPARE(runInWorker(job).state, Job::State::Done);

        job.task = Task::Apply;
        const Study study = Study::open(m_scratch.study());
        std::vector<Segments> found;
        for (const int threads : {1, 4}) {
            job.threads = threads;
            QCOMPARE(runInWorker(job).state, Job::State::Done);
            found.push_back(loadSegments(study, findRecording(study, "long").id,
                                         captioner ? TierKind::Captions : TierKind::Predictions));
        }
        QCOMPARE_GT(std::ssize(found[0]), 10);
        QCOMPARE_GT(agreement(found[0], found[1]), 0.999);
        QCOMPARE_GT(agreement(found[1], found[0]), 0.999);
    }
};
KS_TEST(ParallelTest)

} // namespace
} // namespace ks::test

#include "parallel_test.moc"
