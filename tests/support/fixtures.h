#pragma once

#include "core/formats/importer.h"
#include "core/jobs/job_queue.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "core/study/signal_reader.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace ks::test {

/// Milliseconds to wait for a job on a slow, busy machine.
constexpr int patience = 900'000;

/// A temporary folder with room for a study and for input files.
class Scratch
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString study() const { return path("study"); }
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &content) const;
    /// Writes a file and imports it into the study.
    ImportAccount import(const QString &name, const QByteArray &content, const ImportOptions &options = {}) const;

private:
    QTemporaryDir m_folder;
};

/// A plain signal CSV at 50 Hz. acc_x rises by 1 g in 100 s, acc_z is 1 g, and the rest is 0.
QByteArray rampCsv(Micros duration, Interval gap = {});

/// Simulated household sessions of the people P1, P2, ..., named s1, s2, ..., from the waist or a Wi-Fi link.
void addSessions(const QString &study, int people, Micros duration, StreamKind kind = StreamKind::Imu);

/// A recording of a study, read back.
struct Stored
{
    Recording recording;
    std::unique_ptr<SignalReader> reader;
    QStringList labels; ///< "0-2.5 walking", in seconds.

    /// The study's first, if none is named.
    explicit Stored(const QString &study, const QString &name = {});
    Samples samples(int stream = 0) const { return reader->read(stream, recording.extent()); }
    Samples complex(int stream = 0) const { return reader->readComplex(stream, recording.extent()); }
    QStringList placements() const;
    /// ISO 8601 with milliseconds, in its own zone.
    QString start() const { return recording.clock.wallTime(0).toString(Qt::ISODateWithMs); }
};

/// Every row of every table that edits change, to compare two states of a study.
QString dump(const Study &study);

/// The message of the Error that `work` throws, or "no error".
QString refusalOf(const std::function<void()> &work);

/// Runs a job in a worker process, and returns it once it is over.
Job runInWorker(const JobDescription &job);

QString sourcePath(const QString &relative);
/// An archive of public recordings in KINESCRIBE_TEST_DATA, or nothing where that folder is absent.
QString realData(const QString &name);

} // namespace ks::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = QString() + (text);                                                                      \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QCOMPARE_LE(std::abs(double(actual) - double(expected)), double(tolerance))
