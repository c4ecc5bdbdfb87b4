#include "core/base/files.h"
#include "core/research/insights.h"
#include "core/study/memory_store.h"
#include "core/study/ontology_revision.h"
#include "core/study/run_store.h"
#include "core/study/signal_reader.h"
#include "tests/core/models/devices.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_server.h"

namespace ks::test {
namespace {

/// Always picks the last option, and lets nothing into the memory.
MockServer::Response lastOption(const MockServer::Request &request)
{
    const Json properties = request.json()["response_format"]["json_schema"]["schema"]["properties"];
    return MockServer::completion(properties.contains("keep")
                                      ? Json{{"keep", false}}
                                      : Json{{"option", properties["option"]["enum"].back()}, {"reason", "last"}});
}

JobDescription withServer(JobDescription job, const MockServer &server)
{
    job.judge = JudgeKind::Llm;
    job.llm = {server.url(), "mock", "secret"};
    return job;
}

class ReasoningTest : public QObject
{
    Q_OBJECT

    JobDescription job(Task task) const
    {
        return {.task = task,
                .study = m_scratch->study(),
                .model = "m",
                .people = {"P4"},
                .encoder = EncoderKind::Features};
    }

    std::unique_ptr<Scratch> m_scratch;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        addSessions(m_scratch->study(), 4, 3 * minute);
        QCOMPARE(runInWorker(job(Task::Train)).state, Job::State::Done);
    }

    void theLanguageModelJudgesAndGatesOnEvidenceAlone()
    {
        MockServer server([](const MockServer::Request &request) { return lastOption(request); });
        JobDescription judged = withServer(job(Task::Apply), server);
        const Json result = runInWorker(judged).result;
        QCOMPARE(result.at("llm").at("failed"), Json(0));
        const Study study = Study::open(m_scratch->study());
        const Segments found = loadSegments(study, 4, TierKind::Predictions);
        QVERIFY(std::ranges::all_of(found, [&](const Segment &segment) {
            return segment.activity == 0 || loadOntology(study).at(segment.activity).name == "standing up";
        }));
        QVERIFY(loadEpisodes(study, 1, "P4").empty());
        for (const MockServer::Request &request : server.requests())
            QVERIFY(!request.body.contains("P4") && !request.body.contains("s4") && request.body.size() < 8000);
        QVERIFY(!dump(study).contains("secret") && !dump(study).contains(server.url()));

        judged.judge = JudgeKind::Unsure;
        const Json sparing = runInWorker(judged).result.at("llm");
        QCOMPARE_LT(sparing.at("calls").get<int>() + sparing.at("cached").get<int>(),
                    result.at("llm").at("calls").get<int>() / 2);
    }

    void aDeadServerFallsToTheOfflineJudgeAndSaysSo()
    {
        MockServer server([](const MockServer::Request &) { return MockServer::Response{404}; });
        JobDescription evaluation = withServer(job(Task::Evaluate), server);
        evaluation.predictionsFile = m_scratch->path("predictions.csv");
        const Json result = runInWorker(evaluation).result;
        QCOMPARE(result.at("accuracy"), runInWorker(job(Task::Evaluate)).result.at("accuracy"));
        VERIFY_CONTAINS(result.at("notes").at(0).get<QString>(), "fell to the offline judge");
        QVERIFY(readFile(evaluation.predictionsFile).contains("the language model did not answer"));
        QCOMPARE_LT(server.requests().size(), 20U);
    }

    void proposedFeaturesAreLookedUpAndFailuresFedBack()
    {
        MockServer server([](const MockServer::Request &request) {
            const Json wrong{{"series", "gravity"}, {"measure", "kurtosis"}, {"reason", "a pair that does not exist"}};
            const Json right{{"series", "acc_x"}, {"measure", "deviation"}, {"reason", "__import__('os')"}};
            return MockServer::completion(
                {{"features",
                  Json::array({request.body.contains("no such feature: gravity kurtosis") ? right : wrong})},
                 {"instruction", "Mind the bounce."}});
        });
        JobDescription proposing = withServer(job(Task::Decisions), server);
        proposing.judge.reset();
        proposing.proposeFor = 0;
        const auto decisions = runInWorker(proposing).result.get<Decisions>().decisions;
        QCOMPARE(decisions.at(0).views.at(0).features, QStringList{"acc_x deviation"});
        QCOMPARE(decisions.at(0).instruction, "Mind the bounce.");
        QCOMPARE_LE(server.requests().size(), 5U);
        QCOMPARE_GT(decisions.at(1).views.at(0).features.size(), 10);
    }

    void modelAndMemoryFollowAMerge()
    {
        runInWorker(job(Task::Apply));
        Study study = Study::open(m_scratch->study());
        const Ontology before = loadOntology(study);
        const auto remembered = [&](const QString &name) {
            return std::ranges::count(loadEpisodes(study, 1, "P4"), before.find(name), &Episode::activity);
        };
        const auto both = remembered("walking") + remembered("lying");
        QCOMPARE_GT(remembered("lying"), 0);
        mergeActivity(study, before.find("lying"), before.find("walking"));
        QCOMPARE(remembered("walking"), both);
        QCOMPARE_GT(runInWorker(job(Task::Evaluate)).result.at("recall").at("walking").get<double>(), 0.7);
    }

