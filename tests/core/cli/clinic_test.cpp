#include "core/base/files.h"
#include "core/study/integrity.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "tests/support/days.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"

#include <QDirIterator>
#include <QProcess>

namespace ks::test {
namespace {

class ClinicTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyOutputHasTheSameFigures()
    {
        const Scratch scratch;
        Days{.person = "=<b>A&B", .start = "2026-03-28T00:00", .duration = 2 * day, .labels = routine(2)}.addTo(
            scratch.study());
        const auto report = [&](const QString &file, const QStringList &more = {}) {
            ask(QStringList{"report", scratch.study(), "--person", "=<b>A&B", "--out", scratch.path(file)} + more);
            return scratch.path(file);
        };
        const Json days = ask({"summary", scratch.study(), "--person", "=<b>A&B"}).at("days");
        QCOMPARE(days.at(1).at("hours").get<double>(), 23.0);
        QCOMPARE(days.at(1).at("date").get<QString>(), "2026-03-29");
        const int steps = days.at(0).at("steps").get<int>();

        const QString pdf = textOfPdf(report(
            "r.pdf", {"--sign", "R", "--notes", "<i>Unsteady</i>", "--status", "ok", "--reason", "diary agrees"}));
        for (const QString &part :
             QStringList{"Activity report for =<b>A&B", QLocale().toString(steps), "<i>Unsteady</i>", "Signed off by R",
                         "diary agrees", "Adults, hip: light from 47.4 mg", "not a medical device"})
            VERIFY_CONTAINS(pdf, part);
        const QStringList lines = QString::fromUtf8(readFile(report("d.csv"))).split(u'\n');
        QCOMPARE(lines.at(1).split(u',').at(lines.at(0).split(u',').indexOf("steps")).toInt(), steps);
        QVERIFY(lines.at(1).startsWith("'=<b>A&B,2026-03-28,24,true,24,"));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(report("b.csv", {"--format", "bouts-csv"}))),
                        "walking,week,118800,119400,600,2026-03-29T10:00:00+02:00,2026-03-29T10:10:00+02:00,true");

