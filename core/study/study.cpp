#include "core/study/study.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/output.h"

#include <QDateTime>
#include <QScopeGuard>
#include <QSettings>
#include <QStorageInfo>
#include <QUrl>
#include <sqlite3.h>

namespace ks {
namespace {

constexpr int studyApplicationId = 0x4b535459; // "KSTY"

QString databasePath(const QString &folder)
{
    return QDir(folder).filePath("study.db");
}

/// The write-ahead log needs memory shared between all users of the file, which network file systems lack.
bool isOnNetworkShare(const QString &folder)
{
    static const QByteArrayList networkTypes{"nfs",  "cifs", "smb",    "afp",    "afs",    "9p",
                                             "ceph", "gpfs", "lustre", "beegfs", "webdav", "fuse."};
    const QByteArray type = QStorageInfo(folder).fileSystemType().toLower();
    return folder.startsWith("//") ||
           std::ranges::any_of(networkTypes, [&](const QByteArray &prefix) { return type.startsWith(prefix); });
}

/// In memory a study of any format can be migrated and read, and nothing is written beside its file.
std::unique_ptr<Database> copyInMemory(const QString &path)
{
    // Without a log to read, SQLite would still want to create one.
    const Database file(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) +
                            (QFileInfo::exists(path + "-wal") ? QString() : QString("?immutable=1")),
                        Database::Access::ReadOnly);
    auto copy = std::make_unique<Database>(":memory:", Database::Access::Create);
    copy->script("PRAGMA page_size = " + std::to_string(file.value<int>("PRAGMA page_size")));
    sqlite3_backup *backup = sqlite3_backup_init(copy->handle(), "main", file.handle(), "main");
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    if (status != SQLITE_DONE)
        throw SQLite::Exception(sqlite3_errstr(status), status);
    return copy;
}

} // namespace

