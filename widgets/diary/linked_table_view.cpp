#include "widgets/diary/linked_table_view.h"

#include "widgets/common/controls.h"

#include <QHeaderView>

namespace ks {

LinkedTableView::LinkedTableView(Clinic &clinic, const char *objectName, const QString &title, const QString &emptyText,
                                 std::function<LinkedTable(const VisitSummary &)> make)
    : m_clinic(clinic), m_make(std::move(make))
{
    setObjectName(objectName);
    setAccessibleName(title);
    QTableView::setModel(m_model);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    showWhileEmpty(this, emptyText);
    connect(&clinic, &Clinic::summaryChanged, this, &LinkedTableView::load);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &chosen) {
        const QModelIndex index = chosen.indexes().value(0);
        if (const std::pair cell(index.row(), index.column() + 1); m_linked.evidence.contains(cell))
            m_clinic.openEvidence(
                fill("%1, %2", m_linked.table.rows[cell.first].front().text.trimmed(), index.data().toString()),
                m_linked.evidence.at(cell));
    });
}

void LinkedTableView::showEvent(QShowEvent *event)
{
    load();
    QTableView::showEvent(event);
}

void LinkedTableView::load()
{
    if (!isVisible())
        return;
    const auto summary = m_clinic.summary();
    m_linked = summary ? m_make(*summary) : LinkedTable();
    const auto &rows = m_linked.table.rows;
    // The cells are rewritten in place, so that a correction does not cost the reader their place.
    m_model->setRowCount(int(rows.size()));
    m_model->setColumnCount(rows.empty() ? 0 : int(rows.front().size()) - 1);
    m_model->setHorizontalHeaderLabels(m_linked.table.header.mid(1, m_model->columnCount()));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        m_model->setHeaderData(row, Qt::Vertical, rows[row].front().text);
        for (int column = 0; column < m_model->columnCount(); ++column) {
            QStandardItem *item = m_model->itemFromIndex(m_model->index(row, column));
            QFont style = font();
            style.setItalic(m_linked.unreviewed.contains({row, column + 1}));
            item->setText(rows[row][column + 1].text);
            item->setFont(style);
            item->setToolTip(style.italic() ? Tr::tr("This rests on a model's findings that nobody has reviewed.")
                                            : QString());
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    resizeColumnsToContents();
}

} // namespace ks
