#pragma once

#include "core/report/visit_tables.h"
#include "widgets/diary/clinic.h"

#include <QStandardItemModel>
#include <QTableView>

namespace ks {

/// One of a visit's tables. Choosing a number opens the signal behind it.
class LinkedTableView : public QTableView
{
public:
    LinkedTableView(Clinic &clinic, const char *objectName, const QString &title, const QString &emptyText,
                    std::function<LinkedTable(const VisitSummary &)> make);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void load();

    Clinic &m_clinic;
    std::function<LinkedTable(const VisitSummary &)> m_make;
    LinkedTable m_linked;
    QStandardItemModel *m_model = new QStandardItemModel(this);
};

} // namespace ks
