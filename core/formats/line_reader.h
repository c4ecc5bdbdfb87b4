#pragma once

#include "core/base/progress.h"

#include <QFile>

#include <optional>
#include <string>
#include <string_view>

namespace ks {

/// The lines of a UTF-8 text file of any size, with any line ending.
class LineReader
{
public:
    static constexpr std::size_t longestLine = std::size_t(1) << 20;

    /// In a table a zero byte means another encoding. Devices pad their fields with it, and serial lines garble.
    enum class Nulls : std::uint8_t { AreErrors, AreSpaces };

    LineReader(const QString &path, Progress progress, Nulls nulls = Nulls::AreErrors);

    /// Valid until the next call. May end in a carriage return.
    std::optional<std::string_view> next();
    /// That of the line last returned, from 1.
    std::int64_t lineNumber() const { return m_lineNumber; }

private:
    bool refill();

    QFile m_file;
    Progress m_progress;
    Nulls m_nulls;
    std::string m_buffer;
    std::size_t m_position = 0;
    std::int64_t m_lineNumber = 0;
};

} // namespace ks
