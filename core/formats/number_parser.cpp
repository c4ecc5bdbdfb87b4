#include "core/formats/number_parser.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <fast_float/fast_float.h>

namespace ks {
namespace {

std::optional<double> wholeNumber(std::string_view text, char mark)
{
    double value = 0;
    const char *end = text.data() + text.size();
    const auto [stop, status] = fast_float::from_chars_advanced(
        std::to_address(text.begin()), end, value, fast_float::parse_options(fast_float::chars_format::general, mark));
    return status == std::errc() && stop == end && !std::isinf(value) ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<double> NumberParser::parse(std::string_view text)
{
    if (m_mark == '.' || m_commaIsDecimal) {
        if (const auto value = wholeNumber(text, m_mark))
            return value;
    }
    return parseUnusual(text);
}

std::optional<double> NumberParser::parseUnusual(std::string_view text)
{
    for (const char mark : {'.', ','}) {
        if (const auto value = wholeNumber(text, mark)) {
            if (text.find(mark) != std::string_view::npos)
                noteMark(mark, text);
            return value;
        }
    }
    constexpr std::string_view minusSign = "\u2212";
    if (text.size() > 1 && text.starts_with('+'))
        return parse(text.substr(1));
    if (text.size() > minusSign.size() && text.starts_with(minusSign))
        return parse('-' + std::string(text.substr(minusSign.size())));
    static const QStringList missing{"", "na", "n/a", "#n/a", "null", "none"};
    return missing.contains(toText(text), Qt::CaseInsensitive) ? std::optional<double>(NAN) : std::nullopt;
}

void NumberParser::noteMark(char mark, std::string_view text)
{
    if (m_mark != 0 && m_mark != mark)
        throw Error(Tr::tr("\"%1\" has another decimal mark than the numbers before it. Save the file without "
                           "thousands separators."),
                    text);
    m_mark = mark;
    if (mark != ',')
        return;
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2},\d{3}$)");
    if (toText(text).contains(grouped))
        m_doubtful = toText(text);
    else
        m_commaIsDecimal = true;
}

void NumberParser::requireClearCommas() const
{
    if (m_mark == ',' && !m_commaIsDecimal)
        throw Error(Tr::tr("The comma in \"%1\" may be a decimal mark or a thousands separator. Save the file with "
                           "decimal points and without thousands separators."),
                    m_doubtful);
}

} // namespace ks
