#include "tests/samples/device_files.h"

#include <QtEndian>
#include <numeric>

namespace ks::test {
namespace {

/// Numbers of any width, the lowest bit first.
class BitWriter
{
public:
    void add(int value, int bits)
    {
        for (int bit = 0; bit < bits; ++bit, ++m_count) {
            if (m_count % 8 == 0)
                bytes += '\0';
            bytes.back() = char(bytes.back() | (value >> bit & 1) << m_count % 8);
        }
    }

    QByteArray bytes;

private:
    int m_count = 0;
};

QByteArray zeros(int count)
{
    return {count, '\0'};
}

QByteArray gt3xRecord(quint8 type, quint32 time, const QByteArray &payload)
{
    const QByteArray record = littleBytes(quint8(0x1e), type, 1'772'452'800 + time, quint16(payload.size())) + payload;
    return record + char(~std::reduce(record.begin(), record.end(), 0, std::bit_xor()));
}

QByteArray rowsUnder(const QByteArray &header, const char *row, qint64 first, qint64 step)
{
    QByteArray text = header + '\n';
    for (int index = 0; index < 60; ++index)
        text += QString::fromUtf8(row).arg(first + index * step).toUtf8() + '\n';
    return text;
}

} // namespace

QByteArray cwaFile(int sectors)
{
    QByteArray file = QByteArray("MD\xFC\x03").leftJustified(1024, '\0');
    for (int index = 0; index < sectors; ++index) {
        // The sector ties the first whole second that is not before it.
        const int seconds = (index * 40 + 99) / 100;
        const quint32 stamp = 26U << 26 | 3 << 22 | 2 << 17 | 12 << 12 | seconds / 60 << 6 | seconds % 60;
        QByteArray sector =
            "AX" + littleBytes(quint16(508), quint16(0), quint32(0), quint32(index), stamp, quint16(4 << 13 | 2 << 10),
                               quint32(0), quint8(0x4a), quint8(0x62), qint16(100 * seconds - 40 * index), quint16(40));
        for (int sample = 0; sample < 40; ++sample)
            sector += littleBytes(qint16(2048), qint32(0), qint16(40 * index + sample), qint16(0), qint16(4096));
        quint16 sum = 0;
        for (qsizetype offset = 0; offset < sector.size(); offset += 2)
            sum -= qFromLittleEndian<quint16>(&sector[offset]);
        file += sector + littleBytes(sum);
    }
    return file;
}

FileSet gt3xFiles()
{
    const QByteArray samples = littleBytes(qint16(0), qint16(128), qint16(-256)).repeated(30);
    return {{"wrist/info.txt",
             "Serial Number: TAS1\r\nSample Rate: 30\r\nTimeZone: -05:00:00\r\nAcceleration Scale: 256.0\r\n"},
            {"wrist/log.bin", gt3xRecord(26, 0, samples) + gt3xRecord(26, 1, samples) + gt3xRecord(3, 2, "\x08") +
                                  gt3xRecord(26, 10, samples)}};
}

QByteArray geneActivFile()
{
    QByteArray text = "Device Identity\r\nMeasurement Frequency:50 Hz\r\nTime Zone:GMT +01:00\r\n";
    for (const char axis : {'x', 'y', 'z'})
        text += axis + QByteArray(" gain:25600\r\n") + axis + " offset:0\r\n";
    for (const char *seconds : {"00", "06"})
        text += QByteArray("Recorded Data\r\nPage Time:2026-03-02 12:00:") + seconds + ":000\r\n" +
                QByteArray("100000F00000").repeated(300) + "\r\n";
    return text;
}

QByteArray intelRecord(quint32 clock, int chains, quint8 antennas)
{
    BitWriter matrix;
    for (int subcarrier = 0; subcarrier < 30; ++subcarrier) {
        matrix.add(0, 3);
        for (int chain = 1; chain <= chains; ++chain)
            matrix.add(10 * chain | subcarrier << 8, 16);
    }
    const QByteArray body =
        littleBytes(quint8(0xbb), clock, quint32(0), quint8(chains), quint8(1), quint8(40), quint16(0), qint8(-90),
                    quint8(30), antennas, quint16(matrix.bytes.size()), quint16(0x101)) +
        matrix.bytes;
    return littleBytes(qbswap(quint16(body.size()))) + body;
}

QByteArray atherosRecord(quint64 clock, bool bigEndian)
{
    BitWriter matrix;
    for (int tone = 0; tone < 56; ++tone) {
        for (const int level : {100, 200})
            matrix.add(tone | level << 10, 20);
    }
    const auto ordered = [bigEndian](auto number) { return bigEndian ? qbswap(number) : number; };
    const auto length = quint16(matrix.bytes.size());
    return littleBytes(ordered(quint16(25 + length)), ordered(clock), ordered(length), ordered(quint16(2437)),
                       quint32(0), quint8(56), quint8(2), quint8(1), quint32(0), quint16(0)) +
           matrix.bytes;
}

QByteArray nexmonFile(int packets, int senders)
{
    QByteArray file = littleBytes(0xa1b2c3d4U, quint16(2), quint16(4), quint64(0), 65535U, 1U);
    for (int packet = 0; packet < packets; ++packet) {
        QByteArray payload = littleBytes(quint16(0x1111), quint16(0), quint32(0), quint8(0),
                                         quint8(1 + packet % senders), quint32(0), quint16(0x1006), quint16(0x65));
        for (qint16 bin = 0; bin < 64; ++bin)
            payload += littleBytes(qint16(500), bin);
        const QByteArray frame = zeros(14) + '\x45' + zeros(8) + '\x11' + zeros(14) +
                                 littleBytes(qbswap(quint16(8 + payload.size())), quint16(0)) + payload;
        file += littleBytes(1'772'452'800 + packet / 100, packet % 100 * 10'000, quint32(frame.size()),
                            quint32(frame.size())) +
                frame;
    }
    return file;
}

QByteArray feitRecord(quint32 clock)
{
    QByteArray record = littleBytes(4 * 56) + zeros(42) + littleBytes(quint8(1), quint8(1), 0, 56) + zeros(32) +
                        littleBytes(clock, 2 << 8) + zeros(176);
    for (qint16 subcarrier = 0; subcarrier < 56; ++subcarrier)
        record += littleBytes(qint16(300), subcarrier);
    return record;
}

QByteArray esp32Line(quint32 clock)
{
    QByteArray line = "CSI_DATA,AP,3C:71:BF:6D:2A:78,-73,11,1,0,0,1,1,0,0,0,0,-93,0,1,0," + QByteArray::number(clock) +
                      ",0,101,0,0,80.36,128,[";
    for (int bin = 0; bin < 64; ++bin)
        line += QByteArray::number(bin) + " 50 ";
    return line + "]\n";
}

QByteArray npyFile(const QByteArray &shape, const std::vector<double> &values)
{
    const QByteArray header = "{'descr': '<f8', 'fortran_order': False, 'shape': " + shape + ", }\n";
    QByteArray file = "\x93NUMPY" + littleBytes(quint16(1), quint16(header.size())) + header;
    for (const double value : values)
        file += littleBytes(value);
    return file;
}

std::vector<FileSet> samplesOfEachFormat()
{
    std::vector<double> rows;
    for (int row = 0; row < 60; ++row)
        rows.insert(rows.end(), {row / 50.0, 0, 0, 1});
    const qint64 epoch = 1'772'452'800'000;
    return {{{"a.cwa", cwaFile(4)}},
            gt3xFiles(),
            {{"old/info.txt", "Serial Number: NEO1\nSample Rate: 30\nStart Date: 639080496000000000\n"},
             {"old/activity.bin", QByteArray(270, '\x12')}},
            {{"a.bin", geneActivFile()}},
            {{"a.csv", rowsUnder("--- Data File Created By ActiGraph date format M/d/yyyy at 30 Hz ---\nStart Time "
                                 "12:00:00\nStart Date 3/2/2026\nAccelerometer X,Accelerometer Y,Accelerometer Z",
                                 "0.%1,0,1", 10, 1)}},
            {{"a.dat", intelRecord(0, 3, 0b100100) + intelRecord(10'000, 2, 0b0100)}},
            {{"a.dat", atherosRecord(0, false) + atherosRecord(10'000, false)}},
            {{"a.pcap", nexmonFile(3, 2)}},
            {{"a.csi", feitRecord(0) + feitRecord(10'000)}},
            {{"a.csv", esp32Line(0) + esp32Line(10'000)}},
            {{"a.npy", npyFile("(60, 4)", rows)}},
            {{"a.csv", rowsUnder("Title\ntime;\"acc_x (g)\";acc_y (g);acc_z (g);label",
                                 "2026-03-02T12:00:00.%1Z;0,5;0;1;walk", 100, 10)}},
            {{"a.csv", rowsUnder("t\tcsi_1\tcsi_2", "%1\t1e1\t2", epoch, 20)}},
            {{"log/Metadata.csv", "platform,recording epoch time,recording timezone\nandroid,1,Europe/Berlin\n"},
             {"log/TotalAcceleration.csv", rowsUnder("time,seconds_elapsed,z,y,x", "%1000000,0,9.8,2,1", epoch, 10)}},
            {{"p/meta/time.csv", "event,experiment time,system time,system time text\nSTART,0,1.7724528E9,2026-03-02 "
                                 "13:00:00.000 UTC+01:00\n"},
             {"p/Accelerometer.csv",
              rowsUnder("Time (s),Acceleration x (m/s^2),Acceleration y (m/s^2),Acceleration z (m/s^2)",
                        "%1E-2,0,0,9.8", 0, 1)}},
            {{"m_Accelerometer_50.000Hz_1.csv",
              rowsUnder("epoch (ms),time (01:00),elapsed (s),x-axis (g),y-axis (g),z-axis (g)", "%1,x,0,0,0,1", epoch,
                        20)}},
            {{"Hip_20260302_120000_000.csv",
              rowsUnder("StartTime: 2026-03-02_12:00:00_000 GMT+01:00\nPacketCounter,SampleTimeFine,Acc_X,Acc_Y,Acc_Z",
                        "0,%1,0,0,9.8", 4'000'000'000, 16'667)}},
            {{"a.csv",
              rowsUnder(
                  "S_Timestamp_Unix_CAL,S_Accel_LN_X_CAL,S_Accel_LN_Y_CAL,S_Accel_LN_Z_CAL\nms,m/(s^2),m/(s^2),m/(s^2)",
                  "%1,0,0,9.8", epoch, 20)}}};
}

std::vector<FileSet> samplesToFuzz()
{
    std::vector<FileSet> samples = samplesOfEachFormat();
    samples.insert(
        samples.end(),
        {{{"a.csv", "recording,start,end,activity\na,1,2,sit\nb,0:02,0:03,walk\n"}},
         {{"a.txt", "1.5\t2\tsit\n\\\t1\t2\n3\t3\tclap\n"}},
         {{"a.tsv", "onset\tduration\ttrial_type\n1\t2\tsit\n4\tn/a\tclap\n"}},
         {{"a.json", R"({"database": {"a": {"annotations": [{"segment": [1, 2], "label": "sit"}]}}})"}},
         {{"a.json",
           R"([{"data": {"csv": "a.csv"}, "annotations": [{"result": [{"value": {"start": 1, "end": "2", "timeserieslabels": ["sit"]}}]}]}])"}},
         {{"a.eaf",
           R"(<ANNOTATION_DOCUMENT><TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="0"/><TIME_SLOT TIME_SLOT_ID="c" TIME_VALUE="90"/>)"
           R"(<TIER TIER_ID="t"><ALIGNABLE_ANNOTATION ANNOTATION_ID="1" TIME_SLOT_REF1="a" TIME_SLOT_REF2="b"/>)"
           R"(<ALIGNABLE_ANNOTATION ANNOTATION_ID="2" TIME_SLOT_REF1="b" TIME_SLOT_REF2="c"/><REF_ANNOTATION ANNOTATION_REF="2">)"
           R"(<ANNOTATION_VALUE>sit</ANNOTATION_VALUE></REF_ANNOTATION></TIER></ANNOTATION_DOCUMENT>)"}}});
    return samples;
}

} // namespace ks::test
