#include "tests/samples/device_files.h"
#include "tests/support/fixtures.h"

#include <QtMath>

namespace ks::test {
namespace {

class WearablesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anAxivityKeepsItsClockAndLosesOnlyDamagedSectors()
    {
        const Scratch scratch;
        QByteArray file = cwaFile(50).chopped(100);
        file[1024 + 20 * 512 + 77] = 99;
        VERIFY_CONTAINS(scratch.import("a.cwa", file, {.zone = "Europe/Berlin"}).notes.join(u' '),
                        "left out: 2, the first at byte 11264");
        const Stored stored(scratch.study());
        QCOMPARE(stored.start(), "2026-03-02T12:00:00.000+01:00");
        QCOMPARE(stored.reader->coverage(0), (Intervals{{0, 8 * second}, {8'400'000, 19'600'000}}));
        const Samples samples = stored.samples();
        QCOMPARE(samples.size(), 48U * 40);
        for (std::size_t row = 0; row < samples.size(); ++row) {
            VERIFY_NEAR(samples.row(row)[0] / standardGravity * 4096, toSeconds(samples.times[row]) * 100, 0.01);
            VERIFY_NEAR(samples.row(row)[3], qDegreesToRadians(125.0), 1e-5);
        }
    }

    void anActiGraphsSleepIsNoMeasurement()
    {
        const Scratch scratch;
        for (const auto &[name, content] : gt3xFiles())
            scratch.write(name, content);
        importPaths(scratch.study(), {scratch.path("wrist")}, {});
        const Stored stored(scratch.study());
        QCOMPARE(stored.start(), "2026-03-02T12:00:00.000-05:00");
        QCOMPARE(stored.samples().size(), 90U);
        QCOMPARE(stored.samples().row(89)[1], standardGravity / 2);
        QCOMPARE(stored.reader->coverage(0).size(), 2U);
        QVERIFY(itemAt(stored.reader->idle(0), 5 * second) != nullptr);
    }

    void aGeneActivIsCalibrated()
    {
        const Scratch scratch;
        scratch.import("a.bin", geneActivFile());
        const Stored stored(scratch.study());
        QCOMPARE(stored.start(), "2026-03-02T12:00:00.000+01:00");
        QCOMPARE(stored.recording.duration, 12 * second);
        QCOMPARE(stored.reader->sampleAt(0, 7 * second), (std::vector{standardGravity, 0.0F, -standardGravity}));
    }

    void countsAreNeverReadAsAcceleration()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(refusalOf([&] {
                            scratch.import("a.csv",
                                           "--- Data File Created By ActiGraph GT3X+ at 30 Hz ---\nStart Time "
                                           "12:00:00\nStart Date 3/2/2026\nEpoch Period (hh:mm:ss) 00:01:00\n12,0,3\n");
                        }),
                        "counts");
    }

    void aMakersTableMayBeSavedAgain()
    {
        const auto samplesOf = [](const QString &name, const QByteArray &content) {
            const Scratch scratch;
            scratch.import(name, content);
            const Samples samples = Stored(scratch.study()).samples();
            return std::pair(samples.times, samples.values);
        };
        for (const FileSet &files : samplesOfEachFormat()) {
            const auto &[name, content] = *files.begin();
            if (files.size() > 1 || !name.endsWith(".csv"))
                continue;
            const auto expected = samplesOf(name, content);
            QCOMPARE(samplesOf(name, QByteArray(content).replace('\n', '\r')), expected);
            QCOMPARE(samplesOf(name, content.toUpper()), expected);
            QCOMPARE(samplesOf(name, content.contains(';') ? content : QByteArray(content).replace(",", ", ")),
                     expected);
        }
    }

    void theSameFileIsImportedOnce()
    {
        for (const FileSet &files : samplesOfEachFormat()) {
            const Scratch scratch;
            QStringList paths;
            for (const auto &[name, content] : files)
                paths << scratch.write(name, content);
            const ImportAccount first = importPaths(scratch.study(), paths, {});
            QCOMPARE(first.recordings.size(), 1);
            QCOMPARE(inspectPaths(paths, {}, {}).kept, first.kept);
            QCOMPARE(importPaths(scratch.study(), paths, {}).recordings.size(), 0);
        }
    }
};
KS_TEST(WearablesTest)

} // namespace
} // namespace ks::test

#include "wearables_test.moc"
