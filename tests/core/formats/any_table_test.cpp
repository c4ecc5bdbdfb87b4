#include "core/base/files.h"
#include "core/formats/tables/profile_file.h"
#include "tests/samples/device_files.h"
#include "tests/support/fixtures.h"

#include <random>

namespace ks::test {
namespace {

class AnyTableTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void timesInAnyUnitGiveTheSameInstants()
    {
        for (const int zeros : {0, 1, 4, 7}) {
            const Scratch scratch;
            QString table = "timestamp,ax (g),ay (g),az (g)\n";
            for (int row = 0; row < 40; ++row)
                table += QString("1772452800.").chopped(zeros > 0 ? 1 : 0) + toText(2 * row).rightJustified(2, u'0') +
                         QString(zeros, u'0') + ",0,0,1\n";
            scratch.import("a.csv", table.toUtf8());
            const Stored stored(scratch.study());
            QCOMPARE(stored.start(), "2026-03-02T12:00:00.000+00:00");
            QCOMPARE(stored.samples().times.back(), 780'000);
        }
    }

    void disorderIsMendedAndCounted()
    {
        QByteArrayList rows = rampCsv(4 * second).split('\n');
        const Scratch clean;
        clean.import("a.csv", rows.join('\n'));
        std::mt19937 random(1);
        for (int round = 0; round < 5; ++round) {
            const auto row = qsizetype(2 + 35 * round + random() % 30);
            rows.swapItemsAt(row, row + 1);
            rows.insert(row + 2, rows[row + 2]);
        }
        rows.insert(9, "0.165,NaN,0,1,0,0,0");
        const Scratch scratch;
        const QString notes = scratch.import("a.csv", rows.join('\n')).notes.join(u' ');
        VERIFY_CONTAINS(notes, "now sorted");
        VERIFY_CONTAINS(notes, "Repeated rows, left out: 5");
        VERIFY_CONTAINS(notes, "missing");
        QCOMPARE(Stored(scratch.study()).samples().times, Stored(clean.study()).samples().times);
        QCOMPARE(Stored(scratch.study()).samples().values, Stored(clean.study()).samples().values);
    }

    void burstsAreSpreadEvenly()
    {
        QString table = "time (ms),acc_x (g),acc_y (g),acc_z (g)\n";
        for (int row = 0; row < 500; ++row)
            table += csvRow(row / 10 * 200 + row % 10 / 4, row, 0, 1);
        const Scratch scratch;
        VERIFY_CONTAINS(scratch.import("a.csv", table.toUtf8()).notes.join(u' '), "bursts");
        const Samples samples = Stored(scratch.study()).samples();
        QCOMPARE(samples.size(), 500U);
        for (std::size_t row = 0; row < samples.size(); ++row)
            VERIFY_NEAR(samples.times[row], row * 20'000, 5000);
    }

    void aClockThatStartsAgainIsRefused()
    {
        const Scratch scratch;
        const QByteArray again = rampCsv(4 * second).replace(",0,1,", ",1,0,");
        VERIFY_CONTAINS(
            refusalOf([&] { scratch.import("a.csv", rampCsv(4 * second) + again.mid(again.indexOf('\n'))); }),
            "goes back");
    }

    void aLabelColumnBecomesSegments()
    {
        QString table = "time (s),acc_x (g),acc_y (g),acc_z (g),Activity\n";
        for (int row = 0; row < 30; ++row)
            table += fill("%1,0,0,1,%2\n", row / 10.0, QStringList{"sitting", "", "walking"}[row / 10]);
        const Scratch scratch;
        QCOMPARE(scratch.import("a.csv", table.replace("0.5,0,0,1,sitting", "0.5,0,0,1,Sitting").toUtf8()).segments, 2);
        QCOMPARE(Stored(scratch.study()).labels, (QStringList{"0-1 sitting", "2-3 walking"}));
    }

    void aProfileAnswersWhatATableLeavesOpen()
    {
        const Scratch scratch;
        const QByteArray table = "tick,p,q,r\n0,0,500,1000\n20,0,500,1000\n";
        QVERIFY_THROWS_EXCEPTION(OpenQuestion, scratch.import("a.csv", table));
        writeProfile(scratch.path("profile.json"),
                     {.placement = "hip",
                      .profile = {{{"tick", "time"}, {"p", "acc_z"}, {"q", "acc_y"}, {"r", "acc_x"}}, "ms", "mg"}});
        ImportOptions options;
        readProfile(scratch.path("profile.json"), options);
        scratch.import("a.csv", table, options);
        const Stored stored(scratch.study());
        QCOMPARE(stored.placements(), QStringList{"hip"});
        QCOMPARE(stored.reader->sampleAt(0, 20'000), (std::vector{standardGravity, standardGravity / 2, 0.0F}));
    }

    void anArrayIsReadWhicheverWayItLies()
    {
        for (const bool timeFirst : {true, false}) {
            std::vector<double> values(300);
            for (std::size_t row = 0; row < 100; ++row)
                values[timeFirst ? 3 * row + 2 : 200 + row] = 1;
            const Scratch scratch;
            scratch.import("a.npy", npyFile(timeFirst ? "(100, 3)" : "(3, 100)", values), {.rate = 25});
            const Stored stored(scratch.study());
            QCOMPARE(stored.recording.duration, 4 * second);
            QCOMPARE(stored.reader->sampleAt(0, second), (std::vector{0.0F, 0.0F, standardGravity}));
        }
    }
};
KS_TEST(AnyTableTest)

} // namespace
} // namespace ks::test

#include "any_table_test.moc"
