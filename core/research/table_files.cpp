#include "core/base/error.h"
#include "core/base/files.h"
#include "core/research/result_table.h"

#include <QXmlStreamWriter>

namespace ks {
namespace {

using Cell = ResultTable::Cell;

/// Numbers are unrounded, and an interval gets two columns of its own.
QByteArray asCsv(const ResultTable &table)
{
    QStringList lines(std::ssize(table.rows) + 1);
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        const bool hasIntervals =
            std::ranges::any_of(table.rows, [column](const auto &row) { return row[column].interval.has_value(); });
        const QString separator = column == 0 ? QString() : QString(",");
        const QString &title = table.header[column];
        lines[0] += separator + csvField(title);
        if (hasIntervals)
            lines[0] +=
                fill(",%1,%2", csvField(fill(Tr::tr("%1, low"), title)), csvField(fill(Tr::tr("%1, high"), title)));
        for (qsizetype line = 1; const auto &row : table.rows) {
            const auto &[text, value, interval, shade] = row[column];
            lines[line] += separator + (value ? csvField(*value) : csvField(text));
            if (hasIntervals)
                lines[line] +=
                    interval ? fill(",%1,%2", csvField(interval->front()), csvField(interval->back())) : QString(",,");
            ++line;
        }
    }
    return (lines.join(u'\n') + u'\n').toUtf8();
}

QString latexText(const QString &text)
{
    static const QHash<QChar, QString> commands{{u'\\', "\\textbackslash{}"},
                                                {u'~', "\\textasciitilde{}"},
                                                {u'^', "\\textasciicircum{}"},
                                                {u'<', "\\textless{}"},
                                                {u'>', "\\textgreater{}"},
                                                {u'|', "\\textbar{}"},
                                                {u'–', "--"}};
    QString escaped;
    for (const QChar character : text)
        escaped += QStringView(u"&%$#_{}").contains(character) ? u'\\' + QString(character)
                                                               : commands.value(character, character);
    // Braces keep a leading bracket or star from being read as part of the line break before it.
    return u'{' + escaped + u'}';
}

QByteArray asLatex(const ResultTable &table)
{
    const auto line = [](QStringList texts) {
        std::ranges::transform(texts, texts.begin(), latexText);
        return texts.join(" & ") + " \\\\\n";
    };
    QString alignment;
    for (qsizetype column = 0; column < table.header.size(); ++column)
        alignment += !table.rows.empty() && table.rows.front()[column].value ? u'r' : u'l';
    QString body;
    for (const std::vector<Cell> &row : table.rows) {
        QStringList texts;
        std::ranges::transform(row, std::back_inserter(texts), &Cell::text);
        body += line(texts);
    }
    return fill("\\begin{table}\n\\centering\n\\caption%1\n\\begin{tabular}{%2}\n\\hline\n%3\\hline\n%4\\hline\n\\end{"
                "tabular}\n\\end{table}\n",
                latexText(table.caption), alignment, line(table.header), body)
        .toUtf8();
}

class SvgTable
{
public:
    explicit SvgTable(const ResultTable &table) : m_table(table), m_out(&m_bytes)
    {
        // A matrix has narrow columns under upright headings.
        m_upright = std::ranges::any_of(table.rows, [](const auto &row) { return row.back().value.has_value(); });
        m_lefts.push_back(margin);
        for (qsizetype column = 0; column < table.header.size(); ++column) {
            qsizetype longest = m_upright && column > 0 ? 3 : table.header[column].size();
            for (const std::vector<Cell> &row : table.rows)
                longest = std::max(longest, row[column].text.size());
            m_lefts.push_back(m_lefts.back() + longest * characterWidth + 12);
            m_top =
                std::max(m_top, 2 * rowHeight + (m_upright && column > 0 ? table.header[column].size() * characterWidth
                                                                         : rowHeight));
        }
    }

    QByteArray write()
    {
        m_out.setAutoFormatting(true);
        m_out.writeStartDocument();
        const qsizetype width = std::max(m_lefts.back(), margin + m_table.caption.size() * characterWidth) + margin;
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", toText(width)},
                     {"height", toText(m_top + std::ssize(m_table.rows) * rowHeight + margin)},
                     {"font-family", "sans-serif"},
                     {"font-size", "12"}});
        open("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
        m_out.writeEndElement();
        text(m_table.caption, margin, rowHeight, {{"font-weight", "bold"}});
        for (qsizetype column = 0; column < m_table.header.size(); ++column) {
            const qsizetype x =
                m_upright && column > 0 ? (m_lefts[column] + m_lefts[column + 1]) / 2 + 4 : m_lefts[column] + 6;
            text(m_table.header[column], x, m_top - 6,
                 {{"transform", fill("rotate(%1 %2 %3)", m_upright && column > 0 ? -90 : 0, x, m_top - 6)},
                  {"fill", "#555"}});
            for (qsizetype y = m_top; const std::vector<Cell> &row : m_table.rows)
                cell(row[column], column, std::exchange(y, y + rowHeight));
        }
        m_out.writeEndDocument();
        return m_bytes;
    }

private:
    using Attributes = std::vector<std::pair<QString, QString>>;
    static constexpr qsizetype margin = 12;
    static constexpr qsizetype rowHeight = 24;
    static constexpr qsizetype characterWidth = 7;

    void open(const QString &element, const Attributes &attributes)
    {
        m_out.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            m_out.writeAttribute(name, value);
    }

    void text(const QString &content, qsizetype x, qsizetype y, Attributes attributes)
    {
        attributes.insert(attributes.end(), {{"x", toText(x)}, {"y", toText(y)}});
        open("text", attributes);
        m_out.writeCharacters(content);
        m_out.writeEndElement();
    }

    void cell(const Cell &content, qsizetype column, qsizetype y)
    {
        open("rect", {{"x", toText(m_lefts[column])},
                      {"y", toText(y)},
                      {"width", toText(m_lefts[column + 1] - m_lefts[column])},
                      {"height", toText(rowHeight)},
                      {"fill", "#1f66c1"},
                      {"fill-opacity", QString::number(content.shade, 'f', 2)},
                      {"stroke", "#ddd"}});
        m_out.writeEndElement();
        text(content.text, content.value ? m_lefts[column + 1] - 6 : m_lefts[column] + 6, y + 16,
             {{"text-anchor", content.value ? QString("end") : QString("start")},
              {"fill", content.shade > 0.65 ? QString("white") : QString("black")}});
    }

    const ResultTable &m_table;
    QByteArray m_bytes;
    QXmlStreamWriter m_out;
    bool m_upright = false;
    std::vector<qsizetype> m_lefts;
    qsizetype m_top = 3 * rowHeight;
};

} // namespace

void writeResultTable(const ResultTable &table, const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv")
        writeFile(path, asCsv(table));
    else if (suffix == "tex")
        writeFile(path, asLatex(table));
    else if (suffix == "svg")
        writeFile(path, SvgTable(table).write());
    else
        throw Error(Tr::tr("Name the file with .csv, .svg or .tex at its end."));
}

} // namespace ks
