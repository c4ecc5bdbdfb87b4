#pragma once

#include "widgets/common/commands.h"
#include "widgets/common/document.h"

#include <QBoxLayout>

namespace ks {

class MessageBar;
class StudyPage;

/// The program's window: the menus, and below them the start page or an open study.
class MainWindow : public QMainWindow
{
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// A study is opened. Other paths are imported, into a new study if none is open.
    void openPaths(const QStringList &paths);
    /// Generates it on first use.
    void openSample();

    /// Null on the start page.
    Document *document() const { return m_document.get(); }
    const Commands &commands() const { return m_commands; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void bindCommands();
    /// Returns whether that study is open afterwards.
    bool openStudy(const QString &folder, bool createIfAbsent);
    void offerBackup(const QString &folder, const QString &damage);
    void askForNewStudy(const QStringList &pathsToImport);
    /// Asks first if that would stop jobs.
    bool mayCloseStudy();
    void removePage();
    void showStartPage();
    void showPage(QWidget *page);

    Commands m_commands;
    MessageBar *m_messages;
    QVBoxLayout *m_column;
    std::unique_ptr<Document> m_document;
    QWidget *m_page = nullptr;
    StudyPage *m_studyPage = nullptr;
};

} // namespace ks
