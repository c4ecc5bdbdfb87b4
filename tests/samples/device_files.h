// Small files in the layouts that devices write, with values that a test can predict.
#pragma once

#include "core/base/text.h"

#include <QDataStream>
#include <map>
#include <vector>

namespace ks::test {

/// Contents by file name.
using FileSet = std::map<QString, QByteArray>;

template <class... Numbers>
QByteArray littleBytes(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    (out << ... << numbers);
    return bytes;
}

/// An AX6 at 100 Hz from noon on 2 March 2026, forty samples a sector. Sample n has x = n / 4096 g, z = 1 g, and turns
/// about x at 125 deg/s.
QByteArray cwaFile(int sectors);

/// The files inside a .gt3x at 30 Hz in UTC-5: seconds 0 and 1, sleep, then second 10. y is 0.5 g.
FileSet gt3xFiles();

/// Two pages at 50 Hz in UTC+1, with x at 1 g and z at -1 g.
QByteArray geneActivFile();

/// In all of these, a packet's subcarrier k, counted from 0, is `level` + ki.
/// @{
/// One stream; a chain's level is 10 times its number from 1.
QByteArray intelRecord(quint32 clock, int chains, quint8 antennas);
/// 56 tones at two antennas, of levels 100 and 200.
QByteArray atherosRecord(quint64 clock, bool bigEndian);
/// A 43455c0 at 20 MHz, of level 500; k counts the 64 bins. A packet each 10 ms from each sender in turn.
QByteArray nexmonFile(int packets, int senders);
/// 802.11n at 20 MHz, of level 300; k counts the pilots too.
QByteArray feitRecord(quint32 clock);
/// ESP32-CSI-Tool's dialect, of level 50; k counts the 64 bins.
QByteArray esp32Line(quint32 clock);
/// @}

/// Doubles in C's order. `shape` is as in Python: "(3, 4)".
QByteArray npyFile(const QByteArray &shape, const std::vector<double> &values);

/// One of every format of recordings that has a parser here.
std::vector<FileSet> samplesOfEachFormat();
/// Those, and one of every format of labels.
std::vector<FileSet> samplesToFuzz();

} // namespace ks::test
