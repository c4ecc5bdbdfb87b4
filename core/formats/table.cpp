#include "core/formats/table.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <fast_float/fast_float.h>

namespace ks {
namespace {

constexpr int linesSearched = 100;

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\u00A0";
    const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r'; };
    while (!text.empty() && (blank(text.front()) || text.starts_with(noBreakSpace)))
        text.remove_prefix(blank(text.front()) ? 1 : noBreakSpace.size());
    while (!text.empty() && (blank(text.back()) || text.ends_with(noBreakSpace)))
        text.remove_suffix(blank(text.back()) ? 1 : noBreakSpace.size());
    return text;
}

/// A spreadsheet's error value, such as #DIV/0! or #N/A, begins a damaged row and no comment.
bool isComment(std::string_view line)
{
    if (!line.starts_with('#'))
        return false;
    static const QRegularExpression errorValue(R"(^#(?:[A-Z/0]+[!?]|N/[AV]\b|NV\b|#+[,;\t]))");
    return !errorValue.match(toText(line)).hasMatch();
}

} // namespace

QString unitKey(const QString &text)
{
    static const QRegularExpression notInUnit(R"([\s^_()\[\]*·])");
    // Compatibility forms turn ² into 2 and the micro sign into a Greek mu.
    return text.normalized(QString::NormalizationForm_KC).toLower().replace(QChar(0x2212), u'-').remove(notInUnit);
}

Heading parseHeading(std::string_view field)
{
    static const QRegularExpression unitPattern(R"([(\[](.*)[)\]]\W*$)");
    static const QRegularExpression notInKey(R"([^\p{L}\p{N}])");
    const QString plain = toText(field).normalized(QString::NormalizationForm_KC).toLower();
    const QRegularExpressionMatch unit = unitPattern.match(plain);
    return {toText(field), plain.left(unit.capturedStart()).remove(notInKey), unitKey(unit.captured(1))};
}

Table::Table(InputFile file, const Progress &progress) : m_file(std::move(file)), m_lines(m_file.path, progress) {}

void Table::atLine(const std::function<void()> &work) const
{
    try {
        work();
    } catch (const OpenQuestion &cause) {
        throw OpenQuestion(Tr::tr("%1, line %2: %3"), m_file.shownAs, m_lines.lineNumber(), messageOf(cause));
    } catch (const Error &cause) {
        throw Error(Tr::tr("%1, line %2: %3"), m_file.shownAs, m_lines.lineNumber(), messageOf(cause));
    }
}

bool Table::findFirstRow(const std::function<bool()> &matches)
{
    bool found = false;
    atLine([&] {
        while (!found && m_lines.lineNumber() < linesSearched) {
            const auto line = m_lines.next();
            if (!line)
                return;
            found = std::ranges::any_of(std::string_view("\t;,| "), [&](char separator) {
                m_separator = separator;
                return split(*line) && matches();
            });
            m_headerLine = *line;
            if (!found)
                m_preamble << toText(*line).trimmed();
        }
    });
    return found;
}

bool Table::findHeader(const std::function<bool(const Header &)> &isHeader)
{
    return findFirstRow([&] {
        m_header.clear();
        std::ranges::transform(m_fields, std::back_inserter(m_header), parseHeading);
        m_columns = m_header.size();
        return isHeader(m_header);
    });
}

void Table::findNumbers(std::size_t columns)
{
    findData(columns, columns);
}

bool Table::findAnyNumbers()
{
    m_rowPending = findFirstRow([this] {
        const auto numbers = std::ranges::count_if(
            m_fields, [](std::string_view field) { return NumberParser().parse(field).has_value(); });
        return numbers >= 2 && numbers + 2 >= std::ssize(m_fields) && 2 * numbers > std::ssize(m_fields);
    });
    m_headerLine.clear();
    m_header.clear();
    for (m_columns = 0; m_columns < m_fields.size();)
        m_header.push_back({toText(++m_columns)});
    return m_rowPending;
}

void Table::takeUnitsRow(const std::function<bool(const QString &)> &isUnit)
{
    atLine([this] { m_rowPending = m_rowPending || nextRow(); });
    if (!m_rowPending ||
        std::ranges::none_of(m_fields, [&](std::string_view field) { return isUnit(unitKey(toText(field))); }) ||
        std::ranges::any_of(
            m_fields, [](std::string_view field) { return !std::isnan(NumberParser().parse(field).value_or(NAN)); }))
        return;
    for (std::size_t column = 0; column < std::min(m_fields.size(), m_header.size()); ++column)
        m_header[column].unit = unitKey(toText(m_fields[column]));
    m_rowPending = false;
}

void Table::findRow(std::size_t columns, char terminator)
{
    m_terminator = terminator;
    findData(columns, 1);
}

void Table::findData(std::size_t columns, std::size_t leadingNumbers)
{
    m_columns = columns;
    // A row that starts with a number, or is mostly numbers, is data, not a title, so a fault in it must not be
    // skipped.
    std::int64_t firstNumeric = 0;
    m_rowPending = findFirstRow([&] {
        if (firstNumeric != 0 && m_lines.lineNumber() > firstNumeric)
            return false;
        const auto isNumber = [](std::string_view field) { return !field.empty() && NumberParser().parse(field); };
        if (!m_fields.empty() &&
            (isNumber(m_fields.front()) || 2 * std::size_t(std::ranges::count_if(m_fields, isNumber)) > columns))
            firstNumeric = m_lines.lineNumber();
        return m_fields.size() == columns && std::ranges::all_of(std::span(m_fields).first(leadingNumbers), isNumber);
    });
    m_headerLine.clear();
    if (!m_rowPending)
        throw Error(Tr::tr("%1, line %2: %3"), m_file.shownAs, std::max<std::int64_t>(firstNumeric, 1),
                    fill(Tr::tr("Expected a row of %1 values."), columns));
}

