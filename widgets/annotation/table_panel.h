#pragma once

#include "widgets/common/commands.h"
#include "widgets/common/controls.h"
#include "widgets/common/document.h"
#include "widgets/research/table_model.h"

#include <QTableView>
#include <QVBoxLayout>

namespace ks {

/// A table over a status line and buttons. It is worked out only while it can be seen, a moment after the study
/// changes.
class TablePanel : public QWidget
{
public:
    TablePanel(Document &document, const char *objectName, const QString &title, const QString &emptyText,
               QAbstractItemModel *model = nullptr);

    void invalidate();

protected:
    Document &document() const { return m_document; }
    QTableView &view() const { return *m_view; }
    QVBoxLayout &column() const { return *m_column; }
    QLabel &status() const { return *m_status; }
    /// For a panel without a model of its own. Choosing a row shows its place.
    void present(const ResultTable &table, std::vector<Place> places = {});
    QWidgetList addButtons(const Commands &commands, std::initializer_list<Command> which);
    std::vector<int> chosenRows() const;
    /// The cells for a place: its recording, and its time.
    std::vector<ResultTable::Cell> cellsOf(Place place) const;
    QString nameOf(Id activity, const QString &none) const;

    virtual void refresh() = 0;
    void showEvent(QShowEvent *event) override;

private:
    Document &m_document;
    ResultTableModel *m_table = new ResultTableModel(false, this);
    QTableView *m_view = new QTableView;
    QLabel *m_status = lineLabel();
    QVBoxLayout *m_column = new QVBoxLayout(this);
    QHBoxLayout *m_footer = new QHBoxLayout;
    std::vector<Place> m_places;
    QTimer m_pause;
};

/// One that shows a function of the study.
class ReportPanel : public TablePanel
{
public:
    ReportPanel(Document &document, const char *objectName, const QString &title,
                std::function<ResultTable(const Study &)> report)
        : TablePanel(document, objectName, title, Tr::tr("Nothing yet.")), m_report(std::move(report))
    {
    }

protected:
    void refresh() override { present(m_report(document().study())); }

private:
    std::function<ResultTable(const Study &)> m_report;
};

} // namespace ks
