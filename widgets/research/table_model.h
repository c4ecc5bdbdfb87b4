#pragma once

#include "core/research/result_table.h"
#include "widgets/common/document.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace ks {

/// Shows a ResultTable. Its first column can serve as the rows' headings.
class ResultTableModel : public QAbstractTableModel
{
public:
    ResultTableModel(bool headedRows, QObject *parent) : QAbstractTableModel(parent), m_skipped(headedRows ? 1 : 0) {}

    const ResultTable &table() const { return m_table; }
    void setTable(ResultTable table, QList<QIcon> rowIcons = {});

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_table.rows.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    int m_skipped;
    ResultTable m_table;
    QList<QIcon> m_rowIcons;
};

/// Asks for a file, and writes the table to it.
void askToExport(Document &document, QWidget *parent, const ResultTable &table, const QString &name);

} // namespace ks
