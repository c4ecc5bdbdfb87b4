#include "core/base/error.h"
#include "core/study/signal_reader.h"
#include "tests/support/fixtures.h"

#include <QProcess>

namespace ks::test {
namespace {

class ImporterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void labelsReachTheirRecording()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        scratch.import("labels.csv", "Start;End;Activity;Note\n0:10;0:20,5;Sit Down;x\n1,5;4;walking\n30;31;sit_down\n",
                       {.labelsFor = "walk"});
        const Study study = Study::open(scratch.study());
        const Segments labels = loadSegments(study, 1, TierKind::Labels);
        QCOMPARE(labels.size(), 3U);
        QCOMPARE(labels[0].span, (Interval{1'500'000, 4 * second}));
        QCOMPARE(labels[1].span, (Interval{10 * second, 20'500'000}));
        QCOMPARE(labels[1].activity, labels[2].activity);
        QCOMPARE(labels[0].origin, Origin::Imported);
    }

    void importedLabelsGiveWayToAPersons()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        Study study = Study::open(scratch.study());
        const Id own = paintLabel(study, 1, {5 * second, 6 * second}, addActivity(study, "stumble"));
        scratch.import("labels.csv", "start,end,activity\n0,10,walking\n", {.labelsFor = "walk"});
        const Segments labels = loadSegments(study, 1, TierKind::Labels);
        QCOMPARE(labels.size(), 3U);
        QCOMPARE(labels[1].id, own);
    }

    void badLabelsAreRefused()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        const auto refusal = [&](const QByteArray &rows) {
            return refusalOf(
                [&] { scratch.import("labels.csv", "start,end,activity\n0,5,a\n" + rows, {.labelsFor = "walk"}); });
        };
        VERIFY_CONTAINS(refusal("4,6,b\n"), "line 3: The label overlaps");
        VERIFY_CONTAINS(refusal("9,8,b\n"), "line 3: The label does not end after its start");
        VERIFY_CONTAINS(refusal("6000,9000,b\n"), "line 3: The label runs from");
        QVERIFY(labelCounts(Study::open(scratch.study())).empty());
    }

    void theSameFileIsImportedOnceAndANamesakeIsKept()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(second));
        QCOMPARE(scratch.import("walk.csv", rampCsv(second)).recordings, QStringList());
        QCOMPARE(scratch.import("walk.csv", rampCsv(2 * second)).recordings.size(), 1);
        QCOMPARE(loadRecordings(Study::open(scratch.study())).size(), 2U);
    }

    void cancellingLeavesTheStudyAsItWas()
    {
        const Scratch scratch;
        scratch.import("earlier.csv", rampCsv(second));
        const QString before = dump(Study::open(scratch.study()));
        const std::stop_source stop;
        const Progress progress(
            [&](double, const QString &stage) { stage.startsWith("Reading") && stop.request_stop(); },
            stop.get_token());
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, importPaths(scratch.study(), {scratch.write("long.csv", rampCsv(10 * minute))}, {}, progress));
        QCOMPARE(dump(Study::open(scratch.study())), before);
    }

    void haptIsFoundInAFolderOrAnArchive()
    {
        const Scratch scratch;
        scratch.write("set/RawData/acc_exp03_user02.txt", "1 0 0\n0.5 0 0\n0 0 0\n0 0 0\n");
        scratch.write("set/RawData/gyro_exp03_user02.txt", "0 0 2\n0 0 3\n0 0 0\n0 0 0\n");
        scratch.write("set/RawData/labels.txt", "3 2 2 2 3\n4 2 1 1 9\n");
        QCOMPARE(QProcess::execute("tar", {"-czf", scratch.path("set.tgz"), "-C", scratch.path(""), "set"}), 0);
        for (const QString &source : QStringList{"set", "set/RawData", "set.tgz"}) {
            const Scratch target;
            importPaths(target.study(), {scratch.path(source)}, {});
            const Study study = Study::open(target.study());
            const Recording recording = findRecording(study, "exp03_user02");
            QCOMPARE(recording.person, "2");
            QVERIFY(recording.publishedTest);
            QCOMPARE(SignalReader(study, recording).sampleAt(0, 20'000),
                     (std::vector<float>{standardGravity / 2, 0, 0, 0, 0, 3}));
            const Segment label = loadSegments(study, recording.id, TierKind::Labels).at(0);
            QCOMPARE(label.span, (Interval{20'000, 60'000}));
            QCOMPARE(segmentName(label, loadOntology(study)), "walking_upstairs");
        }
    }

    void anArchiveCannotWriteOutsideTheStudy()
    {
        const Scratch scratch;
        scratch.write("walk.csv", rampCsv(second));
        QCOMPARE(QProcess::execute("tar", {"-cPf", scratch.path("set.tar"), "-C", scratch.path(""), "--transform",
                                           "s,walk,../../../../escaped,", "walk.csv"}),
                 0);
        VERIFY_CONTAINS(refusalOf([&] { importPaths(scratch.study(), {scratch.path("set.tar")}, {}); }), "set.tar");
        QVERIFY(!QFileInfo::exists(scratch.path("escaped.csv")));
    }

    void dsadsPiecesJoinAndAMissingOneIsAGap()
    {
        const Scratch scratch;
        QByteArrayList columns;
        for (int column = 0; column < 45; ++column)
            columns << QByteArray::number(column);
        for (const QString &piece : QStringList{"s02", "s03", "s05"})
            scratch.write(fill("set/a05/p2/%1.txt", piece), (columns.join(',') + '\n').repeated(125));
        importPaths(scratch.study(), {scratch.path("set/a05/p2")}, {});
        const Study study = Study::open(scratch.study());
        SignalReader reader(study, findRecording(study, "p2_a05"));
        QCOMPARE(reader.coverage(4), (Intervals{{0, 10 * second}, {15 * second, 20 * second}}));
        QCOMPARE(reader.sampleAt(4, 0), (std::vector<float>{36, 37, 38, 39, 40, 41}));
        QCOMPARE(segmentName(loadSegments(study, 1, TierKind::Labels).at(1), loadOntology(study)), "ascending_stairs");
    }

    void wisdmSensorsAreJoinedOnTheirTimestamps()
    {
        const Scratch scratch;
        scratch.write("raw/watch/accel/data_1600_accel_watch.txt",
                      "1600,O,1000000000,1,2,3;\n1600,O,1050000000,4,5,6;\n1600,O,1100000000,7,8,9;\n"
                      "1600,B,5,1,1,1;\n1600,B,50000005,1,1,1;\n");
        scratch.write("raw/watch/gyro/data_1600_gyro_watch.txt",
                      "1600,O,1025000000,0,0,1;\r\n1600,O,1075000000,0,0,2;\r\n");
        scratch.write("raw/phone/accel/data_1600_accel_phone.txt", "1600,A,0,1,1,1;\n1600,A,50000000,1,1,1;\n");
        VERIFY_CONTAINS(importPaths(scratch.study(), {scratch.path("raw")}, {}).notes.join(u' '),
                        "phone's files were skipped");
        const Study study = Study::open(scratch.study());
        QCOMPARE(SignalReader(study, findRecording(study, "1600_watch_catch")).sampleAt(0, 50'000),
                 (std::vector<float>{4, 5, 6, 0, 0, 1.5}));
        QCOMPARE(findRecording(study, "1600_watch_jogging").streams.at(0).source, imuSource("wrist", true, false));
        QCOMPARE(importPaths(scratch.study(), {scratch.path("raw/phone")}, {}).recordings,
                 QStringList{"1600_phone_walking"});
        VERIFY_CONTAINS(
            refusalOf([&] { scratch.import("data_1601_accel_watch.txt", "1601,A,0,1,1,1;\n1601,N,9,1,1,1;\n"); }),
            "line 2: WISDM has no activity");
    }

    void aUscHadMatrixIsReadUnlessCutShort()
    {
        // A level 5 MAT file with one matrix of doubles, two rows by six columns.
        QByteArray file = QByteArray("MATLAB 5.0 MAT-file").leftJustified(124, ' ') + QByteArray("\0\1IM", 4);
        QDataStream out(&file, QIODevice::Append);
        out.setByteOrder(QDataStream::LittleEndian);
        for (const quint32 word : {14, 160, 6, 8, 6, 0, 5, 8, 2, 6, 1, 15})
            out << word;
        out.writeRawData("sensor_readings", 16);
        out << quint32(9) << quint32(96);
        for (const double value : {1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 180, 90})
            out << value;

        const Scratch scratch;
        VERIFY_CONTAINS(refusalOf([&] { scratch.import("Subject13/a11t4.mat", file.chopped(20)); }), "a11t4.mat");
        scratch.import("Subject13/a11t4.mat", file);
        const Study study = Study::open(scratch.study());
        const std::vector<float> sample =
            SignalReader(study, findRecording(study, "Subject13_a11t4")).sampleAt(0, 10'000);
        QCOMPARE(sample.at(0), 2 * standardGravity);
        VERIFY_NEAR(sample.at(5), 1.570796, 1e-6);
        QCOMPARE(segmentName(loadSegments(study, 1, TierKind::Labels).at(0), loadOntology(study)), "elevator_up");
    }

    void csiHarHasAnAssumedClock()
    {
        const Scratch scratch;
        const QByteArray packet = QByteArray("7.5,").repeated(51) + "1\n";
        VERIFY_CONTAINS(refusalOf([&] { scratch.import("user_1_sample_3_run_A.csv", "oops" + packet + packet); }),
                        "run_A.csv, line 1");
        scratch.import("user_1_sample_4_lie down_A.csv", packet.repeated(30));
        const Study study = Study::open(scratch.study());
        const Recording recording = loadRecordings(study).at(0);
        QCOMPARE(recording.duration, 300'000);
        QVERIFY(recording.streams.at(0).rateAssumed);
        QCOMPARE(segmentName(loadSegments(study, recording.id, TierKind::Labels).at(0), loadOntology(study)),
                 "liedown");
        VERIFY_CONTAINS(refusalOf([&] { scratch.import("user_1_sample_5_run_A.csv", packet + "1,2\n"); }),
                        "run_A.csv, line 2");
    }
};
KS_TEST(ImporterTest)

} // namespace
} // namespace ks::test

#include "importer_test.moc"
