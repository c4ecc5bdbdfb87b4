#include "core/formats/archives.h"

#include <QBuffer>
#include <QDirIterator>
#include <QRegularExpression>
#include <archive.h>
#include <archive_entry.h>

namespace ks {
namespace {

class ArchiveReader
{
public:
    ArchiveReader(InputFile file, Progress progress) : m_file(std::move(file)), m_progress(std::move(progress))
    {
        for (const auto enable :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_zstd, archive_read_support_format_tar, archive_read_support_format_zip,
              archive_read_support_format_7zip, archive_read_support_format_rar, archive_read_support_format_rar5,
              archive_read_support_format_raw, archive_read_support_format_empty})
            enable(m_archive.get());
        require(archive_read_open_filename(m_archive.get(), QFile::encodeName(m_file.path).constData(), chunkSize));
    }

    /// The name of the next plain file.
    std::optional<QString> next()
    {
        archive_entry *entry = nullptr;
        while (require(archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF) {
            if (isSingle())
                return m_file.baseName();
            if (archive_entry_filetype(entry) != AE_IFREG)
                continue;
            QString name = QDir::cleanPath(QFile::decodeName(archive_entry_pathname(entry)).replace(u'\\', u'/'));
            if (name.isEmpty() || QDir::isAbsolutePath(name) || name.split(u'/').contains(".."))
                throw Error(Tr::tr("%1 holds the path \"%2\", which leads out of the archive."), m_file.shownAs, name);
            return name;
        }
        return {};
    }

    bool isSingle() const { return archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW; }
    /// After next(): it is neither an archive nor compressed.
    bool isPlain() const
    {
        return (isSingle() || archive_format(m_archive.get()) == ARCHIVE_FORMAT_EMPTY) &&
               archive_filter_code(m_archive.get(), 0) == ARCHIVE_FILTER_NONE;
    }

    void copyTo(QIODevice &out, qint64 &bytesLeft)
    {
        const auto packedSize = double(std::max<qint64>(QFileInfo(m_file.path).size(), 1));
        for (bool written = out.open(QIODevice::WriteOnly | QIODevice::Unbuffered); written;) {
            const la_ssize_t size = archive_read_data(m_archive.get(), m_chunk.data(), m_chunk.size());
            if (size == 0)
                return;
            require(size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
            bytesLeft -= size;
            if (bytesLeft < 0)
                throw Error(Tr::tr("%1 expands beyond the limit for its size. Unpack it yourself if you trust it."),
                            m_file.shownAs);
            m_progress.report(double(archive_filter_bytes(m_archive.get(), -1)) / packedSize);
            written = out.write(m_chunk.data(), size) == size;
        }
        throw Error(Tr::tr("Cannot unpack %1: %2"), m_file.shownAs, out.errorString());
    }

private:
    static constexpr std::size_t chunkSize = std::size_t(256) << 10;

    la_ssize_t require(la_ssize_t status) const
    {
        if (status < 0 && status != ARCHIVE_WARN)
            throw Error(Tr::tr("Cannot read %1: %2"), m_file.shownAs,
                        QString::fromUtf8(archive_error_string(m_archive.get())));
        return status;
    }

    InputFile m_file;
    Progress m_progress;
    std::vector<char> m_chunk = std::vector<char>(chunkSize);
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
};

/// A chosen file is judged by its content, and the thousands in a folder by their names. NumPy's zip files stay whole.
bool mayBeArchive(const InputFile &file)
{
    static const QRegularExpression suffix(R"(\.(zip|gt3x|agdc|7z|rar|tar|tgz|gz|bz2|xz|zst)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return file.chosen ? !file.path.endsWith(".npz", Qt::CaseInsensitive) : file.path.contains(suffix);
}

} // namespace

void FileFinder::add(const QString &path, const Progress &progress)
{
    const QFileInfo info(path);
    progress.report(0, fill(Tr::tr("Opening %1"), info.fileName()));
    if (info.isFile())
        addFile({path, path, true}, 0, progress);
    else if (!info.isDir())
        throw Error(Tr::tr("There is no file or folder %1."), path);
    for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories); info.isDir() && walk.hasNext();) {
        const QString found = walk.next();
        progress.report(0);
        addFile({found, found}, 0, progress.part(0, 0));
    }
}

void FileFinder::addFile(const InputFile &file, int depth, const Progress &progress)
{
    constexpr int deepest = 3;
    if (m_files.size() + m_unpacked >= mostInputFiles)
        throw Error(Tr::tr("An import can hold at most %1 files, and %2 is one more."), mostInputFiles, file.shownAs);
    // macOS adds a shadow of each file to its archives.
    if (!file.chosen && file.fileName().startsWith("._"))
        return;
    std::optional<ArchiveReader> archive;
    std::optional<QString> name;
    if (depth < deepest && mayBeArchive(file))
        name = archive.emplace(file, progress).next();
    if (!archive || archive->isPlain()) {
        m_files.push_back(file);
        return;
    }
    m_bytesLeft += depth == 0 ? 200 * QFileInfo(file.path).size() : 0;
    const QDir folder(m_scratch.filePath(toText(++m_unpacked)));
    for (; name; name = archive->next()) {
        const InputFile inner{folder.filePath(*name), file.shownAs + u'/' + *name, archive->isSingle() && file.chosen};
        QFileInfo(inner.path).dir().mkpath(".");
        QFile out(inner.path);
        archive->copyTo(out, m_bytesLeft);
        out.close();
        addFile(inner, depth + 1, Progress());
    }
}

std::map<QString, QByteArray> readZip(const InputFile &file, qint64 largest)
{
    std::map<QString, QByteArray> contents;
    ArchiveReader archive(file, {});
    while (const auto name = archive.next()) {
        QBuffer out(&contents[*name]);
        archive.copyTo(out, largest);
    }
    return contents;
}

} // namespace ks
