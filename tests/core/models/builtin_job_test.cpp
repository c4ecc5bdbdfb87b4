#include "core/study/builtin_model.h"
#include "core/study/integrity.h"
#include "core/study/ontology_revision.h"
#include "core/study/run_store.h"
#include "tests/support/programs.h"
#include "tests/support/turned_sensor.h"

#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

std::set<QString> listAnswers(const Json &result)
{
    std::set<QString> answers;
    for (const Json &segment : result.at("segments"))
        answers.insert(segment.at("activity").get<QString>());
    return answers;
}

class BuiltinJobTest : public QObject
{
    Q_OBJECT

    QByteArray m_csv;

private Q_SLOTS:
    void initTestCase() { m_csv = createTurnedSensorCsv(10 * minute); }

    void classifyCoversTheRecordingAndWritesTheDiary()
    {
        const Scratch scratch;
        scratch.import("a.csv", m_csv, {.placement = "Right Hip"});
        const Json result = ask({"classify", scratch.study()});
        double end = 0;
        for (const Json &segment : result.at("segments")) {
            QCOMPARE(segment.at("start").get<double>(), end);
            end = segment.at("end").get<double>();
        }
        VERIFY_NEAR(end, 600, 0.1);
        QVERIFY(listAnswers(result).contains("walking") && listAnswers(result).contains("lying"));
        QVERIFY(result.at("placement_guesses").empty());
        QVERIFY(!result.at("events").empty());
        VERIFY_CONTAINS(call({"diary", scratch.study(), "a"}).out, "walks");
        QCOMPARE(ask({"caption", scratch.study()}).at("captions"), ask({"diary", scratch.study(), "a"}).at("captions"));

        const Study study = Study::open(scratch.study());
        QCOMPARE(loadOntology(study).inTreeOrder().size(), 13U);
        QVERIFY(loadModels(study).empty());
        QCOMPARE(checkStudy(study), QStringList());
    }

    void sentencesFollowTheTemplateLanguage()
    {
        const Scratch scratch;
        scratch.import("a.csv", m_csv, {.placement = "waist"});
        ask({"template", scratch.study(), "--language", "de"});
        VERIFY_CONTAINS(call({"caption", scratch.study()}).out, "liegt");
    }

    void ownOntologyIsMatchedAndLeftUnchanged()
    {
        const Scratch scratch;
        scratch.import("a.csv", m_csv, {.placement = "waist"});
        Study study = Study::open(scratch.study());
        addStarterOntology(study, starterOntology("hapt"));
        const std::vector<Activity> before = loadOntology(study).inTreeOrder();
        const std::set<QString> answers = listAnswers(ask({"classify", scratch.study()}));
        QVERIFY(answers.contains("laying") && !answers.contains("lying") && !answers.contains("upright"));
        std::vector<Activity> after = loadOntology(study).inTreeOrder();
        after.resize(before.size());
        QVERIFY(after == before);

        const Ontology ontology = loadOntology(study);
        renameActivity(study, ontology.find("laying"), "recumbent");
        mergeActivity(study, ontology.find("walking"), addActivity(study, "gait"));
        const std::set<QString> revised = listAnswers(ask({"classify", scratch.study()}));
        QVERIFY(revised.contains("recumbent") && revised.contains("gait") && !revised.contains("walking"));
    }

    void correctionsEnterTheMemoryAndTheExplanation()
    {
        const Scratch scratch;
        scratch.import("a.csv", createStationaryCsv(5 * minute), {.placement = "chest"});
        QCOMPARE(listAnswers(ask({"classify", scratch.study()})), std::set<QString>{"unsure"});
        const QStringList explain{"why", scratch.study(), "--recording", "a", "--at", "200"};
        VERIFY_CONTAINS(call(explain).out, "upright axis is unknown");

        ask({"label", scratch.study(), "a", "lying", "--from", "10", "--to", "18"});
        QCOMPARE(listAnswers(ask({"classify", scratch.study()})), std::set<QString>{"lying"});
        const Json explanation = ask(explain);
        QCOMPARE(explanation.at("confirmed").size(), 2U);
        QCOMPARE(explanation.at("steps").size(), 2U);

        const QStringList memory{"memory", scratch.study(), "--person", "a"};
        for (const Json result = ask(memory); const Json &episode : result.at("episodes"))
            ask(memory + QStringList{"--forget", toText(episode.at("id").get<Id>())});
        QCOMPARE(listAnswers(ask({"classify", scratch.study()})), std::set<QString>{"unsure"});
    }

    void incompatibleRecordingsAreRefusedWithTheCause()
    {
        const auto createCsv = [](int rate, const char *row) {
            QByteArray csv = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
            for (int index = 0; index < 60 * rate; ++index)
                csv += QByteArray::number(double(index) / rate) + row;
            return csv;
        };
        const Scratch scratch;
        scratch.import("slow.csv", createCsv(10, ",0,0,1\n"));
        scratch.import("ankle.csv", createCsv(25, ",0,1,0\n"), {.placement = "left ankle"});
        scratch.import("linear.csv", createCsv(25, ",0,0,0.01\n"));
        VERIFY_CONTAINS(call({"classify", scratch.study(), "--recording", "slow"}).errors, "its rate is 10 Hz");
        VERIFY_CONTAINS(call({"classify", scratch.study(), "--recording", "ankle"}).errors, "\"left ankle\"");
        VERIFY_CONTAINS(call({"classify", scratch.study(), "--recording", "linear"}).errors, "gravity");
        scratch.import("a.csv", m_csv);
        const Json result = ask({"classify", scratch.study()});
        QCOMPARE(result.at("recordings"), Json::array({"a"}));
        QCOMPARE(result.at("placement_guesses").size(), 1U);
        VERIFY_CONTAINS(result.at("notes").at(0).get<QString>(), "Skipped 3");
        VERIFY_CONTAINS(call({"train", "classifier", scratch.study(), "--name", builtinModelName}).errors, "reserved");
        VERIFY_CONTAINS(call({"matrix", scratch.study(), "--model", builtinModelName}).errors, "study's own");
    }

    void gapsAndNonWearGetNoActivity()
    {
        QByteArray csv = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
        for (int index = 0; index < 3700 * 25; ++index)
            csv += QByteArray::number(index / 25.0, 'f', 2) + ",0,0,1\n";
        const Scratch scratch;
        scratch.import("table.csv", csv, {.placement = "wrist"});
        QCOMPARE(listAnswers(ask({"classify", scratch.study()})), std::set<QString>{"not worn"});

        scratch.import("gap.csv", rampCsv(minute, {20 * second, 30 * second}), {.placement = "wrist"});
        for (const Json result = ask({"classify", scratch.study(), "--recording", "gap"});
             const Json &segment : result.at("segments"))
            QVERIFY(segment.at("end").get<double>() <= 20.1 || segment.at("start").get<double>() >= 30);
    }

    void releasedModelNamedBuiltInIsRenamed()
    {
        const Scratch scratch;
        {
            Study study = Study::create(scratch.study(), studyMigrations().first(4));
            const Id run = beginRun(study, {.model = builtinModelName}, "cpu");
            study.db().run(
                "INSERT INTO models (name, kind, file, simulated, run_id) VALUES (?, 'classifier', 'a', 0, ?)",
                builtinModelName, run);
        }
        const Study study = Study::open(scratch.study());
        QCOMPARE(loadModels(study).front().name, "built-in (own)");
        QCOMPARE(loadRuns(study).front().job.model, "built-in (own)");
    }
};
KS_TEST(BuiltinJobTest)

} // namespace
} // namespace ks::test

#include "builtin_job_test.moc"
