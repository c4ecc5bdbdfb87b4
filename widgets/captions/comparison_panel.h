#pragma once

#include "widgets/captions/clip_view.h"
#include "widgets/common/card_list.h"

#include <QComboBox>
#include <QLabel>
#include <QStandardItemModel>

namespace ks {

/// The clips of a captioner's evaluation, the least right first, and the chosen one in full.
class ComparisonPanel : public QWidget
{
public:
    explicit ComparisonPanel(Document &document);

private:
    void listRuns();
    void listClips();

    Document &m_document;
    QComboBox *m_run;
    QComboBox *m_set;
    QStandardItemModel *m_model;
    CardList *m_list;
    ClipView *m_view;
    QLabel *m_scores;
    std::vector<ScoredClip> m_clips;
};

} // namespace ks
