#include "core/report/pages.h"

#include "core/report/visit_chart.h"

#include <QTextLayout>

namespace ks {
namespace {

constexpr double footerHeight = 30;

} // namespace

Pages::Pages(const QString &title, QString footer) : m_footer(std::move(footer))
{
    m_file.open(QIODevice::WriteOnly);
    m_writer.setResolution(96);
    m_writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {16, 16, 16, 10}, QPageLayout::Millimeter});
    m_writer.setTitle(title);
    m_writer.setCreator("Kinescribe " KINESCRIBE_VERSION);
    m_painter.begin(&m_writer);
    paintFooter();
}

void Pages::setFont(double points, QFont::Weight weight, bool italic)
{
    QFont font({"Inter", "sans-serif"}, -1, weight, italic);
    font.setPointSizeF(points);
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
}

void Pages::paintFooter()
{
    m_painter.save();
    setFont(7.5);
    m_painter.setPen(ChartInk().quiet);
    const QRectF place(0, m_writer.height() - 16, width(), 16);
    m_painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(m_footer, Qt::ElideLeft, int(width()) - 30));
    m_painter.drawText(place, Qt::AlignVCenter | Qt::AlignRight, toText(m_page));
    m_painter.restore();
}

QRectF Pages::take(double height, double kept)
{
    if (m_top > 0 && m_top + height + kept > m_writer.height() - footerHeight) {
        m_writer.newPage();
        ++m_page;
        m_top = 0;
        paintFooter();
    }
    return {0, std::exchange(m_top, m_top + height), width(), height};
}

void Pages::heading(const QString &text, double kept)
{
    const QRectF place = take(42, kept);
    setFont(11.5, QFont::DemiBold);
    m_painter.setPen(ChartInk().text);
    m_painter.drawText(place.adjusted(0, 0, 0, -6), Qt::AlignBottom, text);
    setFont(9);
}

void Pages::paragraph(const QString &text, const QColor &ink, double indent)
{
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), m_painter.font(), &m_writer);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width() - indent);
    layout.endLayout();
    for (int number = 0; number < layout.lineCount(); ++number) {
        const QRectF place = take(layout.lineAt(number).height() + 1.5);
        m_painter.setPen(ink);
        layout.lineAt(number).draw(&m_painter, {indent, place.top()});
    }
    m_top += 3;
}

void Pages::paintRow(const LinkedTable &linked, const std::vector<int> &columns, int row, const QRectF &place)
{
    const ChartInk ink;
    const bool heads = row < 0;
    const bool dense = columns.size() > 4;
    const double size = (dense ? 7.2 : 8.5) - (heads ? 0.6 : 0);
    const double firstWidth = dense ? 172 : 270;
    const double cellWidth = std::min(140.0, (width() - firstWidth) / double(columns.size()));
    double left = 0;
    const auto paintCell = [&](int column, double cellSpan, Qt::Alignment side) {
        setFont(size, heads ? QFont::DemiBold : QFont::Normal, linked.unreviewed.contains({row, column}));
        m_painter.drawText(QRectF(left, place.top(), cellSpan, place.height()), int(side | Qt::AlignVCenter),
                           heads ? linked.table.header[column]
                                 : m_painter.fontMetrics().elidedText(linked.table.rows[row][column].text,
                                                                      Qt::ElideRight, int(cellSpan)));
        left += cellSpan;
    };
    m_painter.setPen(ink.text);
    paintCell(0, firstWidth, Qt::AlignLeft);
    for (const int column : columns)
        paintCell(column, cellWidth, Qt::AlignRight);
    m_painter.setPen(QPen(mix(ink.paper, ink.text, heads ? 0.5 : 0.1), 0.5));
    m_painter.drawLine(QLineF(0, place.bottom(), left, place.bottom()));
}

void Pages::table(const LinkedTable &linked, const std::vector<int> &columns)
{
    constexpr double rowHeight = 16.5;
    for (int row = 0, headed = 0; row < std::ssize(linked.table.rows); ++row) {
        take(0, row == 0 ? 6 * rowHeight : rowHeight);
        if (std::exchange(headed, m_page) != m_page)
            paintRow(linked, columns, -1, take(1.8 * rowHeight));
        paintRow(linked, columns, row, take(rowHeight));
    }
    m_top += 8;
    setFont(9);
}

QByteArray Pages::finish()
{
    m_painter.end();
    return m_file.data();
}

} // namespace ks
