#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace ks {

/// The numbers of one file, with a decimal point or a decimal comma but not both.
class NumberParser
{
public:
    /// NaN for a missing value (empty, NaN, NA, null); nothing for text that is no number.
    std::optional<double> parse(std::string_view text);

    /// Throws Error if the file's commas could all be thousands separators, as in "1,250".
    void requireClearCommas() const;
    /// Whether the file has shown that it uses points.
    bool hasDecimalPoints() const { return m_mark == '.'; }

private:
    std::optional<double> parseUnusual(std::string_view text);
    void noteMark(char mark, std::string_view text);

    char m_mark = 0;
    bool m_commaIsDecimal = false;
    QString m_doubtful;
};

} // namespace ks
