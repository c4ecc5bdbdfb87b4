#pragma once

#include "core/annotation/suggestions.h"
#include "widgets/annotation/table_panel.h"
#include "widgets/research/analyst.h"
#include "widgets/timeline/timeline.h"

namespace ks {

/// The queue of suggestions. A decision on the selected one moves on to the most doubtful that is left.
class ReviewPanel : public TablePanel
{
public:
    ReviewPanel(Document &document, Commands &commands, Timeline &timeline);

protected:
    void refresh() override;

private:
    /// The suggestion that is on show, even if its edges have been moved.
    std::optional<Suggestion> current() const;
    void showNext();
    void decide(bool accepted);
    Timeline &m_timeline;
    Analyst m_analyst;
    std::vector<Suggestion> m_queue;
    std::optional<Suggestion> m_shown;
    bool m_warm = false;
};

} // namespace ks
