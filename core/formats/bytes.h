#pragma once

#include "core/formats/reader.h"

#include <QtEndian>

namespace ks {

using Bytes = std::span<const std::uint8_t>;

/// The number at an offset, which the caller has checked to lie within the bytes.
/// @{
template <class Number>
Number little(Bytes bytes, std::size_t offset)
{
    return qFromLittleEndian<Number>(bytes.subspan(offset, sizeof(Number)).data());
}
template <class Number>
Number big(Bytes bytes, std::size_t offset)
{
    return qFromBigEndian<Number>(bytes.subspan(offset, sizeof(Number)).data());
}
/// @}

/// The lowest `bits` of a word, in two's complement.
constexpr int signedBits(std::uint32_t word, int bits)
{
    return std::int32_t(word << (32 - bits)) >> (32 - bits);
}

inline Bytes bytesOf(const QByteArray &array)
{
    return {reinterpret_cast<const std::uint8_t *>(array.constData()), std::size_t(array.size())};
}

/// Reads a binary file of any size from front to back, through a small buffer.
class ByteReader
{
public:
    ByteReader(const QString &path, Progress progress);

    /// The next bytes, or fewer at the end. They are valid until the next call.
    Bytes peek(std::size_t count)
    {
        if (m_position + count > std::size_t(m_buffer.size()))
            refill(count);
        return bytesOf(m_buffer).subspan(m_position, std::min(count, std::size_t(m_buffer.size()) - m_position));
    }
    Bytes take(std::size_t count)
    {
        const Bytes bytes = peek(count);
        m_position += bytes.size();
        return bytes;
    }
    std::int64_t offset() const { return m_file.pos() - m_buffer.size() + std::int64_t(m_position); }

private:
    void refill(std::size_t count);

    QFile m_file;
    Progress m_progress;
    QByteArray m_buffer;
    std::size_t m_position = 0;
};

/// Counts parts of a file that could not be used, and remembers where the first was.
class Omissions
{
public:
    void add(std::int64_t place) { m_first = m_count++ == 0 ? place : m_first; }
    std::int64_t count() const { return m_count; }
    /// Notes them, if there are any. In the pattern %1 is their number, and %2 the first place.
    void report(Intake &intake, const InputFile &file, const QString &pattern) const;

private:
    std::int64_t m_count = 0;
    std::int64_t m_first = 0;
};

} // namespace ks
