#include "core/base/output.h"

#include "core/base/error.h"

namespace ks {

OutputFile::OutputFile(const QString &path) : m_file(path)
{
    // QSaveFile::commit() overlooks a buffer that it fails to flush, and would put a cut file in the old one's place.
    require(m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
}

void OutputFile::write(QByteArrayView piece)
{
    // After a short write, only the next one gives the cause.
    while (!piece.empty()) {
        const qint64 written = m_file.write(piece.data(), piece.size());
        require(written > 0);
        piece = piece.sliced(written);
    }
}

void OutputFile::commit()
{
    require(m_file.commit());
}

void OutputFile::require(bool worked) const
{
    if (!worked)
        throw Error(Tr::tr("Cannot write %1: %2"), m_file.fileName(), m_file.errorString());
}

OutputFolder::OutputFolder(const QString &path) : m_folder(path), m_existed(m_folder.exists()), m_before(entries()) {}

OutputFolder::~OutputFolder()
{
    if (m_kept)
        return;
    for (const QString &entry : entries()) {
        if (!m_before.contains(entry) && !m_folder.remove(entry))
            QDir(m_folder.filePath(entry)).removeRecursively();
    }
    if (!m_existed)
        QDir().rmdir(m_folder.path());
}

QStringList OutputFolder::entries() const
{
    return QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

void copyFile(const QString &from, const QString &to)
{
    // QFile::copy() overlooks a failed flush too.
    QFile source(from);
    source.open(QIODevice::ReadOnly);
    OutputFile copy(to);
    while (!source.atEnd() && source.error() == QFile::NoError)
        copy.write(source.read(1 << 20));
    if (source.error() != QFile::NoError)
        throw Error(Tr::tr("Cannot read %1: %2"), from, source.errorString());
    copy.commit();
}

} // namespace ks
