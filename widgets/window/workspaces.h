#pragma once

#include "widgets/common/commands.h"

#include <QDockWidget>

namespace ks {

enum class Workspace : std::uint8_t { Annotate, Research, Diary };

/// The panels that stand around the timeline.
struct Panels
{
    QWidget *recordings;
    QWidget *jobs;
    QWidget *activities;
    QWidget *templates;
    QWidget *diary;
    QWidget *runs;
    QWidget *research;
    QWidget *windows;
    QWidget *experiments;
    QWidget *comparison;
    QWidget *training;
    QWidget *annotation;
    QWidget *video;
    QWidget *people;
    QWidget *visit;
    QWidget *reading;
};

/// Docks the panels in an arrangement for each kind of user, and remembers how each was left.
class Workspaces : public QObject
{
public:
    Workspaces(QMainWindow &window, const Panels &panels, Commands &commands);

    void enter(Workspace workspace);
    void showTraining();
    void save() const;
    /// Lays the docks out as they were saved. Call it once the window has its size.
    void restore();

private:
    QDockWidget *addDock(const char *name, const QString &title, QWidget *panel);
    void arrange();

    QMainWindow &m_window;
    Commands &m_commands;
    Workspace m_current;
    QDockWidget *m_recordings;
    QDockWidget *m_jobs;
    QDockWidget *m_activities;
    QDockWidget *m_templates;
    QDockWidget *m_diary;
    QDockWidget *m_runs;
    QDockWidget *m_research;
    QDockWidget *m_windows;
    QDockWidget *m_experiments;
    QDockWidget *m_comparison;
    QDockWidget *m_training;
    QDockWidget *m_annotation;
    QDockWidget *m_video;
    QDockWidget *m_people;
    QDockWidget *m_visit;
    QDockWidget *m_reading;
};

} // namespace ks
