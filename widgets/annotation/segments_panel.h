#pragma once

#include "widgets/annotation/table_panel.h"

namespace ks {

class MarksModel;

/// The marks of the open recording's active tier, to filter and to change in bulk.
class SegmentsPanel : public TablePanel
{
public:
    explicit SegmentsPanel(Document &document);

protected:
    void refresh() override;

private:
    SegmentsPanel(Document &document, MarksModel *model);
    /// Gives the chosen rows an activity, or for 0 deletes them.
    void changeChosen(Id activity);

    MarksModel *m_model;
    QLineEdit *m_filter = new QLineEdit;
};

} // namespace ks
