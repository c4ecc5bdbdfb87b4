#include "core/formats/line_reader.h"

#include "core/base/error.h"

namespace ks {

LineReader::LineReader(const QString &path, Progress progress, Nulls nulls)
    : m_file(path), m_progress(std::move(progress)), m_nulls(nulls)
{
    if (!m_file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2"), path, m_file.errorString());
    if (m_file.peek(3) == "\xEF\xBB\xBF")
        m_file.skip(3);
}

std::optional<std::string_view> LineReader::next()
{
    ++m_lineNumber;
    std::size_t end = m_buffer.find('\n', m_position);
    while (end == std::string::npos) {
        if (m_buffer.size() - m_position > longestLine)
            throw Error(Tr::tr("The line is longer than 1 MiB."));
        if (!refill()) {
            if (m_buffer.empty())
                return {};
            m_buffer += '\n';
        }
        end = m_buffer.find('\n');
    }
    const std::size_t start = std::exchange(m_position, end + 1);
    return std::string_view(m_buffer).substr(start, end - start);
}

bool LineReader::refill()
{
    constexpr qint64 chunkSize = qint64(256) << 10;
    m_progress.report(double(m_file.pos()) / double(std::max<qint64>(m_file.size(), 1)));
    m_buffer.erase(0, std::exchange(m_position, 0));
    QByteArray chunk = m_file.read(chunkSize);
    if (m_file.error() != QFile::NoError)
        throw Error(m_file.errorString());
    if (m_nulls == Nulls::AreSpaces)
        chunk.replace('\0', ' ');
    else if (chunk.contains('\0'))
        throw Error(Tr::tr("This is not UTF-8 text. From a spreadsheet, save it as \"CSV UTF-8\"."));

    const std::size_t added = m_buffer.size();
    m_buffer.append(chunk.constData(), chunk.size());
    for (auto at = m_buffer.find('\r', added); at != std::string::npos; at = m_buffer.find('\r', at + 1)) {
        if (at + 1 < m_buffer.size() ? m_buffer[at + 1] != '\n' : m_file.peek(1) != "\n")
            m_buffer[at] = '\n';
    }
    return !chunk.isEmpty();
}

} // namespace ks
