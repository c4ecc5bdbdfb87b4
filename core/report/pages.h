#pragma once

#include "core/report/visit_tables.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace ks {

/// Lays plain text, tables and drawings down A4 pages, in units of 1/96 inch.
class Pages
{
public:
    /// The footer stands on every page, beside its number.
    Pages(const QString &title, QString footer);

    QPainter &painter() { return m_painter; }
    double width() const { return m_writer.width(); }
    void setFont(double points, QFont::Weight weight = QFont::Normal, bool italic = false);

    /// The next place of that height, on a new page if this one has no room for it and `kept` more.
    QRectF take(double height, double kept = 0);
    /// It stays with at least `kept` of what follows.
    void heading(const QString &text, double kept = 80);
    /// In the present font. It may run over pages.
    void paragraph(const QString &text, const QColor &ink, double indent = 0);
    /// The first column, then the given ones. The heading is repeated on each page; unreviewed cells are in italics.
    void table(const LinkedTable &linked, const std::vector<int> &columns);

    QByteArray finish();

private:
    void paintFooter();
    /// Row -1 is the heading.
    void paintRow(const LinkedTable &linked, const std::vector<int> &columns, int row, const QRectF &place);

    QBuffer m_file;
    QPdfWriter m_writer{&m_file};
    QPainter m_painter;
    QString m_footer;
    int m_page = 1;
    double m_top = 0;
};

} // namespace ks
