#include "tests/samples/device_files.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

class CapturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void intelChainsGoToTheirAntennasAcrossAWrapAndAChangeOfShape()
    {
        const Scratch scratch;
        QByteArray file;
        for (quint32 packet = 0; packet < 20; ++packet)
            file += packet < 10 ? intelRecord(UINT32_MAX - 45'000 + packet * 10'000, 3, 0b000110)
                                : intelRecord(UINT32_MAX - 45'000 + packet * 10'000, 2, 0b0100);
        VERIFY_CONTAINS(scratch.import("a.dat", file.chopped(9)).notes.join(u' '), "left out: 1");
        const Stored stored(scratch.study());
        QCOMPARE(stored.placements(), (QStringList{"rx1 tx1", "rx2 tx1", "rx3 tx1"}));
        const Samples first = stored.complex(0);
        QCOMPARE(first.times.back(), 180'000);
        QCOMPARE(first.row(0)[0], 30);
        QCOMPARE(first.row(10)[0], 10);
        QCOMPARE(first.row(10)[59], 29);
        QCOMPARE(stored.complex(2).size(), 10U);
    }

    void atherosReadsTheSameInEitherByteOrder()
    {
        for (const bool big : {false, true}) {
            const Scratch scratch;
            scratch.import("a.dat",
                           QByteArray(big ? "\xff" : "") + atherosRecord(5, big) + "junk" + atherosRecord(2005, big));
            const Samples other = Stored(scratch.study()).complex(1);
            QCOMPARE(other.times, (std::vector<Micros>{0, 2000}));
            QCOMPARE(other.row(1)[110], 200);
            QCOMPARE(other.row(1)[111], 55);
        }
    }

    void nexmonSendersGetLinksOfTheirOwnWithoutNullBins()
    {
        const Scratch scratch;
        scratch.import("a.pcap", nexmonFile(22, 2).chopped(20));
        const Stored stored(scratch.study());
        QCOMPARE(stored.placements(), (QStringList{"rx1 tx1", "00:00:00:00:00:02 rx1 tx1"}));
        QCOMPARE(stored.start(), "2026-03-02T12:00:00.000+00:00");
        QCOMPARE(stored.samples(1).size(), 10U);
        // Subcarriers -28 and 1.
        QCOMPARE(stored.complex().row(0)[1], 36);
        QCOMPARE(stored.complex().row(0)[57], 1);
    }

    void feitCsiLeavesOutItsPilots()
    {
        const Scratch scratch;
        scratch.import("a.csi", feitRecord(0) + feitRecord(50'000));
        const Samples amplitudes = Stored(scratch.study()).samples();
        QCOMPARE(amplitudes.width, 52);
        VERIFY_NEAR(amplitudes.row(1)[7], std::hypot(300, 8), 1e-3);
    }

    void anEsp32LogMayHoldAnythingBetweenItsPackets()
    {
        const Scratch scratch;
        const ImportAccount account =
            scratch.import("a.txt", "I (33) boot: hello\n" + esp32Line(100) + esp32Line(110).left(150) +
                                        "\nwifi: again\n" + esp32Line(10'100));
        VERIFY_CONTAINS(account.notes.join(u' '), "being line 3");
        const Samples complex = Stored(scratch.study()).complex();
        QCOMPARE(complex.times, (std::vector<Micros>{0, 10'000}));
        QCOMPARE(complex.row(0)[0], 50);
        QCOMPARE(complex.row(0)[1], 38);
    }
};
KS_TEST(CapturesTest)

} // namespace
} // namespace ks::test

#include "captures_test.moc"