        const Json entries = Json::parse(readFile(report("f.json"))).at("entry");
        const auto found = std::ranges::find_if(
            entries, [](const Json &entry) { return entry.dump().find("41950-7") != std::string::npos; });
        QVERIFY(found != entries.end());
        const Json &observation = found->at("resource");
        QCOMPARE(observation.at("valueQuantity").at("value").get<int>(), steps);
        QCOMPARE(observation.at("status").get<QString>(), "final");
        QCOMPARE(observation.at("effectivePeriod").at("start").get<QString>(), "2026-03-28T00:00:00+01:00");
        QVERIFY(observation.at("subject").at("reference") == entries.at(0).at("fullUrl"));
    }

    void aReportIsTranslatedAndItsFilesAreNot()
    {
        const Scratch scratch;
        Days{.labels = routine(1)}.addTo(scratch.study());
        const auto written = [&](const QString &file, const QString &language) {
            ask({"report", scratch.study(), "--person", "A", "--out", scratch.path(file), "--language", language});
            return scratch.path(file);
        };
        const QString german = textOfPdf(written("r.pdf", "de"));
        for (const QString &part :
             QStringList{"Aktivitätsbericht für A", "2. März 2026", "47,4 mg", "Maschinell übersetzt"})
            VERIFY_CONTAINS(german, part);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(written("f.json", "zh"))), "步数");
        const QByteArray english = readFile(written("d.csv", "en"));
        QCOMPARE(readFile(written("d.csv", "de")), english);
        QCOMPARE(readFile(written("d.csv", "zh")), english);
    }

    void aPseudonymisedExportNamesNobody()
    {
        const Scratch scratch;
        Days{.name = "secret-file", .person = "secret-code", .labels = routine(1)}.addTo(scratch.study());
        Study study = Study::open(scratch.study());
        writeCaption(study, 1, {0, hour}, "secret caption");
        QStringList pseudonyms;
        for (const QString &format : QStringList{"pdf", "days-csv", "bouts-csv", "fhir"}) {
            ask({"report", scratch.study(), "--person", "secret-code", "--out", scratch.path("out"), "--format", format,
                 "--pseudonymise", "--notes", "secret notes", "--sign", "secret name", "--status", "check", "--reason",
                 "secret reason"});
            const QString text = format == "pdf"
                                     ? textOfPdf(scratch.path("out")) + run("pdfinfo", {scratch.path("out")}).out
                                     : QString::fromUtf8(readFile(scratch.path("out")));
            for (const char *trace : {"secret", "2026-03-0", "2 Mar 2026", "Berlin"})
                QVERIFY2(!text.contains(QLatin1StringView(trace)), trace);
            pseudonyms << text.mid(text.indexOf("P-"), 12);
        }
        QCOMPARE(pseudonyms.count(pseudonyms.front()), 4);
    }

    void erasingLeavesNoByteOfThePerson()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 4, 3 * minute);
        ask({"recording", scratch.study(), "s1", "--name", "secret-file", "--person", "secret-code"});
        ask({"recording", scratch.study(), "s2", "--name", "secret-gone", "--person", "secret-code"});
        ask({"label", scratch.study(), "secret-file", "juggling", "--from", "0", "--to", "20"});
        ask({"label", scratch.study(), "s3", "sitting", "--from", "0", "--to", "2"});
        ask({"diary", scratch.study(), "secret-gone", "--write", "secret caption", "--from", "0", "--to", "5"});
        ask({"train", "classifier", scratch.study(), "--name", "m", "--steps", "20"});
        ask({"classify", scratch.study(), "--model", "m"});
        ask({"evaluate", "classifier", scratch.study(), "--split", "each", "--encoder", "features"});
        ask({"report", scratch.study(), "--person", "secret-code", "--out", scratch.path("r.json"), "--notes",
             "secret notes"});
        Study::open(scratch.study()).backUp();
        ask({"recording", scratch.study(), "secret-gone", "--remove"});
        const QStringList others = Stored(scratch.study(), "s3").labels;

        QCOMPARE(call({"erase", scratch.study(), "--person", "secret-code"}).status, 2);
        QCOMPARE(ask({"erase", scratch.study(), "--person", "secret-code", "--for-good"})
                     .at("trained_on")
                     .get<QStringList>(),
                 QStringList{"m"});
        for (QDirIterator files(scratch.study(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY2(!readFile(files.next()).contains("secret-") && !readFile(files.filePath()).contains("secret "),
                     qPrintable(files.filePath()));
        const Study study = Study::open(scratch.study());
        QCOMPARE(checkStudy(study), QStringList());
        QCOMPARE(study.signalsFolder().entryList(QDir::Files).size(), 2);
        QCOMPARE(Stored(scratch.study(), "s3").labels, others);
        VERIFY_CONTAINS(call({"audit", scratch.study()}).out, "Label as \"sitting\" in s3");
        QCOMPARE(Database(Study::soundBackup(scratch.study()), Database::Access::ReadOnly)
                     .value<int>("SELECT count(*) FROM recordings"),
                 2);
        // The model goes on with the others' examples alone.
        QVERIFY(!ask({"matrix", scratch.study(), "--model", "m"}).at("truth").get<QStringList>().contains("juggling"));
        QVERIFY(!ask({"classify", scratch.study(), "--model", "m"}).at("segments").empty());
    }

    void aBatchResumesCarriesOnAndMerges()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 3, 3 * minute);
        ask({"train", "classifier", scratch.study(), "--name", "m", "--encoder", "features"});
        ask({"model", "export", scratch.study(), scratch.path("m.ksmodel")});
        for (const QString &name : QStringList{"s1", "s2", "s3"})
            scratch.write(fill("in/%1.csv", name), call({"samples", scratch.study(), name}).out.toUtf8());
        scratch.write("in/more/bad.csv", "time (s),acc_x (g),acc_y (g),acc_z (g)\n0,0,0,1\n1,oops,0,1\n");
        const auto words = [&](const QString &out) {
            return QStringList{"batch",   scratch.path("in"),        "--out",       scratch.path(out),
                               "--model", scratch.path("m.ksmodel"), "--placement", "waist"};
        };

        QProcess stopped;
        stopped.start(cliPath(), words("whole"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch.path("whole/results/s1.json")), patience);
        stopped.kill();
        stopped.waitForFinished();
        const Reply resumed = call(words("whole"));
        QCOMPARE(resumed.status, 1);
        QVERIFY(!resumed.errors.contains("s1.csv"));
        QCOMPARE(QDir(scratch.path("whole/reports")).entryList(QDir::Files),
                 (QStringList{"s1.pdf", "s2.pdf", "s3.pdf"}));
        const QString table = QString::fromUtf8(readFile(scratch.path("whole/cohort.csv")));
        VERIFY_CONTAINS(table, "more/bad.csv, line 3");
        VERIFY_CONTAINS(table, "hours of walking");

        for (const QString &part : QStringList{"2", "1"})
            call(words("parts") + QStringList{"--parts", "2", "--part", part});
        QVERIFY(!call(words("parts")).errors.contains("s2.csv"));
        QCOMPARE(QString::fromUtf8(readFile(scratch.path("parts/cohort.csv"))), table);
        VERIFY_CONTAINS(call(words("parts") + QStringList{"--intensity", "general"}).errors, "s2.csv");
    }

    void rulesAreSetAndQuestionsAnswered()
    {
        const Scratch scratch;
        Days{.labels = routine(1)}.addTo(scratch.study());
        scratch.write(
            "r.json",
            call({"rules", scratch.study(), "--day", "05:00-23:00", "--postures", "eating=standing"}).out.toUtf8());
        QCOMPARE(ask({"rules", scratch.study(), "--rules", scratch.path("r.json")}).at("day").at("from").get<int>(),
                 300);
        const Json answer = ask({"ask", scratch.study(), "--person", "A", "How many sit-to-stands?"});
        QCOMPARE(answer.at("value").get<int>(), 2);
        QCOMPARE(answer.at("segments").at(0).at("start").get<double>(), 9 * 3600 - 2.0);
        VERIFY_CONTAINS(call({"summary", scratch.study(), "--person", "B"}).errors, "no recording of the person");
    }
};
KS_TEST(ClinicTest)

} // namespace
} // namespace ks::test

#include "clinic_test.moc"
