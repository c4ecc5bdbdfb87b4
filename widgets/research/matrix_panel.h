#pragma once

#include "core/research/insights.h"
#include "widgets/common/commands.h"
#include "widgets/research/analyst.h"
#include "widgets/research/matrix_view.h"
#include "widgets/research/table_model.h"
#include "widgets/research/window_gallery.h"

#include <QComboBox>

namespace ks {

/// The confusions of the source people under the present tree, or those of a stored evaluation.
class MatrixPanel : public InsightPanel
{
public:
    MatrixPanel(Analyst &analyst, Commands &commands, WindowGallery &gallery);

private:
    /// In the chooser, beside the positive numbers of runs.
    enum Source : std::int8_t { Judged = 0, Retrieved = -1 };

    void bindCommands();
    void listSources();
    void refresh() override;
    void showMatrix();
    void openSelection();
    void fold(bool folded);
    void askForGroup();

    Id source() const { return m_source->currentData().toLongLong(); }
    std::set<Id> selectedActivities() const;

    Commands &m_commands;
    WindowGallery &m_gallery;
    QComboBox *m_source;
    QComboBox *m_normalisation;
    ResultTableModel *m_model;
    MatrixView *m_view;
    QLabel *m_caption;

    Survey m_survey;
    std::vector<Outcome> m_outcomes;
    QString m_split;
    std::set<Id> m_folded;
    ConfusionMatrix m_matrix;
};

} // namespace ks