void Table::forEachRow(const std::function<void()> &visit, std::int64_t mostRows)
{
    atLine([&] {
        for (; mostRows > 0 && (std::exchange(m_rowPending, false) || nextRow()); --mostRows) {
            if (m_fields.size() > m_columns)
                throw Error(Tr::tr("The row has %1 values, but the table has %2 columns."), m_fields.size(), m_columns);
            visit();
        }
    });
    try {
        if (m_separator != ';' && mostRows > 0)
            m_numbers.requireClearCommas();
    } catch (const Error &cause) {
        throw Error("%1: %2", m_file.shownAs, messageOf(cause));
    }
}

bool Table::nextRow()
{
    while (const auto line = m_lines.next()) {
        if (isComment(*line) || *line == m_headerLine)
            continue;
        if (splitPlain(*line))
            return true;
        m_values.clear();
        if (!split(*line)) {
            const std::int64_t opened = m_lines.lineNumber();
            constexpr int mostLinesInField = 100;
            std::string record(*line);
            do {
                const auto more = m_lines.next();
                if (!more || m_lines.lineNumber() > opened + mostLinesInField)
                    throw Error(Tr::tr("The quotation mark opened in line %1 is not closed."), opened);
                record.append("\n").append(*more);
            } while (!splitQuoted(record));
        }
        if (!m_fields.empty())
            return true;
    }
    return false;
}

[[gnu::flatten]] bool Table::splitPlain(std::string_view line)
{
    if (!m_numbers.hasDecimalPoints() || m_separator == ' ' || m_terminator != 0)
        return false;
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    m_fields.resize(m_columns);
    m_values.resize(m_columns);
    const char *at = std::to_address(line.begin());
    const char *end = at + line.size();
    for (std::size_t column = 0; column < m_columns; ++column) {
        double &value = m_values[column];
        auto [stop, status] = fast_float::from_chars(at, end, value);
        const bool plain = status == std::errc() && (stop == end || *stop == m_separator) && std::isfinite(value);
        stop = plain ? stop : std::find(at, end, m_separator);
        m_fields[column] = {at, stop};
        if (!plain) {
            value = NAN;
            m_fields[column] = trimmed(m_fields[column]);
            if (m_fields[column].empty() || m_fields[column].find('"') != std::string_view::npos)
                return false;
        }
        if (stop == end || column + 1 == m_columns) {
            m_fieldsWritten = m_columns;
            return column + 1 == m_columns && end - stop <= 1;
        }
        at = stop + 1;
    }
    return false;
}

bool Table::split(std::string_view line)
{
    if (line.find('"') != std::string_view::npos)
        return splitQuoted(line);
    m_fields.clear();
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t end = std::min(line.find(m_separator, start), line.size());
        if (end > start || m_separator != ' ')
            m_fields.push_back(trimmed(line.substr(start, end - start)));
        start = end + 1;
    }
    dropEmptyTail();
    return true;
}

bool Table::splitQuoted(std::string_view line)
{
    m_fields.clear();
    m_unquoted.clear();
    m_unquoted.reserve(line.size()); // The fields point into it, so it must not grow.
    std::size_t start = 0;
    const auto field = [&] { return trimmed(std::string_view(m_unquoted).substr(start)); };
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quoted && line.substr(at).starts_with("\"\"")) {
            m_unquoted += line[at++];
        } else if (line[at] == '"' && (quoted || field().empty())) {
            quoted = !quoted;
        } else if (line[at] == m_separator && !quoted) {
            m_fields.push_back(field());
            start = m_unquoted.size();
        } else {
            m_unquoted += line[at];
        }
    }
    m_fields.push_back(field());
    dropEmptyTail();
    return !quoted;
}

void Table::dropEmptyTail()
{
    m_fieldsWritten = m_fields.size();
    while (!m_fields.empty() && m_fields.back().empty())
        m_fields.pop_back();
    if (m_terminator != 0 && !m_fields.empty() && m_fields.back().ends_with(m_terminator))
        m_fields.back().remove_suffix(1);
}

QString Table::columnName(std::size_t column) const
{
    return m_header.empty() ? toText(column + 1) : u'"' + m_header[column].text + u'"';
}

std::string_view Table::text(std::size_t column) const
{
    if (column >= m_fieldsWritten)
        throw Error(Tr::tr("The row ends before column %1."), columnName(column));
    return column < m_fields.size() ? m_fields[column] : std::string_view();
}

double Table::parseNumber(std::size_t column)
{
    const auto value = m_numbers.parse(text(column));
    if (!value)
        throw Error(Tr::tr("\"%1\" in column %2 is not a number."), text(column).substr(0, 60), columnName(column));
    return *value;
}

double Table::requiredNumber(std::size_t column)
{
    const double value = number(column);
    if (std::isnan(value))
        throw Error(Tr::tr("Column %1 has no value."), columnName(column));
    return value;
}

} // namespace ks
