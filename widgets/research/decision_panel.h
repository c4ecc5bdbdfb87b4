#pragma once

#include "core/research/insights.h"
#include "widgets/research/analyst.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace ks {

/// Shows and changes the features and the instruction of each node of the tree.
class DecisionPanel : public InsightPanel
{
public:
    explicit DecisionPanel(Analyst &analyst);

private:
    void refresh() override;
    void listDecisions();
    void showDecision();
    void showLibrary();
    void store(const QString &step, const std::function<void(NodeSettings &)> &change);
    void tick(const QListWidgetItem &item);
    void propose(const LlmEndpoint &endpoint);

    /// Null while there is none.
    const DecisionDescription *current() const;

    QComboBox *m_node;
    QComboBox *m_view;
    QLineEdit *m_instruction;
    QLineEdit *m_filter;
    QListWidget *m_features;
    QLabel *m_origin;
    Decisions m_decisions;
};

} // namespace ks
