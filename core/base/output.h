#pragma once

#include <QDir>
#include <QSaveFile>

namespace ks {

/// Replaces a file whole or not at all. Each call throws Error if the disk refuses.
class OutputFile
{
public:
    explicit OutputFile(const QString &path);

    void write(QByteArrayView piece);
    /// For a library that writes by itself.
    int handle() const { return m_file.handle(); }
    qint64 size() const { return m_file.pos(); }
    void commit();

private:
    void require(bool worked) const;

    QSaveFile m_file;
};

/// A folder that is about to be filled. Unless it is kept, what was added goes again, and what was there before stays.
class OutputFolder
{
public:
    explicit OutputFolder(const QString &path);
    ~OutputFolder();
    Q_DISABLE_COPY_MOVE(OutputFolder)

    void keep() { m_kept = true; }

private:
    QStringList entries() const;

    QDir m_folder;
    bool m_existed;
    QStringList m_before;
    bool m_kept = false;
};

/// Whole or not at all.
void copyFile(const QString &from, const QString &to);

} // namespace ks
