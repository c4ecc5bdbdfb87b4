#include "core/base/error.h"
#include "core/study/integrity.h"
#include "core/study/run_store.h"
#include "tests/support/fixtures.h"

#include <csignal>

namespace ks::test {
namespace {

class JobQueueTest : public QObject
{
    Q_OBJECT

    JobDescription training(int steps) const
    {
        return {.study = m_scratch.study(), .model = "m", .trainingSteps = steps};
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() { addSessions(m_scratch.study(), 1, 3 * minute); }

    void aJobWaitsForItsPredecessorAndIsRetriedWithIt()
    {
        JobQueue queue;
        std::atomic_int attempts = 0;
        queue.add("first", [&](const Progress &) {
            if (++attempts == 1)
                throw Error("not yet");
            return Json{{"summary", "done"}};
        });
        queue.add("second", [&](const Progress &) { return Json{{"summary", toText(attempts.load())}}; }, 0);
        QTRY_VERIFY(queue.isIdle());
        QCOMPARE(queue.jobs()[0].status, "not yet");
        QCOMPARE(queue.jobs()[1].state, Job::State::Cancelled);
        queue.retry(1);
        QTRY_VERIFY(queue.isIdle());
        QCOMPARE(queue.jobs()[1].status, "2");
    }

    void aCancelledTrainingLeavesNoModelAndAWarmWorker()
    {
        JobQueue queue;
        queue.add(training(1'000'000));
        QTRY_VERIFY_WITH_TIMEOUT(queue.jobs()[0].status.startsWith("Training"), patience);
        const qint64 worker = queue.workerProcessId(0);
        queue.cancel(0);
        QTRY_COMPARE_WITH_TIMEOUT(queue.jobs()[0].state, Job::State::Cancelled, patience);
        QCOMPARE(queue.workerProcessId(0), worker);
        QVERIFY(loadModels(Study::open(m_scratch.study())).empty());
    }

    void aKilledWorkerIsReportedAndTheJobCanBeRetried()
    {
        JobQueue queue;
        queue.add(training(100));
        QTRY_VERIFY_WITH_TIMEOUT(queue.jobs()[0].status.startsWith("Training"), patience);
        QCOMPARE(kill(pid_t(queue.workerProcessId(0)), SIGKILL), 0);
        QTRY_COMPARE(queue.jobs()[0].state, Job::State::Failed);
        VERIFY_CONTAINS(queue.jobs()[0].status, "crashed or was killed");
        QCOMPARE(checkStudy(Study::open(m_scratch.study())), QStringList());
        queue.retry(0);
        QTRY_COMPARE_WITH_TIMEOUT(queue.jobs()[0].state, Job::State::Done, patience);
    }

    void theWorkerEndsWithItsInputAndSurvivesNonsense()
    {
        QProcess worker;
        worker.start(QCoreApplication::applicationDirPath() + "/kinescribe-worker", QStringList());
        worker.write("nonsense\n");
        QVERIFY(worker.waitForReadyRead(patience));
        QCOMPARE(Json::parse(worker.readLine()).get<JobEvent>().type, JobEvent::Type::Error);
        worker.write(QByteArray::fromStdString(Json{{"run", training(1'000'000)}}.dump() + '\n'));
        QVERIFY(worker.waitForReadyRead(patience));
        worker.closeWriteChannel();
        QVERIFY(worker.waitForFinished());
    }
};
KS_TEST(JobQueueTest)

} // namespace
} // namespace ks::test

#include "job_queue_test.moc"
