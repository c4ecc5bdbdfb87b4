#pragma once

#include "core/formats/reader.h"

namespace ks {

/// The most files that one import may hold.
constexpr std::size_t mostInputFiles = 200'000;

/// Finds the files of one import. Archives are unpacked below a scratch folder: zip, tar, 7z and rar, or one compressed
/// file. Refuses paths that lead out of an archive, and expansion beyond 256 MiB plus 200 times the archives' size.
class FileFinder
{
public:
    explicit FileFinder(const QDir &scratch) : m_scratch(scratch) {}

    /// A file, an archive or a folder. Archives in those are unpacked too, two deep.
    void add(const QString &path, const Progress &progress);
    std::vector<InputFile> &files() { return m_files; }

private:
    void addFile(const InputFile &file, int depth, const Progress &progress);

    QDir m_scratch;
    std::vector<InputFile> m_files;
    qint64 m_bytesLeft = qint64(256) << 20;
    std::size_t m_unpacked = 0;
};

/// The files of a zip archive in memory, by name. Refuses more than `largest` bytes in all.
std::map<QString, QByteArray> readZip(const InputFile &file, qint64 largest);

} // namespace ks
