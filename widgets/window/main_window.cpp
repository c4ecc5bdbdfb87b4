#include "widgets/window/main_window.h"

#include "core/base/error.h"
#include "core/study/integrity.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/jobs/llm_settings.h"
#include "widgets/window/language.h"
#include "widgets/window/sample_jobs.h"
#include "widgets/window/start_page.h"
#include "widgets/window/study_page.h"

#include <QApplication>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

namespace ks {
namespace {

QStringList localPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QDir getDocumentsDirectory()
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents : QDir::home();
}

/// Returns an unused path for a study that is named after `inputPath`, or an empty string if its parent directory
/// cannot be written.
QString createStudyPath(const QString &inputPath)
{
    const QDir parent(getDocumentsDirectory().filePath("Kinescribe"));
    if (!parent.mkpath(".") || !QFileInfo(parent.path()).isWritable())
        return {};
    const QString baseName = QFileInfo(QDir::cleanPath(inputPath)).baseName().left(60).trimmed();
    const QString name = baseName.isEmpty() ? Tr::tr("New study") : baseName;
    QString path = parent.filePath(name);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = parent.filePath(fill("%1 %2", name, number));
    return path;
}

} // namespace

MainWindow::MainWindow() : m_commands(*this), m_messages(new MessageBar), m_column(new QVBoxLayout)
{
    applyTheme(QSettings().value("dark", isDark(palette())).toBool());
    setWindowIcon(themedIcon("kinescribe"));
    setAcceptDrops(true);
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(0);
    m_column->addWidget(m_messages);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_column);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    bindCommands();
    showStartPage();
}

MainWindow::~MainWindow()
{
    removePage();
}

void MainWindow::bindCommands()
{
    QWidget *owner = centralWidget();
    m_commands.bind(Command::NewStudy, owner, [this] { askForNewStudy({}); });
    m_commands.bind(Command::OpenStudy, owner, [this] {
        askPaths(this, Tr::tr("Open a study's folder"), QFileDialog::Directory, {},
                 [this](const QStringList &chosen) { openStudy(chosen.front(), false); });
    });
    m_commands.bind(Command::OpenSample, owner, [this] { openSample(); });
    m_commands.bind(Command::CloseStudy, owner, [this] {
        if (mayCloseStudy())
            showStartPage();
    });
    m_commands.bind(Command::Quit, owner, [this] { close(); });
    m_commands.bind(Command::LanguageModel, owner, [this] { askForEndpoint(this); });
    m_commands.bind(Command::Language, owner, [this] { askForLanguage(this); });
    m_commands.bind(Command::EditKeys, owner, [this] { m_commands.editKeys(this); });

    m_commands.bind(Command::FindCommand, owner, [this] { m_commands.findCommand(this); });
    m_commands.bind(Command::CheatSheet, owner, [this] { m_commands.showCheatSheet(this); });
    QAction *dark = m_commands[Command::DarkTheme];
    dark->setCheckable(true);
    dark->setChecked(isDark(QApplication::palette()));
    m_commands.bind(Command::DarkTheme, owner, [dark] {
        QSettings().setValue("dark", dark->isChecked());
        applyTheme(dark->isChecked());
    });
    m_commands.bind(Command::About, owner, [this] {
        QMessageBox::about(
            this, Tr::tr("About Kinescribe"),
            fill(Tr::tr("Kinescribe %1\n\nFree software under the GNU General Public License, version 3 or later. "
                        "It is not a medical device."),
                 QCoreApplication::applicationVersion()));
    });
}

void MainWindow::openPaths(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    const QFileInfo first(paths.front());
    const QString folder = first.fileName() == "study.db" ? first.path() : first.filePath();
    if (paths.size() == 1 && (Study::exists(folder) || (!first.exists() && m_studyPage == nullptr)))
        openStudy(folder, false);
    else if (m_studyPage != nullptr)
        m_studyPage->takeFiles(paths);
    else if (const QString studyPath = createStudyPath(paths.front()); studyPath.isEmpty())
        askForNewStudy(paths);
    else if (openStudy(studyPath, true))
        m_studyPage->takeFirstFiles(paths);
}

void MainWindow::openSample()
{
    const bool isNew = !Study::exists(sampleStudyFolder());
    if (openStudy(sampleStudyFolder(), true) && isNew)
        m_studyPage->workspaces().enter(Workspace::Diary);
}

