#pragma once

#include "core/annotation/agreement.h"
#include "widgets/annotation/table_panel.h"

namespace ks {

/// Compares two annotators' tiers, and settles their disagreements into the labels.
class TeamPanel : public TablePanel
{
public:
    TeamPanel(Document &document, Commands &commands);

protected:
    void refresh() override;

private:
    void showNext();
    void settleSelected(bool byFirst);
    void adoptAgreed();

    std::array<QComboBox *, 2> m_tiers;
    QComboBox *m_shown;
    QWidgetList m_comparing; ///< The controls that need two tiers.
    TierPair m_pair;
};

} // namespace ks
