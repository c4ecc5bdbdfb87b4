#pragma once

#include "widgets/common/commands.h"
#include "widgets/timeline/labeller.h"
#include "widgets/timeline/player.h"
#include "widgets/timeline/time_scale.h"
#include "widgets/timeline/viewport.h"

#include <QLabel>

namespace ks {

class TimelinePlot;

/// The open recording under its name: lanes, signals and an overview, with the commands that move through and label it.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    Timeline(Document &document, Commands &commands);
    ~Timeline() override;
    Q_DISABLE_COPY_MOVE(Timeline)

    Viewport &viewport() { return m_viewport; }
    Player &player() { return *m_player; }
    Labeller &labeller() { return *m_labeller; }

    /// The widget that holds the rows, and where each lies in it: three lanes, the tiers, then the signals.
    QWidget *canvas() const;
    std::vector<TimeScale> rows() const;

private:
    void bindCommands(Commands &commands);
    void showRecording();
    void showSelection();
    void selectNeighbour(bool forwards);

    Document &m_document;
    Viewport m_viewport;
    Player *m_player = new Player(m_viewport, this);
    Labeller *m_labeller;
    TimelinePlot *m_plot;
    QLabel *m_name;
    QLabel *m_simulated;
    QLabel *m_description;
    QLabel *m_selection;
    Id m_shown = 0;
};

} // namespace ks