bool MainWindow::openStudy(const QString &folder, bool createIfAbsent)
{
    if (m_document && QDir(m_document->study().folder()) == QDir(folder))
        return true;
    if (!mayCloseStudy())
        return false;
    try {
        Study study = createIfAbsent && !Study::exists(folder) ? Study::create(folder) : Study::open(folder);
        requireSoundDatabase(study);
        auto document = std::make_unique<Document>(std::move(study));
        removePage();
        m_document = std::move(document);
    } catch (const DamagedStudy &damage) {
        offerBackup(folder, messageOf(damage));
        return false;
    } catch (const std::exception &failure) {
        m_messages->warn(messageOf(failure));
        return false;
    }
    m_studyPage = new StudyPage(*m_document, m_commands, *m_messages);
    showPage(m_studyPage);
    m_studyPage->workspaces().restore();
    rememberStudy(m_document->study().folder());
    if (m_document->study().isReadOnly())
        m_messages->warn(Tr::tr("The study is read-only. You can look at it and export from it."));
    if (QDir(folder) == QDir(sampleStudyFolder()))
        completeSampleStudy(*m_document);
    return true;
}

void MainWindow::offerBackup(const QString &folder, const QString &damage)
{
    const QString backup = Study::soundBackup(folder);
    if (backup.isEmpty()) {
        m_messages->warn(fill("%1\n%2", damage, Tr::tr("It has no sound backup.")));
        return;
    }
    const QString advice =
        fill(Tr::tr("Its last sound backup is from %1, and lacks later edits. The damaged file is kept."),
             QLocale().toString(QFileInfo(backup).lastModified(), QLocale::ShortFormat));
    m_messages->warn(fill("%1\n%2", damage, advice), Tr::tr("Restore the backup"), [=, this] {
        try {
            Study::restore(folder, backup);
            openStudy(folder, false);
        } catch (const std::exception &failure) {
            m_messages->warn(messageOf(failure));
        }
    });
}

void MainWindow::askForNewStudy(const QStringList &pathsToImport)
{
    askPaths(this, Tr::tr("Name the new study's folder"), QFileDialog::AnyFile,
             getDocumentsDirectory().filePath(Tr::tr("New study")), [this, pathsToImport](const QStringList &chosen) {
                 if (openStudy(chosen.front(), true) && !pathsToImport.isEmpty())
                     m_studyPage->takeFirstFiles(pathsToImport);
             });
}

bool MainWindow::mayCloseStudy()
{
    if (!m_document || m_document->jobs().isIdle())
        return true;
    QMessageBox question(QMessageBox::Question, Tr::tr("Jobs are running"),
                         Tr::tr("Closing the study stops its jobs. Your edits and all finished results are saved."),
                         QMessageBox::Cancel, this);
    const QPushButton *stop = question.addButton(Tr::tr("Stop and close"), QMessageBox::DestructiveRole);
    question.exec();
    return question.clickedButton() == stop;
}

void MainWindow::removePage()
{
    // Leaving a field commits what was typed in it.
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    if (m_studyPage != nullptr)
        m_studyPage->workspaces().save();
    m_messages->hide();
    // A visible widget gets mouse events even while it is being destroyed.
    if (m_page != nullptr)
        m_page->hide();
    m_studyPage = nullptr;
    delete std::exchange(m_page, nullptr);
    m_document.reset();
}

void MainWindow::showStartPage()
{
    removePage();
    showPage(new StartPage(m_commands, [this](const QString &folder) { openStudy(folder, false); }));
}

void MainWindow::showPage(QWidget *page)
{
    m_page = page;
    m_column->insertWidget(0, page, 1);
    page->show();
    m_column->activate();
    page->setFocus();
    m_commands[Command::CloseStudy]->setEnabled(m_document != nullptr);
    // Qt reads "[*]" in a title as a marker, and a doubled one as the text itself.
    setWindowTitle(m_document ? m_document->study().name().replace("[*]", "[*][*]") + " – Kinescribe"
                              : QString("Kinescribe"));
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // A move would invite the file manager to delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QMetaObject::invokeMethod(
        this, [this, paths = localPaths(*event->mimeData())] { openPaths(paths); }, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayCloseStudy());
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace ks
