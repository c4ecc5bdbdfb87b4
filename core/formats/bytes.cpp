#include "core/formats/bytes.h"

namespace ks {

ByteReader::ByteReader(const QString &path, Progress progress) : m_file(path), m_progress(std::move(progress))
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(Tr::tr("Cannot read %1: %2"), path, m_file.errorString());
}

void ByteReader::refill(std::size_t count)
{
    constexpr qint64 chunkSize = qint64(256) << 10;
    m_progress.report(double(m_file.pos()) / double(std::max<qint64>(m_file.size(), 1)));
    m_buffer.remove(0, qsizetype(std::exchange(m_position, 0)));
    const qsizetype kept = m_buffer.size();
    m_buffer.resize(kept + std::max(chunkSize, qint64(count)));
    const qint64 added = m_file.read(m_buffer.data() + kept, m_buffer.size() - kept);
    if (added < 0)
        throw Error("%1", m_file.errorString());
    m_buffer.resize(kept + added);
}

void Omissions::report(Intake &intake, const InputFile &file, const QString &pattern) const
{
    if (m_count > 0)
        intake.note(file.shownAs, fill(pattern, m_count, m_first));
}

} // namespace ks
