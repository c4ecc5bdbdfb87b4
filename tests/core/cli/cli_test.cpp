#include "tests/core/models/devices.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"

namespace ks::test {
namespace {

QStringList missingKeys(const Json &object, const QString &keys)
{
    QStringList missing = keys.split(u' ');
    missing.removeIf([&](const QString &key) { return object.contains(key.toStdString()); });
    return missing;
}

class CliTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void filesAreInspectedAndPublicSetsListed()
    {
        const Scratch scratch;
        const Json account = ask({"inspect", scratch.write("walk.csv", rampCsv(2 * second))});
        QCOMPARE(account.at("samples").get<int>(), 100);
        QCOMPARE(account.at("formats").get<QStringList>(), QStringList{"CSV"});
        VERIFY_CONTAINS(call({"data-sets"}).out, "Reiss");
        QCOMPARE(call({"get", scratch.study(), "no such set"}).status, 2);
        QVERIFY(!QFileInfo::exists(scratch.study()));
    }

    void aTemplateTravelsAndCaptionsAreScored()
    {
        const Scratch scratch;
        const Scratch other;
        scratch.import("walk.csv", rampCsv(second));
        other.import("walk.csv", rampCsv(second));
        QCOMPARE(call({"template", scratch.study(), "--language", "de", "--out", scratch.path("t.json")}).status, 0);
        VERIFY_CONTAINS(call({"template", other.study(), "--import", scratch.path("t.json"), "--json"}).out,
                        "die Person");

        const Json scores =
            ask({"score", scratch.write("c.csv", "truth,prediction\na b c d,a b c d\ne f g h,e f x y\n")});
        QCOMPARE(scores.at("all").at("exact").get<double>(), 0.5);
        VERIFY_NEAR(scores.at("all").at("rouge_l").get<double>(), 0.75, 1e-9);
    }

    void everyVerbHasHelp()
    {
        const QStringList lines = call({"--help"}).out.split(u'\n').filter(QRegularExpression("^  [a-z]"));
        QCOMPARE_GT(lines.size(), 40);
        for (const QString &line : lines) {
            const QString verb = line.trimmed().section(u' ', 0, 0);
            const Reply reply = call({verb, "--help"});
            QCOMPARE(reply.status, 0);
            VERIFY_CONTAINS(reply.out, "--json");
        }
    }

    void wrongCallsAndFailuresDiffer_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("no verb") << "frobnicate" << 2 << "no verb";
        QTest::newRow("no operand") << "info" << 2 << "STUDY";
        QTest::newRow("unknown option") << "info STUDY --colour" << 2 << "colour";
        QTest::newRow("wrong kind") << "train parrot STUDY --name m" << 2 << "classifier or captioner";
        QTest::newRow("wrong number") << "train classifier STUDY --name m --window -1" << 2 << "window";
        QTest::newRow("no test people") << "evaluate classifier STUDY" << 2 << "--test-people";
        QTest::newRow("no study") << "info STUDY/absent" << 1 << "is not a study";
        QTest::newRow("no file") << "import STUDY absent.csv" << 1 << "no file or folder";
        QTest::newRow("no model") << "classify STUDY --model m" << 1 << "Train one first";
        QTest::newRow("no person") << "train classifier STUDY --name m --exclude-people 9" << 1 << "person \"9\"";
        QTest::newRow("no labels") << "train captioner STUDY --name m" << 1 << "no labelled recordings";
        if (!hasGpu())
            QTest::newRow("no GPU") << "train classifier STUDY --name m --device cuda" << 1 << "CUDA is not available";
    }

