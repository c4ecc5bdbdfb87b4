#include "core/base/files.h"
#include "core/diary/review.h"
#include "core/study/clip_store.h"
#include "core/study/run_store.h"
#include "core/study/signal_reader.h"
#include "tests/core/models/devices.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_server.h"

namespace ks::test {
namespace {

class CaptionerTest : public QObject
{
    Q_OBJECT

    JobDescription job(Task task) const { return deviceJob(m_scratch.study(), task, ModelKind::Captioner, 250); }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void initTestCase() { addSessions(m_scratch.study(), 4, 6 * minute); }

    void itTellsAnUnseenPersonsActionsWithTheirTimes()
    {
        const Job trained = runInWorker(job(Task::Train));
        QCOMPARE(trained.device, expectedDeviceName());
        QCOMPARE(runInWorker(job(Task::Apply)).state, Job::State::Done);
        const Study study = Study::open(m_scratch.study());
        const Id unseen = findRecording(study, "s4").id;
        QCOMPARE_GT(
            agreement(loadSegments(study, unseen, TierKind::Labels), loadSegments(study, unseen, TierKind::Captions)),
            0.7);
        QVERIFY(loadWording(study).sentence(loadCaptions(study, unseen).at(1), {}).startsWith("the person "));
    }

    void itFollowsTheSignalInAnyOrder()
    {
        const Json scores = runInWorker(job(Task::Evaluate)).result;
        QCOMPARE_GT(scores.at("reordered").at("bleu4").get<double>(), 0.5);
        QCOMPARE(scores.at("natural").at("clips").get<int>(), 12);
    }

    void everyDecodingFollowsTheSignal()
    {
        for (const Decoding decoding : {Decoding::Greedy, Decoding::Beam}) {
            JobDescription test = job(Task::Evaluate);
            test.decoding = decoding;
            const Json result = runInWorker(test).result;
            QCOMPARE_GT(result.at("natural").at("bleu4").get<double>(), 0.4);
            for (const ScoredClip &clip : loadClips(Study::open(m_scratch.study()), result.at("run").get<Id>()))
                QCOMPARE(clip.attention.size(), 60 * wordsOf(clip.prediction).size());
        }
    }

    void itDoesWithoutTheGyroscope()
    {
        JobDescription test = job(Task::Evaluate);
        test.sensors = Sensors::Accelerometer;
        const Json scores = runInWorker(test).result.at("natural");
        QCOMPARE_GT(scores.at("bleu4").get<double>(), 0.5);
        QCOMPARE_GT(scores.at("segment_map").get<double>(), 0.4);
    }

    void aLanguageModelAnswersFromTheCaptionAlone()
    {
        const MockServer server([](const MockServer::Request &request) {
            const Json body = request.json();
            Json answers;
            for (const auto &[key, property] : body["response_format"]["json_schema"]["schema"]["properties"].items())
                answers[key] = property["enum"][1];
            return MockServer::completion(answers);
        });
        JobDescription test = job(Task::Evaluate);
        test.askQuestions = true;
        test.llm = {.url = server.url(), .model = expectedDeviceName()};
        // "Yes" and "once" are right for most questions, but not for what came next.
        VERIFY_NEAR(runInWorker(test).result.at("natural").at("llm_question_score").get<double>(), 0.7, 0.2);
        QVERIFY(std::ranges::none_of(server.requests(),
                                     [](const MockServer::Request &request) { return request.body.contains("P4"); }));
    }

    void aLongActionIsOneSentenceAndAWrittenOneOutlastsTheModel()
    {
        QString table = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
        Study study = Study::open(m_scratch.study());
        const Recording source = findRecording(study, "s1");
        const Segments labels = loadSegments(study, source.id, TierKind::Labels);
        const Interval walk = std::ranges::find(labels, loadOntology(study).find("walking"), &Segment::activity)->span;
        const Samples steps = SignalReader(study, source).read(0, {walk.start + second, walk.end - second});
        for (std::size_t row = 0; row < 50 * 300; ++row) {
            const auto values = steps.row(row % steps.size());
            table += csvRow(double(row) / 50, values[0] / standardGravity, values[1] / standardGravity,
                            values[2] / standardGravity);
        }
        m_scratch.import("hike.csv", table.toUtf8(), {.person = "hiker", .placement = "waist"});
        const Id hike = findRecording(study, "hike").id;
        JobDescription applying = job(Task::Apply);
        applying.people = QStringList{"hiker"};
        runInWorker(applying);
        QCOMPARE(loadCaptions(study, hike).size(), 1U);

        writeCaption(study, hike, {minute, 2 * minute}, "she limps");
        VERIFY_CONTAINS(refusalOf([&] { writeCaption(study, hike, {0, 90 * second}, "other"); }), "she limps");
        runInWorker(applying);
        QCOMPARE(loadDiary(study, hike).at(1).text, "she limps");
        writeCaption(study, hike, {minute, 2 * minute}, {});
        QCOMPARE(loadDiary(study, hike).size(), 1U);
    }

