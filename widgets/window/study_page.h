#pragma once

#include "widgets/study/importing.h"
#include "widgets/window/message_bar.h"
#include "widgets/window/workspaces.h"

#include <QStackedWidget>

namespace ks {

class Timeline;
class WindowGallery;

/// The views of one open study: the timeline, the panels around it and the tool bar.
class StudyPage : public QMainWindow
{
public:
    StudyPage(Document &document, Commands &commands, MessageBar &messages);

    /// Imports recordings, labels and models.
    void takeFiles(QStringList paths);
    /// Like takeFiles(), for a study that was created for these files. It then says where the study is, and shows
    /// the diary of a recording that has no labels.
    void takeFirstFiles(const QStringList &paths);
    Workspaces &workspaces() { return *m_workspaces; }

private:
    QWidget *makeEmptyState() const;
    QWidget *makeBrushChooser() const;
    QWidget *makeWindowsPanel(WindowGallery *gallery);
    void makeToolBar();
    void bindCommands();
    void showHistory();
    void showRecordingOrHint();
    void reportEnd(std::size_t job);
    /// Returns the sentences to add to the import's message.
    QStringList onImportDone();

    Document &m_document;
    Commands &m_commands;
    MessageBar &m_messages;
    Importing *m_importing;
    Timeline *m_timeline;
    QStackedWidget *m_centre;
    Workspaces *m_workspaces;
    bool m_awaitsFirstImport = false;
    QString m_importMessage; ///< Of the last job that succeeded, if that was an import.
};

} // namespace ks