    void wrongCallsAndFailuresDiffer()
    {
        QFETCH(QString, words);
        QFETCH(int, status);
        QFETCH(QString, message);
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(second));
        const Reply reply = call(words.split(u' ').replaceInStrings("STUDY", scratch.study()));
        QCOMPARE(reply.status, status);
        QCOMPARE(reply.out, "");
        VERIFY_CONTAINS(reply.errors, message);
    }

    void importThenInfo()
    {
        const Scratch scratch;
        QCOMPARE(call({"import", scratch.study(), scratch.write("Spaziergang ü.csv", rampCsv(minute)), "--person", "7"})
                     .status,
                 0);
        QCOMPARE(call({"import", scratch.study(), scratch.write("l.csv", "start,end,activity\n1,2,a\n"), "--labels-for",
                       "Spaziergang ü"})
                     .status,
                 0);
        const Json recording = ask({"info", scratch.study()}).at("recordings").at(0);
        QCOMPARE(recording.at("name").get<QString>(), "Spaziergang ü");
        QCOMPARE(recording.at("person").get<QString>(), "7");
        QCOMPARE(recording.at("segments").get<int>(), 1);
        QCOMPARE(recording.at("streams").at(0).at("samples").get<int>(), 3000);
        QCOMPARE(recording.at("streams").at(0).at("channels").get<int>(), 6);
        QCOMPARE(call({"check", scratch.study()}).status, 0);

        QCOMPARE(ask({"recording", scratch.study(), "Spaziergang ü", "--name", "walk"})
                     .at("labels")
                     .at(0)
                     .at("end")
                     .get<double>(),
                 2.0);
        QCOMPARE(call({"recording", scratch.study(), "walk", "--remove"}).status, 0);
        QVERIFY(Study::open(scratch.study()).signalsFolder().isEmpty());
    }

    void theResearchersLoop()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 4, 3 * minute);
        const auto onModel = [&](const QString &verb, const QStringList &more = {}) {
            return ask(QStringList{verb, scratch.study(), "--model", "m"} + more);
        };
        ask({"train", "classifier", scratch.study(), "--name", "m", "--exclude-people", "P4", "--encoder", "features"});
        QCOMPARE(onModel("matrix", {"--fold", "still,moving"}).at("truth").at(1).get<QString>(), "still");
        QCOMPARE(onModel("ontology", {"--propose"}).at("changes").size(), 0U);
        QCOMPARE_GT(
            onModel("ontology", {"--propose", "--adopt", "--out", scratch.path("tree.ttl")}).at("changes").size(), 0U);
        QCOMPARE(ask({"ontology", scratch.study(), "--import", scratch.path("tree.ttl")}).at("changes").size(), 0U);

        onModel("decision", {"--features", "gravity x,acc_x deviation", "--instruction", "Mind the tilt."});
        const Json message = onModel("why", {"--recording", "s4", "--at", "60"}).at("steps").at(0).at("llm_message");
        QCOMPARE(message.at("instruction").get<QString>(), "Mind the tilt.");
        QCOMPARE(message.at("options").at(0).at("features").size(), 2U);
        VERIFY_CONTAINS(call({"decision", scratch.study(), "--model", "m", "--features", "import os"}).errors,
                        "no feature");

        onModel("classify", {"--people", "P4"});
        const Json episodes = onModel("memory", {"--person", "P4"}).at("episodes");
        QCOMPARE(onModel("memory", {"--person", "P4", "--forget", toText(episodes.at(0).at("id").dump())})
                     .at("episodes")
                     .size(),
                 episodes.size() - 1);

        const Json run = ask({"evaluate", "classifier", scratch.study(), "--split", "each", "--encoder", "features"});
        QCOMPARE(ask({"matrix", scratch.study(), "--run", toText(run.at("run").dump())}).at("windows"),
                 run.at("windows"));
        QCOMPARE(ask({"experiments", scratch.study(), "--out", scratch.path("scores.csv")}).at("experiments").size(),
                 1U);
        QVERIFY(QFileInfo::exists(scratch.path("scores.csv")));
    }

    void trainRunAndEvaluate()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, 3 * minute);
        for (const QString &kind : QStringList{"classifier", "captioner"})
            QCOMPARE(call({"train", kind, scratch.study(), "--name", kind, "--exclude-people", "P2", "--steps", "40"})
                         .status,
                     0);

        const Json segments =
            ask({"classify", scratch.study(), "--model", "classifier", "--people", "P2"}).at("segments");
        QCOMPARE(missingKeys(segments.at(0), "recording start end activity confidence"), QStringList());
        QCOMPARE(segments.back().at("end").get<double>(), 180.0);
        const Json captions =
            ask({"caption", scratch.study(), "--model", "captioner", "--people", "P2"}).at("captions");
        QCOMPARE(missingKeys(captions.at(0), "recording start end text activities"), QStringList());
        QCOMPARE(captions.at(0).at("recording").get<QString>(), "s2");

        const auto scores = [&](const QString &kind) {
            return ask({"evaluate", kind, scratch.study(), "--model", kind, "--test-people", "P2"});
        };
        QCOMPARE(missingKeys(scores("classifier"), "accuracy balanced_accuracy macro_f1 hierarchical_f1 windows"),
                 QStringList());
        QCOMPARE(missingKeys(scores("captioner").at("reordered"),
                             "bleu4 meteor rouge_l cider_d question_score invented missed clips"),
                 QStringList());
    }
};
KS_TEST(CliTest)

} // namespace
} // namespace ks::test

#include "cli_test.moc"
#include <QRegularExpression>