    void episodesAgeAndStayForgotten()
    {
        runInWorker(job(Task::Apply));
        Study study = Study::open(m_scratch->study());
        const Episode first = loadEpisodes(study, 1, "P4").at(0);
        forgetEpisode(study, first.id);
        runInWorker(job(Task::Apply));
        QVERIFY(std::ranges::none_of(loadEpisodes(study, 1, "P4"),
                                     [&](const Episode &episode) { return episode.span.overlaps(first.span); }));

        paintLabel(study, 4, {minute, minute + 6 * second}, loadOntology(study).find("eating"));
        runInWorker(job(Task::Apply));
        study.db().run("UPDATE episodes SET since = datetime('now', '-91 days')");
        const std::vector<Episode> left = loadEpisodes(study, 1, "P4");
        QVERIFY(!left.empty() && std::ranges::all_of(left, &Episode::confirmed));
    }

    void aWindowNeverRetrievesItself()
    {
        Study study = Study::open(m_scratch->study());
        paintLabel(study, 4, {minute, minute + 20 * second}, loadOntology(study).find("eating"));
        runInWorker(job(Task::Apply));
        JobDescription why = job(Task::Explain);
        why.recordings = QStringList{"s4"};
        why.at = 70;
        auto explanation = runInWorker(why).result.get<Explanation>();
        QVERIFY(!explanation.confirmed.empty());
        for (const auto &episodes : {explanation.confirmed, explanation.remembered})
            QVERIFY(std::ranges::none_of(
                episodes, [&](const Resemblance &episode) { return episode.span.overlaps(explanation.window.span); }));

        const Outcome example = runInWorker(job(Task::Survey)).result.get<Survey>().judged.at(0);
        why = {.task = Task::Explain,
               .study = why.study,
               .model = why.model,
               .recordings = {fill("s%1", example.recording)},
               .at = toSeconds(example.span.centre())};
        explanation = runInWorker(why).result.get<Explanation>();
        QCOMPARE(explanation.window.predicted, example.predicted);
        QCOMPARE(std::ranges::count(explanation.steps.at(0).neighbours, example.recording, &Resemblance::recording), 0);
    }

    void anAccelerometerAloneIsJudgedAndAnUpturnedOneIsNot()
    {
        Study study = Study::open(m_scratch->study());
        const Samples samples = SignalReader(study, findRecording(study, "s4")).read(0, {0, 3 * minute});
        for (const auto &[name, sign] : {std::pair(QString("bare"), 1.0), {"upturned", -1.0}}) {
            QString table = "time (s),acc_x (m/s2),acc_y (m/s2),acc_z (m/s2)\n";
            for (std::size_t row = 0; row < samples.size(); ++row)
                table += csvRow(toSeconds(samples.times[row]), sign * samples.row(row)[0], sign * samples.row(row)[1],
                                samples.row(row)[2]);
            m_scratch->import(name + ".csv", table.toUtf8(), {.placement = "waist"});
        }
        JobDescription applying = job(Task::Apply);
        applying.people = QStringList{"bare", "upturned"};
        runInWorker(applying);
        Segments truth = loadSegments(study, 4, TierKind::Labels);
        QCOMPARE_GT(agreement(truth, loadSegments(study, 5, TierKind::Predictions)), 0.5);
        std::erase_if(truth,
                      [&](const Segment &label) { return label.activity != loadOntology(study).find("walking"); });
        std::ranges::for_each(truth, [](Segment &label) { label.activity = 0; });
        QCOMPARE_GT(agreement(truth, loadSegments(study, 6, TierKind::Predictions)), 0.9);
    }

    void thePapersSamplesAreBalancedAndRepeated()
    {
        JobDescription sampled = job(Task::Evaluate);
        sampled.activities = QStringList{"walking", "sitting", "lying"};
        sampled.step = 0.5;
        sampled.sample = 9;
        const Json result = runInWorker(sampled).result;
        QCOMPARE(result.at("windows"), Json(90));
        VERIFY_NEAR(result.at("accuracy").get<double>(), result.at("balanced_accuracy").get<double>(), 1e-9);
        QVERIFY(result.at("deviations").contains("accuracy"));
    }

    void missingOrForeignWeightsAreNamed()
    {
        JobDescription training = job(Task::Train);
        training.encoder = EncoderKind::MantisV2;
        training.weights = m_scratch->path("weights");
        VERIFY_CONTAINS(runInWorker(training).status, "Download the weights");
        const Study study = Study::open(m_scratch->study());
        m_scratch->write("weights/model.safetensors",
                         readFile(study.modelsFolder().filePath(loadModels(study).at(0).file)));
        VERIFY_CONTAINS(runInWorker(training).status, "holds another model");
    }
};
KS_TEST(ReasoningTest)

} // namespace
} // namespace ks::test

#include "reasoning_test.moc"