    void writtenCaptionsAloneTeachIt()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 4, 4 * minute);
        Study study = Study::open(scratch.study());
        const Wording wording = loadWording(study);
        for (const QString &name : QStringList{"s1", "s2", "s3"}) {
            const Id recording = findRecording(study, name).id;
            const Segments labels = loadSegments(study, recording, TierKind::Labels);
            for (Interval span{0, 10 * second}; span.end < 4 * minute; span = {span.end, span.end + 10 * second})
                writeCaption(study, recording, span,
                             wording.sentence(actionsIn(labels, span)).replace("the person", "Zebedee"));
            for (const Segment &label : labels)
                removeLabel(study, label.id);
        }
        JobDescription task = deviceJob(scratch.study(), Task::Train, ModelKind::Captioner, 500);
        task.window = 10;
        QCOMPARE(runInWorker(task).state, Job::State::Done);
        task.task = Task::Apply;
        runInWorker(task);
        const Id unseen = findRecording(study, "s4").id;
        QCOMPARE_GT(
            agreement(loadSegments(study, unseen, TierKind::Labels), loadSegments(study, unseen, TierKind::Captions)),
            0.6);
        task.decoding = Decoding::Greedy;
        runInWorker(task);
        QVERIFY(loadCaptions(study, unseen).at(0).text.startsWith("zebedee "));
        QCOMPARE(runInWorker({.task = Task::Export, .study = scratch.study(), .modelFile = scratch.path("m")}).state,
                 Job::State::Done);
        QVERIFY(!readFile(scratch.path("m")).toLower().contains("zebedee"));
    }

    void nothingIsSaidAboutAGap()
    {
        const Interval gap{40 * second, 41 * second};
        m_scratch.import("broken.csv", rampCsv(100 * second, gap), {.person = "other", .placement = "waist"});
        JobDescription applying = job(Task::Apply);
        applying.people = QStringList{"other"};
        QCOMPARE(runInWorker(applying).state, Job::State::Done);
        const Study study = Study::open(m_scratch.study());
        const std::vector<Caption> captions = loadCaptions(study, findRecording(study, "broken").id);
        QCOMPARE_GE(captions.size(), 2U);
        QVERIFY(overlapping(captions, gap).empty());
    }

    void thePapersRecipeDecodesWordByWord()
    {
        JobDescription paper = job(Task::Evaluate);
        paper.model.clear();
        paper.preset = Preset::Paper;
        paper.window = 8;
        paper.predictionsFile = m_scratch.path("paper.csv");
        QCOMPARE(runInWorker(paper).state, Job::State::Done);
        QVERIFY(readFile(paper.predictionsFile).split('\n').at(1).split(',').constLast().startsWith("the person "));
    }

    void aSeedGivesTheSameModelOnTheCpuAndDamageIsNamed()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 4, 2 * minute, StreamKind::Csi);
        const Study study = Study::open(scratch.study());
        JobDescription training = deviceJob(scratch.study(), Task::Train, ModelKind::Captioner, 5);
        training.device = DeviceChoice::Cpu;
        const auto path = [&] { return study.modelsFolder().filePath(loadModels(study).at(0).file); };
        const auto weightsFor = [&](std::uint32_t seed) {
            training.seed = seed;
            runInWorker(training);
            return readFile(path());
        };
        const QByteArray first = weightsFor(1);
        QVERIFY(weightsFor(2) != first);
        QVERIFY(weightsFor(1) == first);

        const JobDescription applying = deviceJob(scratch.study(), Task::Apply, ModelKind::Captioner, 5);
        QCOMPARE(runInWorker(applying).state, Job::State::Done);
        writeFile(path(), first.first(first.size() / 2));
        VERIFY_CONTAINS(runInWorker(applying).status, "missing or damaged");
    }
};
KS_TEST(CaptionerTest)

} // namespace
} // namespace ks::test

#include "captioner_test.moc"
