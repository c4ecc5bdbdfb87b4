#pragma once

#include "widgets/common/card_list.h"
#include "widgets/common/commands.h"
#include "widgets/common/document.h"

#include <QLabel>

namespace ks {

class DiaryModel;

/// The open recording's captions as sentences by day. Choosing one shows its signal.
class DiaryPanel : public QWidget
{
public:
    DiaryPanel(Document &document, Commands &commands);

private:
    void bindCommands(Commands &commands);
    void askForCaption();
    void explainEmptiness();
    void showSource();
    void followSelection();

    Document &m_document;
    DiaryModel *m_model;
    CardList *m_list;
    QLabel *m_source;
};

} // namespace ks
