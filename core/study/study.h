#pragma once

#include "core/base/error.h"
#include "core/study/database.h"
#include "core/study/schema.h"

#include <QDir>

#include <memory>

namespace ks {

/// Who works here: the name that they gave in the window, or else their login.
QString annotatorName();

/// A study.db that SQLite cannot read.
class DamagedStudy : public Error
{
public:
    using Error::Error;
};

/// An open study folder. Each thread and process opens its own.
class Study
{
public:
    static bool exists(const QString &folder);

    /// Migrates an older format, after a backup. Throws Error for a newer format or a folder that is no study.
    static Study open(const QString &folder, Migrations migrations = studyMigrations());
    /// In a new or empty folder.
    static Study create(const QString &folder, Migrations migrations = studyMigrations());

    /// Its folder or database cannot be written, so every edit is refused.
    bool isReadOnly() const { return m_readOnly; }
    void requireWritable() const;
    QString folder() const { return m_folder.path(); }
    QString name() const { return m_folder.dirName(); }
    QDir signalsFolder() const { return m_folder.filePath("signals"); }
    QDir modelsFolder() const { return m_folder.filePath("models"); }
    QDir backupsFolder() const { return m_folder.filePath("backups"); }

    Database &db() { return *m_database; }
    const Database &db() const { return *m_database; }

    /// cache.db: the tables `embeddings`, `replies` and `accelerometry`, of key and value. It can be deleted at any
    /// time. That of a read-only study lives in memory.
    Database openCache() const;

    /// Changes whenever another connection commits.
    std::int64_t outsideVersion() const { return db().value<std::int64_t>("PRAGMA data_version"); }

    /// Notes in the audit trail who did what. Call it inside the change's transaction.
    void audit(const QString &action, const std::optional<QByteArray> &changeset = {});

    /// Copies study.db into backups/ and drops all but the newest copies.
    void backUp();
    static constexpr int backupsKept = 5;
    /// The newest backup that passes SQLite's check, or nothing.
    static QString soundBackup(const QString &folder);
    /// Puts a backup in the place of study.db, which moves to backups/ as damaged-*.db. Nobody may have the study open.
    static void restore(const QString &folder, const QString &backup);

private:
    Study(const QString &folder, Database::Access access, Migrations migrations);

    int format() const { return db().value<int>("PRAGMA user_version"); }
    void migrate(Migrations migrations);
    void copyDatabase(const QString &backupName);

    QDir m_folder;
    bool m_readOnly = false;
    std::unique_ptr<Database> m_database;
};

} // namespace ks