QString annotatorName()
{
    return QSettings().value("annotator", qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"))).toString();
}

bool Study::exists(const QString &folder)
{
    return QFileInfo::exists(databasePath(folder));
}

Study Study::open(const QString &folder, Migrations migrations)
{
    if (!exists(folder))
        throw Error(Tr::tr("%1 is not a study: there is no study.db in it."), folder);
    return {folder, Database::Access::ReadWrite, migrations};
}

Study Study::create(const QString &folder, Migrations migrations)
{
    if (QFileInfo(folder).isDir() && !QDir(folder).isEmpty())
        throw Error(Tr::tr("%1 already holds other files. A new study needs a new or empty folder."), folder);
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("Cannot create the folder %1."), folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {folder, Database::Access::Create, migrations};
}

Study::Study(const QString &folder, Database::Access access, Migrations migrations)
    : m_folder(QDir(folder).absolutePath())
{
    try {
        const QString path = databasePath(m_folder.path());
        m_readOnly = access != Database::Access::Create &&
                     !(QFileInfo(path).isWritable() && QFileInfo(m_folder.path()).isWritable());
        m_database = m_readOnly ? copyInMemory(path) : std::make_unique<Database>(path, access);
        const bool blank = db().value<int>("SELECT count(*) FROM sqlite_schema") == 0;
        if (!blank && db().value<int>("PRAGMA application_id") != studyApplicationId)
            throw Error(Tr::tr("%1 is not a study: its study.db belongs to another program."), folder);
        if (blank && !signalsFolder().isEmpty() && signalsFolder().exists())
            throw DamagedStudy(Tr::tr("The study.db of %1 is empty."), folder);
        if (format() > std::ssize(migrations))
            throw Error(Tr::tr("%1 was saved by a newer Kinescribe (study format %2; this version reads up to %3). "
                               "Update Kinescribe to open it. The study was not changed."),
                        folder, format(), migrations.size());

        db().script(isOnNetworkShare(m_folder.path()) ? "PRAGMA journal_mode = DELETE" : "PRAGMA journal_mode = WAL");
        db().script("PRAGMA synchronous = FULL");
        for (const QDir &part : {signalsFolder(), modelsFolder(), backupsFolder()})
            part.mkpath(".");
        migrate(migrations);
        db().script(m_readOnly ? "PRAGMA query_only = ON" : "PRAGMA foreign_keys = ON");
    } catch (const SQLite::Exception &failure) {
        if (failure.getErrorCode() == SQLITE_CORRUPT || failure.getErrorCode() == SQLITE_NOTADB)
            throw DamagedStudy(Tr::tr("Cannot open the study %1: %2"), folder, messageOf(failure));
        // SQLite calls it an I/O error when it finds no room for its log's index.
        throw Error(Tr::tr("Cannot open the study %1: %2"), folder,
                    failure.getExtendedErrorCode() == SQLITE_IOERR_SHMSIZE ? Tr::tr("The disk is full.")
                                                                           : messageOf(failure));
    }
}

void Study::migrate(Migrations migrations)
{
    if (format() == std::ssize(migrations))
        return;
    if (format() > 0 && !m_readOnly)
        copyDatabase(fill("format-%1.db", format()));
    // Foreign keys are still off, so that a step can rebuild a table.
    db().transaction([&] {
        for (const char *step : migrations.subspan(format()))
            db().script(step);
        if (db().value<int>("SELECT count(*) FROM pragma_foreign_key_check") > 0)
            throw Error(Tr::tr("Updating the study's format would break links between its rows. It was not changed."));
        db().script(fill("PRAGMA application_id = %1; PRAGMA user_version = %2", studyApplicationId, migrations.size())
                        .toStdString());
    });
}

void Study::audit(const QString &action, const std::optional<QByteArray> &changeset)
{
    db().run("INSERT INTO audit (author, action, changeset) VALUES (?, ?, ?)", annotatorName(), action, changeset);
}

void Study::backUp()
{
    copyDatabase(fill("study-%1.db", QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz")));
    QDir backups = backupsFolder();
    for (const QString &old :
         backups.entryList({"study-*.db"}, QDir::Files, QDir::Name | QDir::Reversed).mid(backupsKept))
        backups.remove(old);
}

QString Study::soundBackup(const QString &folder)
{
    for (const QFileInfo &file :
         QDir(folder + "/backups").entryInfoList({"study-*.db", "format-*.db"}, QDir::Files, QDir::Time)) {
        try {
            const Database backup(file.absoluteFilePath(), Database::Access::ReadOnly);
            if (backup.value<int>("PRAGMA application_id") == studyApplicationId &&
                backup.value<QString>("PRAGMA quick_check") == "ok")
                return file.absoluteFilePath();
        } catch (const SQLite::Exception &) {
            continue;
        }
    }
    return {};
}

void Study::restore(const QString &folder, const QString &backup)
{
    const QString path = databasePath(folder);
    const QString aside =
        fill("%1/backups/damaged-%2.db", folder, QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz"));
    // Both files are whole on the disk before the old one's log is touched.
    OutputFile restored(path);
    restored.write(readFile(backup));
    copyFile(path, aside);
    // The old log would be played into the backup.
    for (const QString &suffix : QStringList{"-wal", "-shm", "-journal"}) {
        if (QFile::exists(path + suffix) && !QFile::rename(path + suffix, aside + suffix))
            throw Error(Tr::tr("Cannot write to the study %1."), folder);
    }
    restored.commit();
    open(folder).audit(fill(Tr::tr("Restore the backup %1"), QFileInfo(backup).fileName()));
}

void Study::requireWritable() const
{
    if (m_readOnly)
        throw Error(
            Tr::tr("The study is read-only. Copy its folder to a place where you may write, and open the copy."));
}

void Study::copyDatabase(const QString &backupName)
{
    const QString path = backupsFolder().filePath(backupName);
    const QString partial = path + ".partial";
    QFile::remove(partial);
    const auto tidy = qScopeGuard([&] { QFile::remove(partial); });
    db().run("VACUUM INTO ?", partial);
    std::filesystem::rename(QFileInfo(partial).filesystemFilePath(), QFileInfo(path).filesystemFilePath());
}

Database Study::openCache() const
{
    Database cache(m_readOnly ? QString(":memory:") : m_folder.filePath("cache.db"), Database::Access::Create);
    cache.script(
        "PRAGMA synchronous = NORMAL; CREATE TABLE IF NOT EXISTS embeddings (key BLOB PRIMARY KEY, value BLOB);"
        "CREATE TABLE IF NOT EXISTS replies (key BLOB PRIMARY KEY, value TEXT);"
        "CREATE TABLE IF NOT EXISTS accelerometry (key TEXT PRIMARY KEY, value BLOB)");
    return cache;
}

} // namespace ks
