#pragma once

#include "widgets/timeline/timeline.h"

namespace ks {

/// Playing, marking and editing by keys.
class KeyboardTool : public QObject
{
public:
    KeyboardTool(Timeline &timeline, Document &document, Commands &commands);

    /// Ends marking with nothing stored.
    void stopMarking() { m_markedFrom.reset(); }

private:
    void bindPlaying();
    void bindEditing();
    void bindDigits();
    void bindTiers();
    void toggleMarking();
    void followPlayhead();
    void labelAs(Id activity);
    void goToBoundary(bool forwards);
    void goToGap();
    void askForTier();

    Timeline &m_timeline;
    Document &m_document;
    Commands &m_commands;
    Viewport &m_viewport;
    /// While marking, the selection runs from here to the playhead.
    std::optional<Micros> m_markedFrom;
};

/// The change of the signal within some pixels of a time, or else that time.
Micros snapped(const Document &document, Micros time, Micros reach);

} // namespace ks
