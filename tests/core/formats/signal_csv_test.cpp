#include "core/study/signal_reader.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class SignalCsvTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void spellingsGiveTheSameSignal_data()
    {
        QTest::addColumn<QString>("content");
        const QString header = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
        const QString clean = header + "0,0.5,-1,0\n0.02,1.5,0,0\n0.04,0,0,2\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("Windows") << QChar(0xfeff) + QString(clean).replace("\n", "\r\n");
        QTest::newRow("tabs") << QString(clean).replace(u',', u'\t');
        QTest::newRow("decimal commas") << QString(clean).replace(u',', u';').replace(u'.', u',');
        QTest::newRow("upper case") << clean.toUpper();
        QTest::newRow("title and empty rows") << "Morning walk\n\n" + QString(clean).replace("\n", "\n,,,\n\n");
        QTest::newRow("quoted") << header + "\"0\",\"0.5\",\"-1\",\"0\"\n0.02, 1.5 ,0,0\n4e-2,0,0,+2";
        QTest::newRow("other order and units") << "Acc Z [mg],note,Time (ms),Acc Y [mg],Acc X "
                                                  "[mg]\n0,a,7000,-1000,500\n0,b,7020,0,1500\n2000,c,7040,0,0\n";
    }

    void spellingsGiveTheSameSignal()
    {
        QFETCH(QString, content);
        const Scratch scratch;
        scratch.import("walk.csv", content.toUtf8());
        const Study study = Study::open(scratch.study());
        const Recording recording = findRecording(study, "walk");
        const Samples samples = SignalReader(study, recording).read(0, recording.extent());
        QCOMPARE(samples.times, (std::vector<Micros>{0, 20'000, 40'000}));
        const std::array expected{0.5, -1.0, 0.0, 1.5, 0.0, 0.0, 0.0, 0.0, 2.0};
        for (std::size_t index = 0; index < expected.size(); ++index)
            VERIFY_NEAR(samples.values.at(index), expected.at(index) * standardGravity, 1e-5);
        QCOMPARE(recording.streams.front().rate, 50.0);
        QVERIFY(!recording.clock.startUtc);
    }

    void timestampsGiveTheSameInstant_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("zone");
        QTest::newRow("UTC") << "2026-03-20T13:00:0%1Z" << "";
        QTest::newRow("offset") << "2026-03-20 14:00:0%1.000+01:00" << "";
        QTest::newRow("local") << "2026-03-20T14:00:0%1" << "Europe/Berlin";
        QTest::newRow("day first") << "20.03.2026 14:00:0%1" << "Europe/Berlin";
        QTest::newRow("month first") << "3/20/2026 9:00:0%1 AM" << "America/New_York";
    }

    void timestampsGiveTheSameInstant()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, zone);
        const Scratch scratch;
        scratch.import(
            "walk.csv",
            fill("time,acc_x (g),acc_y (g),acc_z (g)\n%1,0,0,1\n%2,0,0,1\n", fill(pattern, 0), fill(pattern, 1))
                .toUtf8(),
            {.zone = zone});
        QCOMPARE(findRecording(Study::open(scratch.study()), "walk").clock.wallTime(0).toUTC().toString(Qt::ISODate),
                 "2026-03-20T13:00:00Z");
    }

    void aBadFileNamesItsLineAndChangesNothing_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const QString start = "time (s),acc_x (g),acc_y (g),acc_z (g)\n0,0,0,1\n";
        const QString stamped = "time,acc_x (g),acc_y (g),acc_z (g)\n";
        QTest::newRow("word") << start + "0.02,0,oops,1\n" << 3 << "not a number";
        QTest::newRow("spreadsheet error") << start + "# a comment\n#DIV/0!,0,0,1\n" << 4 << "#DIV/0!";
        QTest::newRow("short row") << start + "\n0.02,0\n" << 4 << "column";
        QTest::newRow("long row") << start + "0.02,0,0,1,5\n" << 3 << "5 values";

        QTest::newRow("infinite") << start + "0.02,inf,0,1\n" << 3 << "";
        QTest::newRow("no unit") << "time (s),acc_x,acc_y,acc_z\n0,0,0,1\n" << 1 << "no known unit";
        QTest::newRow("no axis") << "time (s),acc_x (g),acc_y (g)\n0,0,0\n" << 1 << "acc_z is missing";
        QTest::newRow("no time") << "acc_x (g),acc_y (g),acc_z (g)\n0,0,1\n" << 1 << "sampling rate";
        QTest::newRow("no zone") << stamped + "2026-03-20T14:00:00,0,0,1\n" << 2 << "no time zone";
        QTest::newRow("ambiguous date") << stamped + "01/02/2026 14:00:00Z,0,0,1\n" << 2 << "year-month-day";
        QTest::newRow("empty") << "" << 1 << "No header";
    }

    void aBadFileNamesItsLineAndChangesNothing()
    {
        QFETCH(QString, content);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const Scratch scratch;
        const QStringList paths{scratch.write("a-good.csv", rampCsv(second)),
                                scratch.write("bad.csv", content.toUtf8())};
        const QString message = refusalOf([&] { importPaths(scratch.study(), paths, {}); });
        VERIFY_CONTAINS(message, fill("bad.csv, line %1: ", line));
        VERIFY_CONTAINS(message, cause);
        QVERIFY(!QFileInfo::exists(scratch.study()));

        scratch.import("earlier.csv", rampCsv(2 * second));
        const QString before = dump(Study::open(scratch.study()));
        QCOMPARE(refusalOf([&] { importPaths(scratch.study(), paths, {}); }), message);
        QCOMPARE(dump(Study::open(scratch.study())), before);
    }

    void anEmptyColumnIsNamed()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(
            refusalOf([&] { scratch.import("walk.csv", "time (s),acc_x (g),acc_y (g),acc_z (g)\n0,0,,1\n1,0,,1\n"); }),
            "acc_y (g)");
    }

    void aRateStandsInForTheTimeColumn()
    {
        const Scratch scratch;
        scratch.import("link.csv", "csi_1,csi_2\n1,2\n3,4\n5,6\n", {.person = "7", .placement = "Hall", .rate = 10});
        const Recording recording = findRecording(Study::open(scratch.study()), "link");
        QCOMPARE(recording.person, "7");
        QCOMPARE(recording.duration, 300'000);
        QCOMPARE(recording.streams.front().source, csiSource("hall", 2));
    }
};
KS_TEST(SignalCsvTest)

} // namespace
} // namespace ks::test

#include "signal_csv_test.moc"
