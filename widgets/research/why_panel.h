#pragma once

#include "core/research/insights.h"
#include "widgets/research/analyst.h"
#include "widgets/research/window_gallery.h"

#include <QPushButton>
#include <QTreeWidget>

namespace ks {

/// How the classifier decides the window in the middle of the selection: each step's evidence, and the windows like it.
class WhyPanel : public InsightPanel
{
public:
    explicit WhyPanel(Analyst &analyst);

private:
    void refresh() override;
    void explain(const LlmEndpoint &judge);
    void showExplanation();
    void showNeighbours();

    QTreeWidget *m_steps;
    WindowGallery *m_neighbours;
    QPushButton *m_askModel;
    Place m_subject;
    Explanation m_explanation;
};

} // namespace ks
