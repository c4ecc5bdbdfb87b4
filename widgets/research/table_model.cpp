#include "widgets/research/table_model.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QApplication>

namespace ks {

void ResultTableModel::setTable(ResultTable table, QList<QIcon> rowIcons)
{
    beginResetModel();
    m_table = std::move(table);
    m_rowIcons = std::move(rowIcons);
    endResetModel();
}

int ResultTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || m_table.rows.empty() ? 0 : int(m_table.header.size()) - m_skipped;
}

QVariant ResultTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ResultTable::Cell &cell = m_table.rows[index.row()][index.column() + m_skipped];
    const QPalette palette = QApplication::palette();
    const QColor shade = mix(palette.color(QPalette::Base), palette.color(QPalette::Highlight), cell.shade);
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::TextAlignmentRole:
        return cell.value ? QVariant(Qt::AlignCenter) : QVariant();
    case Qt::BackgroundRole:
        return shade;
    case Qt::ForegroundRole:
        return inkOn(shade);
    default:
        return {};
    }
}

QVariant ResultTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal)
        return role == Qt::DisplayRole ? m_table.header.value(section + m_skipped) : QVariant();
    if (role == Qt::DecorationRole && section < m_rowIcons.size())
        return m_rowIcons[section];
    return role == Qt::DisplayRole && section < rowCount() ? m_table.rows[section].front().text : QVariant();
}

void askToExport(Document &document, QWidget *parent, const ResultTable &table, const QString &name)
{
    askFileToWrite(
        parent, name, {Tr::tr("CSV (*.csv)"), Tr::tr("SVG (*.svg)"), Tr::tr("LaTeX (*.tex)")},
        [&document, table](const QString &path) { document.reporting([&] { writeResultTable(table, path); }); });
}

} // namespace ks
