#pragma once

#include "core/annotation/likeness.h"
#include "widgets/annotation/table_panel.h"

namespace ks {

/// Stretches like the selection, to label in bulk, or labels that similar ones contradict.
class FindsPanel : public TablePanel
{
public:
    FindsPanel(Document &document, Commands &commands);

protected:
    void refresh() override;

private:
    void search(const QString &title, const std::function<std::vector<Found>(const Study &, const Progress &)> &work);
    void labelChosen(Id activity);

    std::vector<Found> m_finds;
    std::optional<std::size_t> m_job;
};

} // namespace ks
