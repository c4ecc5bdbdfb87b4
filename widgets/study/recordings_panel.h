#pragma once

#include "widgets/common/card_list.h"
#include "widgets/common/commands.h"
#include "widgets/common/document.h"

#include <QLineEdit>
#include <QStandardItemModel>

namespace ks {

/// Lists the study's recordings, and opens, describes and removes them.
class RecordingsPanel : public QWidget
{
public:
    RecordingsPanel(Document &document, Commands &commands);

private:
    void load();
    void markCurrent();
    void step(int rows);
    void askForProperties();

    Document &m_document;
    QLineEdit *m_filter;
    QStandardItemModel *m_model;
    CardList *m_list;
    bool m_loading = false;
};

} // namespace ks
