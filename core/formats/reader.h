#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/study/intake.h"

#include <QDir>
#include <QFileInfo>

namespace ks {

struct InputFile
{
    QString path;
    QString shownAs;     ///< How messages name it: its path, or its place in an archive.
    bool chosen = false; ///< Named by the user, as opposed to found in a folder.

    QString fileName() const { return QFileInfo(path).fileName(); }
    QString baseName() const { return QFileInfo(path).completeBaseName(); }
    /// That of the folder or archive that holds it, without the archive's suffix.
    QString folderName() const;
    InputFile sibling(const QString &name) const
    {
        return {QFileInfo(path).dir().filePath(name), shownAs.chopped(fileName().size()) + name};
    }
    bool exists() const { return QFileInfo::exists(path); }
    /// Its first bytes, by which a reader knows it.
    QByteArray head(qint64 size = 4096) const;
};

/// What a table's columns mean, where the table does not say or says it wrongly. Whatever is empty is worked out.
struct TableProfile
{
    /// By heading, or "*" for all others: time, label, csi, ignore, or a channel such as acc_x or gyro_z@wrist.
    std::map<QString, QString> columns;
    QString timeUnit;
    QString accelerationUnit;
    QString rotationUnit;

    bool operator==(const TableProfile &) const = default;
};

/// What a file may not say about itself. Empty and 0 mean not given.
struct ImportOptions
{
    QString person;
    QString zone;
    QString placement;
    double rate = 0;
    QString labelsFor; ///< The files are labels of the recording with this name.
    TableProfile profile;
    QString chip; ///< Of a Nexmon capture.
};

/// One format of recordings.
class Reader
{
public:
    Reader() = default;
    virtual ~Reader() = default;
    Q_DISABLE_COPY_MOVE(Reader)

    virtual QString name() const = 0;
    /// Data sets name their own people, placements and rates.
    virtual bool takesOptions() const { return false; }
    virtual bool recognises(const InputFile &file) const = 0;
    /// Of a format whose columns the user maps: a file as such a table, which may be written below `scratch`.
    virtual std::optional<InputFile> asTable(const InputFile & /*file*/, const QDir & /*scratch*/,
                                             ImportOptions & /*options*/) const
    {
        return {};
    }

    /// Gets all the files that it recognised. Throws Error with file, line and cause.
    virtual void read(const std::vector<InputFile> &files, const ImportOptions &options, Intake &intake,
                      const Progress &progress) const = 0;
};

/// A format of the user's own files, read one by one.
class FileReader : public Reader
{
public:
    bool takesOptions() const override { return true; }
    void read(const std::vector<InputFile> &files, const ImportOptions &options, Intake &intake,
              const Progress &progress) const override;

protected:
    virtual void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                          const Progress &progress) const = 0;
};

/// Sets a recording's clock from the instant of its start. The wearer's zone is the given one, or else the device's.
void setClock(Recording &recording, Micros startUtc, const QString &deviceZone, const ImportOptions &options);
/// The same from what the device's clock showed. If neither the file nor the user names a zone, the recording keeps
/// that local time and has none.
void setLocalClock(Recording &recording, Micros localStart, const QString &deviceZone, const ImportOptions &options);
/// A date and time as microseconds, as if in UTC. Nothing if either is invalid.
std::optional<Micros> localMicros(QDate date, QTime time);
/// Runs `work`, and puts the file's name before the message of its Error.
void naming(const InputFile &file, const std::function<void()> &work);

/// In the order in which they are asked, the most particular first.
std::vector<std::unique_ptr<Reader>> allReaders();

} // namespace ks
