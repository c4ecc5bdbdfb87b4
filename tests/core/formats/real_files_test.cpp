#include "core/base/files.h"
#include "core/formats/archives.h"
#include "core/formats/arrays/arrays.h"
#include "core/study/tier_store.h"
#include "tests/support/fixtures.h"

#include <numbers>

namespace ks::test {
namespace {

class RealFilesTest : public QObject
{
    Q_OBJECT

    Scratch m_unpacked;
    FileFinder m_finder{QDir(m_unpacked.path("files"))};

    InputFile file(const QString &ending)
    {
        const auto found =
            std::ranges::find_if(m_finder.files(), [&](const InputFile &one) { return one.shownAs.endsWith(ending); });
        if (found == m_finder.files().end())
            throw Error("No sample file %1", ending);
        return *found;
    }

    Stored imported(const Scratch &scratch, const QString &ending)
    {
        importPaths(scratch.study(), {file(ending).path}, {});
        return Stored(scratch.study());
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (realData("formats").isEmpty())
            QSKIP("The public sample files are absent.");
        m_finder.add(realData("formats"), {});
    }

    void otherToolsLabelsAreRead()
    {
        const auto tiersOf = [this](const QString &ending, const QByteArray &times = "0,0,0,1\n400,0,0,1\n") {
            const Scratch scratch;
            scratch.import("r.csv", "time (s),acc_x (g),acc_y (g),acc_z (g)\n" + times);
            importPaths(scratch.study(), {file(ending).path}, {.labelsFor = "r"});
            return loadAllTiers(Study::open(scratch.study()), 1);
        };
        QCOMPARE(tiersOf("69640887.audacity.txt").at(0).marks.at(1).span, (Interval{769'818, 1'131'274}));
        QCOMPARE(tiersOf("spinetail.txt").at(1).marks.at(1).span, (Interval{506'924, 3'041'545}));
        QCOMPARE(tiersOf("timeseries_single/tasks.json").at(0).marks.at(1).span, (Interval{52 * second, 69 * second}));
        QCOMPARE(tiersOf("timeseries/annotations/1.json", "1602708000,0,0,1\n1602709000,0,0,1\n")
                     .at(0)
                     .marks.at(0)
                     .span.start,
                 145'233'000);
        std::size_t marks = 0;
        for (const Tier &tier : tiersOf("test.eaf"))
            marks += tier.marks.size();
        QCOMPARE(marks, std::size_t(readFile(file("test.eaf").path).count("<ANNOTATION>")));
    }

    void wearablesEqualTheirReferences_data()
    {
        QTest::addColumn<QString>("reference");
        QTest::newRow("ax3_sample.cwa") << "ax3_data.npz";
        QTest::newRow("ax6_sample.cwa") << "ax6_data.npz";
        QTest::newRow("gnactv_sample.bin") << "gnactv_data.npz";
    }

    void wearablesEqualTheirReferences()
    {
        QFETCH(QString, reference);
        const Scratch scratch;
        const Samples samples = imported(scratch, QString::fromUtf8(QTest::currentDataTag())).samples();
        int compared = 0;
        for (const Array &array : readArrays(file(reference))) {
            const bool turns = array.name == "gyro";
            for (std::size_t index = 0; (turns || array.name == "accel") && index < array.values.size();
                 ++index, ++compared)
                VERIFY_NEAR(samples.values.at(index / 3 * samples.width + index % 3 + (turns ? 3 : 0)),
                            array.values[index] * (turns ? std::numbers::pi / 180 : standardGravity), 1e-3);
        }
        QCOMPARE(compared, std::ssize(samples.values));
    }

    void anActiGraphEqualsItsMakersExport()
    {
        for (const QString &name : QStringList{"neo", "TAS1H30182785_2019-09-17"}) {
            const Scratch device;
            const Scratch exported;
            importPaths(device.study(), {QFileInfo(file(name + ".gt3x/info.txt").path).path()}, {});
            const Samples ours = Stored(device.study()).samples();
            const Samples theirs = imported(exported, name + ".csv").samples();
            QCOMPARE(ours.size(), theirs.size());
            for (std::size_t index = 0; index < ours.values.size(); ++index) {
                VERIFY_NEAR(ours.values[index], theirs.values[index], 0.0006 * standardGravity);
                VERIFY_NEAR(ours.times[index / 3], theirs.times[index / 3], 1);
            }
        }
    }

    void firstValuesAreThoseOfTheFiles_data()
    {
        QTest::addColumn<std::vector<double>>("first");
        QTest::addColumn<int>("samples");
        QTest::newRow("intel/example.dat") << std::vector<double>{11, -1} << 26;
        QTest::newRow("sample_bigEndian.dat") << std::vector<double>{58, -143} << 16;
        QTest::newRow("ath_csi_1.dat") << std::vector<double>{-177, 84} << 401;
        QTest::newRow("read_test_data.csv") << std::vector{-1.434783, 10.0, 0.554348} << 90;
        QTest::newRow("Raw Data.csv") << std::vector{7.391191218e-3} << 3017;
        QTest::newRow("16.10.08.270_C42732BE255C_Accelerometer_12.500Hz_1.4.4.csv")
            << std::vector{0.098067, 9.453611, -0.853179} << 206;
    }

    void firstValuesAreThoseOfTheFiles()
    {
        QFETCH(std::vector<double>, first);
        const Scratch scratch;
        const Stored stored = imported(scratch, QString::fromUtf8(QTest::currentDataTag()));
        const Samples samples = stored.recording.streams.front().hasPhase() ? stored.complex() : stored.samples();
        QTEST(int(samples.size()), "samples");
        for (std::size_t index = 0; index < first.size(); ++index)
            VERIFY_NEAR(samples.values[index], first[index], 1e-5);
    }

    void aPhonesSensorsAreJoinedWithGravityUp()
    {
        const Scratch scratch;
        importPaths(scratch.study(), {QFileInfo(file("Gyroscope.csv").path).path()}, {});
        const Stored stored(scratch.study());
        QCOMPARE(stored.recording.streams.size(), 2U);
        const std::vector<float> held = stored.reader->sampleAt(0, second / 10);
        VERIFY_NEAR(std::hypot(held[0], held[1], held[2]), standardGravity, 1.5);
        QVERIFY(stored.recording.streams[1].source.hasGyroscope());
    }

    void uwashHasItsGestures()
    {
        const Scratch scratch;
        const Stored stored = imported(scratch, "labelData.csv");
        QCOMPARE(stored.recording.dataSet, "UWash");
        QCOMPARE(stored.samples().size(), 21'690U);
        QCOMPARE(stored.labels.size(), 36);
    }
};
KS_TEST(RealFilesTest)

} // namespace
} // namespace ks::test

#include "real_files_test.moc"
