#include "widgets/window/workspaces.h"

#include "core/base/text.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace ks {
namespace {

constexpr std::array workspaceCommands{Command::Annotate, Command::Research, Command::Diary};

/// Raise it when the docks change, so that an arrangement without the new ones is not restored.
constexpr int layoutVersion = 1;

QString layoutSetting(Workspace workspace)
{
    return fill("arrangements/%1", int(workspace));
}

} // namespace

Workspaces::Workspaces(QMainWindow &window, const Panels &panels, Commands &commands)
    : QObject(&window), m_window(window), m_commands(commands),
      m_current(Workspace(QSettings().value("workspace").toUInt() % workspaceCommands.size())),
      m_recordings(addDock("recordingsDock", Tr::tr("Recordings"), panels.recordings)),
      m_jobs(addDock("jobsDock", Tr::tr("Jobs"), panels.jobs)),
      m_activities(addDock("activitiesDock", Tr::tr("Activities"), panels.activities)),
      m_templates(addDock("templatesDock", Tr::tr("Template"), panels.templates)),
      m_diary(addDock("diaryDock", Tr::tr("Sentences"), panels.diary)),
      m_runs(addDock("runsDock", Tr::tr("Runs"), panels.runs)),
      m_research(addDock("researchDock", Tr::tr("Classifier"), panels.research)),
      m_windows(addDock("windowsDock", Tr::tr("Windows"), panels.windows)),
      m_experiments(addDock("experimentsDock", Tr::tr("Experiments"), panels.experiments)),
      m_comparison(addDock("comparisonDock", Tr::tr("Captions"), panels.comparison)),
      m_training(addDock("trainingDock", Tr::tr("Training"), panels.training)),
      m_annotation(addDock("annotationDock", Tr::tr("Labelling"), panels.annotation)),
      m_video(addDock("videoDock", Tr::tr("Video"), panels.video)),
      m_people(addDock("peopleDock", Tr::tr("People"), panels.people)),
      m_visit(addDock("visitDock", Tr::tr("Visit"), panels.visit)),
      m_reading(addDock("readingDock", Tr::tr("Diary"), panels.reading))
{
    window.setCorner(Qt::TopLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::TopRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto *choices = new QActionGroup(this);
    for (std::uint8_t index = 0; const Command command : workspaceCommands) {
        choices->addAction(commands[command])->setCheckable(true);
        commands.bind(command, &window, [this, workspace = Workspace(index++)] { enter(workspace); });
    }
    commands.bind(Command::ResetLayout, &window, [this] { arrange(); });
}

QDockWidget *Workspaces::addDock(const char *name, const QString &title, QWidget *panel)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    m_commands.menuOf(Command::ResetLayout)->insertAction(m_commands[Command::ResetLayout], dock->toggleViewAction());
    return dock;
}

void Workspaces::enter(Workspace workspace)
{
    if (workspace == m_current)
        return;
    save();
    m_current = workspace;
    restore();
}

void Workspaces::showTraining()
{
    if (m_training->isHidden()) {
        m_training->show();
        m_window.resizeDocks({m_training}, {220}, Qt::Vertical);
    }
    m_training->raise();
}

void Workspaces::save() const
{
    QSettings settings;
    settings.setValue("workspace", int(m_current));
    settings.setValue(layoutSetting(m_current), m_window.saveState(layoutVersion));
}

void Workspaces::restore()
{
    m_commands[workspaceCommands.at(std::size_t(m_current))]->setChecked(true);
    if (!m_window.restoreState(QSettings().value(layoutSetting(m_current)).toByteArray(), layoutVersion))
        arrange();
}

void Workspaces::arrange()
{
    const bool videoShown = !m_video->isHidden();
    for (QDockWidget *dock : m_window.findChildren<QDockWidget *>())
        m_window.removeDockWidget(dock);
    const auto place = [this](QDockWidget *dock, Qt::DockWidgetArea area, bool shown) {
        m_window.addDockWidget(area, dock);
        dock->setVisible(shown);
    };
    const bool research = m_current == Workspace::Research;
    const bool diary = m_current == Workspace::Diary;
    place(m_video, Qt::RightDockWidgetArea, videoShown);
    place(m_annotation, Qt::BottomDockWidgetArea, m_current == Workspace::Annotate);
    place(m_activities, research ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, !diary);
    place(m_people, Qt::LeftDockWidgetArea, diary);
    place(m_visit, Qt::TopDockWidgetArea, diary);
    place(m_reading, Qt::RightDockWidgetArea, diary);
    place(m_recordings, Qt::LeftDockWidgetArea, true);
    place(m_jobs, Qt::LeftDockWidgetArea, true);
    place(m_diary, Qt::RightDockWidgetArea, diary);
    place(m_templates, Qt::RightDockWidgetArea, diary);
    place(m_research, Qt::RightDockWidgetArea, research);
    for (QDockWidget *dock : {m_windows, m_experiments, m_comparison, m_training, m_runs})
        place(dock, Qt::BottomDockWidgetArea, research);
    for (const auto &[front, behind] : {std::pair(m_windows, m_experiments),
                                        {m_experiments, m_comparison},
                                        {m_comparison, m_training},
                                        {m_training, m_runs},
                                        {m_people, m_recordings},
                                        {m_reading, m_diary},
                                        {m_diary, m_templates}})
        m_window.tabifyDockWidget(front, behind);
    m_windows->raise();
    m_reading->raise();
    (diary ? m_people : m_recordings)->raise();

    const std::array<std::pair<QDockWidget *, int>, 3> rightSides{
        {{m_activities, 220}, {m_research, m_window.width() * 37 / 100}, {m_reading, 310}}};
    const auto [right, width] = rightSides.at(std::size_t(m_current));
    m_window.resizeDocks({m_recordings, m_people, right}, {research ? 220 : 250, 230, width}, Qt::Horizontal);
    if (research)
        m_window.resizeDocks({m_activities, m_recordings, m_jobs, m_windows}, {440, 230, 130, 240}, Qt::Vertical);
    else
        m_window.resizeDocks({diary ? m_people : m_recordings, m_jobs, m_annotation, m_visit},
                             {500, diary ? 180 : 300, 230, std::clamp(m_window.height() / 2, 300, 440)}, Qt::Vertical);
}

} // namespace ks
