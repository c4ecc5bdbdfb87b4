#include "core/base/files.h"
#include "tests/samples/device_files.h"
#include "tests/support/fixtures.h"
#include "tests/support/mock_server.h"

#include <QProcess>
#include <hdf5.h>

namespace ks::test {
namespace {

/// Two windows of person 2 that overlap by half. Every channel's sample n is n / 100.
void writeUciHar(const Scratch &scratch)
{
    QString windows;
    for (int sample = 0; sample < 256; ++sample)
        windows += fill("  %1", (sample < 128 ? sample : sample - 64) / 100.0) + QString(sample % 128 / 127, u'\n');
    for (const QString &sensor : QStringList{"total_acc", "body_gyro"}) {
        for (const QString &axis : QStringList{"x", "y", "z"})
            scratch.write(fill("uci/test/Inertial Signals/%1_%2_test.txt", sensor, axis), windows.toUtf8());
    }
    scratch.write("uci/test/subject_test.txt", "2\n2\n");
    scratch.write("uci/test/y_test.txt", "1\n1\n");
}

struct NamedArray
{
    const char *name;
    std::vector<hsize_t> shape;
    std::vector<double> values;
};

void writeHdf5(const Scratch &scratch, const QString &name, const std::vector<NamedArray> &arrays)
{
    const hid_t file = H5Fcreate(qPrintable(scratch.write(name, {})), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    for (const NamedArray &array : arrays) {
        const hid_t space = H5Screate_simple(int(array.shape.size()), array.shape.data(), nullptr);
        const hid_t set = H5Dcreate2(file, array.name, H5T_NATIVE_DOUBLE, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
        H5Dwrite(set, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, array.values.data());
        H5Dclose(set);
        H5Sclose(space);
    }
    H5Fclose(file);
}

class DataSetsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rowsOfSensorsGoToTheirPlacements_data()
    {
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("labelColumn");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<double>("lastAcceleration");
        QTest::newRow("Protocol/subject105.dat") << 54 << 2 << "4" << "0-0.6 walking" << 39.0;
        QTest::newRow("mHealth_subject1.log") << 24 << 24 << "4" << "0-1.2 walking" << 15.0;
        QTest::newRow("S4-ADL1.dat") << 250 << 244 << "2" << "0-2 walking" << 90 * 0.0098;
        QTest::newRow("Participant_9.csv") << 70 << 70 << "walking" << "0-1.2 walking" << 58.0;
    }

    void rowsOfSensorsGoToTheirPlacements()
    {
        QFETCH(int, columns);
        QFETCH(int, labelColumn);
        QFETCH(QString, label);
        QFETCH(double, lastAcceleration);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        QStringList row;
        for (int column = 1; column <= columns; ++column)
            row << (column == labelColumn ? label : toText(column));
        const Scratch scratch;
        scratch.import(name, (row.join(name.endsWith(".csv") ? u',' : u' ') + u'\n').repeated(60).toUtf8());
        const Stored stored(scratch.study());
        QVERIFY(stored.recording.publishedTest);
        QTEST(stored.labels.join(u','), "expected");
        VERIFY_NEAR(stored.samples(int(stored.recording.streams.size()) - 1).values.front(), lastAcceleration, 1e-4);
    }

    void uciHarsWindowsAreJoinedAgain()
    {
        const Scratch scratch;
        writeUciHar(scratch);
        importPaths(scratch.study(), {scratch.path("uci")}, {});
        const Stored stored(scratch.study(), "test_subject2");
        QCOMPARE(stored.labels, QStringList{"0-3.84 walking"});
        VERIFY_NEAR(stored.samples().row(191)[0], 1.91 * standardGravity, 1e-4);
    }

    void aDataSetIsDownloadedWithItsCredit()
    {
        const Scratch scratch;
        writeUciHar(scratch);
        QCOMPARE(QProcess::execute("tar", {"czf", scratch.path("set.tgz"), "-C", scratch.path("."), "uci"}), 0);
        int status = 404;
        const MockServer server([&](const MockServer::Request &) {
            return MockServer::Response{status, readFile(scratch.path("set.tgz"))};
        });
        qputenv("KINESCRIBE_DATA_MIRROR", server.url().toUtf8());
        const auto get = [&](const QString &name) {
            return importPublicSet(scratch.study(), *findPublicSet(name), {});
        };
        VERIFY_CONTAINS(refusalOf([&] { get("UCI-HAR"); }), "Cannot download");
        status = 200;
        VERIFY_CONTAINS(refusalOf([&] { get("PAMAP2"); }), "no files of PAMAP2");
        QVERIFY(!QFileInfo::exists(scratch.study()));
        VERIFY_CONTAINS(get("uci-har").notes.join(u' '), "Anguita");
        QCOMPARE(Stored(scratch.study()).recording.dataSet, "UCI-HAR");
    }

    void xrfJoinsItsModalities()
    {
        const Scratch scratch;
        const std::vector<double> labels{0, 26, 50, 100};
        writeHdf5(scratch, "xrf/imu/3_1_7.h5",
                  {{"data", {5, 100, 6}, std::vector(3000, 0.6)}, {"label", {1, 4}, labels}});
        writeHdf5(scratch, "xrf/wifi/3_1_7.h5",
                  {{"amp", {100, 3, 3, 30}, std::vector(27'000, 7.0)}, {"label", {1, 4}, labels}});
        writeHdf5(scratch, "xrf/AirPodsPro/3_1_7.h5", {{"data", {50, 9}, std::vector(450, 0.25)}});
        scratch.write("xrf/test.csv", "file_name,volunteer_id\n3_1_7.h5,3\n");
        importPaths(scratch.study(), {scratch.path("xrf")}, {});
        const Stored stored(scratch.study());
        QCOMPARE(stored.recording.person, "3");
        QVERIFY(stored.recording.publishedTest);
        QCOMPARE(stored.placements().mid(4, 3), (QStringList{"right pocket", "earbuds", "receiver 1"}));
        QCOMPARE(stored.labels, QStringList{"1-2 walking"});
        VERIFY_NEAR(stored.samples(5).values.front(), standardGravity / 2, 1e-5);
        QCOMPARE(stored.samples(8).width, 90);
    }

    void wifiTadsLabelsCountPackets()
    {
        const Scratch scratch;
        scratch.write("tad/test_npy/7.npy", npyFile("(300, 30)", std::vector(9000, 12.0)));
        scratch.write("tad/annotations/test_Annotation_ours.csv",
                      "video,type,type_idx,start,end,startFrame,endFrame\n7,run,1,100,250,100,250\n");
        importPaths(scratch.study(), {scratch.path("tad")}, {});
        const Stored stored(scratch.study());
        QVERIFY(stored.recording.publishedTest);
        QCOMPARE(stored.labels, QStringList{"1-2.5 run"});
    }

    void uwashsLabelsCountVideoFrames()
    {
        const Scratch scratch;
        QByteArray rows;
        for (int row = 0; row < 100; ++row)
            rows += "0.5 0 9.8 " +
                    QDateTime(QDate(2021, 6, 9), QTime(20, 0))
                        .addMSecs(qint64(20) * row)
                        .toString(Qt::ISODateWithMs)
                        .toUtf8() +
                    '\n';
        scratch.write("set/site/p1/Others/accData.txt", rows);
        scratch.write("set/site/p1/Others/gyrData.txt", rows);
        scratch.write("set/site/p1/time.txt",
                      "2021-06-09T20:00:00.000\n2021-06-09T20:00:00.500\n2021-06-09T20:00:01.500\n");
        scratch.write("set/site/p1/data.csv", "ActionLabel,VideoStartFrame,VideoEndFrame\nrubbing,2,3\n");
        importPaths(scratch.study(), {scratch.path("set")}, {});
        QCOMPARE(Stored(scratch.study(), "p1").labels, QStringList{"0.5-1.5 rubbing"});
    }

    void anHdf5FileNamesItsOwnChannelsAndRate()
    {
        const Scratch scratch;
        writeHdf5(scratch, "a.h5", {{"acc", {100, 3}, std::vector(300, 5.66)}, {"fs", {1}, {20}}});
        importPaths(scratch.study(), {scratch.path("a.h5")}, {});
        const Stored stored(scratch.study());
        QCOMPARE(stored.recording.duration, 5 * second);
        QCOMPARE(stored.samples().values.back(), 5.66F);
    }
};
KS_TEST(DataSetsTest)

} // namespace
} // namespace ks::test

#include "data_sets_test.moc"
