#pragma once

#include "core/formats/line_reader.h"
#include "core/formats/number_parser.h"
#include "core/formats/reader.h"

namespace ks {

/// A column's heading, such as "Acc X (m/s²)".
struct Heading
{
    QString text;
    QString key;  ///< The name in lower-case letters and digits only: "accx".
    QString unit; ///< In lower case, without spaces: "m/s2".
};
using Header = std::vector<Heading>;

Heading parseHeading(std::string_view field);
/// As Heading::unit.
QString unitKey(const QString &text);

/// Delimited text as people and spreadsheets save it: comma, semicolon, tab, bar or space between fields, quotes,
/// titles above the header, empty rows and # comments. Every Error that passes through gains the file and the line.
class Table
{
public:
    Table(InputFile file, const Progress &progress);

    /// Looks among the first lines for the header, under each separator.
    bool findHeader(const std::function<bool(const Header &)> &isHeader);
    /// For a table without a header: looks among the first lines for a row of that many numbers.
    void findNumbers(std::size_t columns);
    /// For one whose width is unknown. Its columns are named by their numbers. Returns whether there is such a row.
    bool findAnyNumbers();
    /// The same for rows of that many fields which begin with a number, and may end in a terminator.
    void findRow(std::size_t columns, char terminator);
    /// Takes the row below the header as its units, if it holds nothing but words and one of them is a known unit.
    void takeUnitsRow(const std::function<bool(const QString &)> &isUnit);
    const Header &header() const { return m_header; }
    /// The lines above the header.
    const QStringList &preamble() const { return m_preamble; }
    std::int64_t lineNumber() const { return m_lines.lineNumber(); }

    /// Runs `work`, and adds the file and the present line to its Error.
    void atLine(const std::function<void()> &work) const;
    void forEachRow(const std::function<void()> &visit, std::int64_t mostRows = INT64_MAX);

    /// The present row's fields.
    /// @{
    std::string_view text(std::size_t column) const;
    /// NaN for a missing value.
    double number(std::size_t column) { return isPlainNumber(column) ? m_values[column] : parseNumber(column); }
    /// Whether it has already been read as one.
    bool isPlainNumber(std::size_t column) const { return column < m_values.size() && !std::isnan(m_values[column]); }
    std::size_t fieldCount() const { return m_fieldsWritten; }
    double requiredNumber(std::size_t column);
    /// @}

private:
    void findData(std::size_t columns, std::size_t leadingNumbers);
    bool findFirstRow(const std::function<bool()> &matches);
    bool nextRow();
    double parseNumber(std::size_t column);
    /// Splits and converts in one pass. False for a line that needs more care.
    bool splitPlain(std::string_view line);
    /// False if the line ends inside quotes.
    bool split(std::string_view line);
    bool splitQuoted(std::string_view line);
    void dropEmptyTail();
    QString columnName(std::size_t column) const;

    InputFile m_file;
    LineReader m_lines;
    NumberParser m_numbers;
    char m_separator = ',';
    char m_terminator = 0;
    Header m_header;
    std::string m_headerLine;
    std::size_t m_columns = 0;
    bool m_rowPending = false;
    std::vector<std::string_view> m_fields;
    std::size_t m_fieldsWritten = 0; ///< With the empty ones at the end.
    std::string m_unquoted;
    std::vector<double> m_values; ///< NaN for a field that is no plain number.
    QStringList m_preamble;
};

} // namespace ks
