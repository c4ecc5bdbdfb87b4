#pragma once

#include "widgets/common/card_list.h"
#include "widgets/common/commands.h"
#include "widgets/diary/clinic.h"

#include <QLineEdit>
#include <QStandardItemModel>

namespace ks {

/// Everyone in the study, with the coverage, valid days and status of their last visit.
class PeoplePanel : public QWidget
{
public:
    PeoplePanel(Clinic &clinic, const Commands &commands);

private:
    void load();

    Clinic &m_clinic;
    QLineEdit *m_filter = new QLineEdit;
    QStandardItemModel *m_model = new QStandardItemModel;
    CardList *m_list;
    bool m_loading = false;
};

QColor statusColour(ReviewStatus status);

} // namespace ks
