#include "widgets/window/study_page.h"

#include "core/jobs/pretrained.h"
#include "core/llm/chat_client.h"
#include "core/research/model_card.h"
#include "core/study/builtin_model.h"
#include "widgets/annotation/annotation_panel.h"
#include "widgets/annotation/video_panel.h"
#include "widgets/captions/comparison_panel.h"
#include "widgets/captions/template_editor.h"
#include "widgets/common/theme.h"
#include "widgets/diary/diary_panel.h"
#include "widgets/diary/people_panel.h"
#include "widgets/diary/reading_panel.h"
#include "widgets/diary/visit_panel.h"
#include "widgets/jobs/job_panel.h"
#include "widgets/jobs/model_dialog.h"
#include "widgets/jobs/model_files.h"
#include "widgets/jobs/model_scheduler.h"
#include "widgets/jobs/runs_panel.h"
#include "widgets/jobs/sweep_dialog.h"
#include "widgets/jobs/training_panel.h"
#include "widgets/ontology/ontology_editor.h"
#include "widgets/research/experiments_panel.h"
#include "widgets/research/research_panel.h"
#include "widgets/study/recordings_panel.h"
#include "widgets/timeline/timeline.h"

#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace ks {

StudyPage::StudyPage(Document &document, Commands &commands, MessageBar &messages)
    : m_document(document), m_commands(commands), m_messages(messages), m_importing(new Importing(document, this)),
      m_timeline(new Timeline(document, commands)), m_centre(new QStackedWidget)
{
    setWindowFlags(Qt::Widget);
    setContentsMargins(6, 0, 6, 6);
    m_centre->addWidget(makeEmptyState());
    m_centre->addWidget(m_timeline);
    setCentralWidget(m_centre);
    setFocusProxy(m_timeline);
    makeToolBar();
    new ModelScheduler(document, this);
    auto *gallery = new WindowGallery(
        document, Tr::tr("Windows"),
        Tr::tr("Choose a cell of the matrix, or draw around points of the map, to see their windows here."));
    auto *clinic = new Clinic(document, this);
    m_workspaces = new Workspaces(
        *this,
        {new RecordingsPanel(document, commands), new JobPanel(document.jobs()), new OntologyEditor(document, commands),
         new TemplateEditor(document, commands), new DiaryPanel(document, commands), new RunsPanel(document),
         new ResearchPanel(document, commands, *gallery), makeWindowsPanel(gallery),
         new ExperimentsPanel(document, commands), new ComparisonPanel(document), new TrainingPanel(document),
         makeAnnotationPanel(document, commands, *m_timeline), new VideoPanel(document, commands, *m_timeline),
         new PeoplePanel(*clinic, commands), new VisitPanel(*clinic, commands, m_timeline->labeller()),
         makeReadingPanel(*clinic, commands)},
        commands);
    bindCommands();

    connect(&document, &Document::historyChanged, this, &StudyPage::showHistory);
    connect(&document, &Document::recordingOpened, this, &StudyPage::showRecordingOrHint);
    connect(&document, &Document::problem, this, [this](const QString &message) { m_messages.warn(message); });
    connect(&document.jobs(), &JobQueue::ended, this, &StudyPage::reportEnd);
    showHistory();
    showRecordingOrHint();
}

void StudyPage::takeFiles(QStringList paths)
{
    for (const QString &path : std::as_const(paths)) {
        if (isModelFile(path))
            importModelFile(m_document, path);
    }
    // A recording with a model is a clinician's errand.
    if (paths.removeIf(isModelFile) > 0 && !paths.isEmpty())
        m_workspaces->enter(Workspace::Diary);
    if (!paths.isEmpty())
        m_importing->start({paths});
}

void StudyPage::takeFirstFiles(const QStringList &paths)
{
    m_awaitsFirstImport = true;
    takeFiles(paths);
}

QWidget *StudyPage::makeEmptyState() const
{
    QLabel *heading = plainLabel(Tr::tr("No recordings yet"));
    heading->setFont(scaledFont(font(), 1.5, QFont::DemiBold));
    QLabel *hint = quietLabel(Tr::tr("Drop a device's file, a Wi-Fi capture, a table or a data set on this window."));
    auto *button = new QPushButton(themedIcon("import"), Tr::tr("Import…"));
    connect(button, &QPushButton::clicked, m_commands[Command::Import], &QAction::trigger);
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setSpacing(10);
    column->addStretch();
    for (QLabel *label : {heading, hint}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(button, 0, Qt::AlignCenter);
    column->addStretch();
    return page;
}

QWidget *StudyPage::makeBrushChooser() const
{
    QComboBox *chooser = narrowChooser("brush", Tr::tr("The activity that a drag labels"));
    chooser->setToolTip(chooser->accessibleName());
    chooser->setMinimumContentsLength(14);
    const auto load = [this, chooser] {
        const QVariant chosen = chooser->currentData();
        chooser->clear();
        chooser->addItem(Tr::tr("Ask each time"), qlonglong(0));
        for (const Activity &activity : m_document.ontology().inTreeOrder())
            chooser->addItem(m_document.colours().swatch(activity.id), activity.name, qlonglong(activity.id));
        chooser->setCurrentIndex(std::max(0, chooser->findData(chosen)));
    };
    connect(&m_document, &Document::ontologyChanged, chooser, load);
    connect(chooser, &QComboBox::currentIndexChanged, m_timeline,
            [this, chooser] { m_timeline->labeller().setBrush(chooser->currentData().toLongLong()); });
    load();
    return chooser;
}

QWidget *StudyPage::makeWindowsPanel(WindowGallery *gallery)
{
    gallery->setObjectName("windows");
    QAction *fix = m_commands[Command::FixLabel];
    gallery->addAction(fix);
    m_commands.bind(Command::FixLabel, gallery, [this, gallery] {
        const Place place = gallery->items().at(gallery->currentRow()).place;
        m_document.open(place.recording);
        if (m_document.current().recording.id != place.recording)
            return;
        const Segment *label = itemAt(m_document.current().labels, place.span.centre());
        m_document.reveal(label != nullptr ? label->span : place.span);
        m_timeline->labeller().askForActivity(
            gallery->viewport()->mapToGlobal(gallery->visualRect(gallery->currentIndex()).center()));
    });
    fix->setEnabled(false);
    connect(gallery->selectionModel(), &QItemSelectionModel::currentChanged, fix,
            [fix](const QModelIndex &index) { fix->setEnabled(index.isValid()); });
    connect(gallery, &WindowGallery::doubleClicked, fix, &QAction::trigger);
    return gallery;
}

void StudyPage::makeToolBar()
{
    QToolBar *bar = addToolBar(Tr::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const auto add = [&](std::initializer_list<Command> commands, Qt::ToolButtonStyle style) {
        for (const Command command : commands) {
            bar->addAction(m_commands[command]);
            qobject_cast<QToolButton *>(bar->widgetForAction(m_commands[command]))->setToolButtonStyle(style);
        }
    };
    add({Command::Annotate, Command::Research, Command::Diary}, Qt::ToolButtonTextOnly);
    bar->addSeparator();
    add({Command::Import}, Qt::ToolButtonTextBesideIcon);
    add({Command::Undo, Command::Redo}, Qt::ToolButtonIconOnly);
    bar->addSeparator();
    add({Command::ZoomOut, Command::ZoomIn, Command::ZoomToAll}, Qt::ToolButtonIconOnly);
    bar->addSeparator();
    bar->addWidget(new QLabel(Tr::tr("Label with") + u' '));
    bar->addWidget(makeBrushChooser());
    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);
    add({Command::Train, Command::Evaluate, Command::Classify, Command::Caption}, Qt::ToolButtonTextBesideIcon);
}

void StudyPage::bindCommands()
{
    m_commands.bind(Command::Import, this, [this] { m_importing->ask({}); });
    m_commands.bind(Command::GetDataSet, this, [this] { m_importing->askForPublicSet(); });
    m_commands.bind(Command::Undo, this, [this] { m_document.undo(); });
    m_commands.bind(Command::Redo, this, [this] { m_document.redo(); });
    const auto bindJob = [this](Command command, Task task, ModelKind kind) {
        m_commands.bind(command, this, [=, this] {
            auto *dialog = new ModelDialog(m_document, task, kind, this);
            if (task == Task::Train)
                connect(dialog, &QDialog::accepted, m_workspaces, &Workspaces::showTraining);
            dialog->open();
        });
    };
    for (const auto &[command, kind] : {std::pair(Command::DownloadMantis8M, EncoderKind::Mantis8M),
                                        {Command::DownloadMantisV2, EncoderKind::MantisV2}})
        m_commands.bind(command, this, [this, kind = kind] {
            m_document.jobs().add(fill(Tr::tr("Download %1"), hubName(kind)),
                                  [kind](const Progress &progress) { return downloadWeights(kind, progress); });
        });
    m_commands.bind(Command::SweepCaptioner, this, [this] { askForSweep(m_document, this); });
    m_commands.bind(Command::ImportModel, this, [this] {
        askPaths(this, Tr::tr("Import a model"), QFileDialog::ExistingFile, {},
                 [this](const QStringList &paths) { importModelFile(m_document, paths.front()); });
    });
    m_commands.bind(Command::ExportModel, this, [this] { askToExportModel(m_document, this); });
    const auto enableExport = [this] { m_commands[Command::ExportModel]->setEnabled(!m_document.models().empty()); };
    connect(&m_document, &Document::runsChanged, this, enableExport);
    enableExport();
    bindJob(Command::Train, Task::Train, ModelKind::Classifier);
    bindJob(Command::Evaluate, Task::Evaluate, ModelKind::Classifier);
    bindJob(Command::Classify, Task::Apply, ModelKind::Classifier);
    bindJob(Command::Caption, Task::Apply, ModelKind::Captioner);
}

void StudyPage::showHistory()
{
    const auto show = [this](Command command, const History::Step *step, const QString &named) {
        QAction *action = m_commands[command];
        action->setEnabled(step != nullptr);
        action->setText(step != nullptr ? fill(named, plainEntry(step->name)) : action->iconText());
        action->setToolTip(plainTip(step != nullptr ? fill(named, step->name) : action->iconText()));
    };
    show(Command::Undo, m_document.history().nextUndo(), Tr::tr("Undo: %1"));
    show(Command::Redo, m_document.history().nextRedo(), Tr::tr("Redo: %1"));
}

void StudyPage::showRecordingOrHint()
{
    const bool any = m_document.current().recording.id != 0;
    if (m_centre->currentIndex() == 0 && any) {
        m_centre->setCurrentWidget(m_timeline);
        m_timeline->setFocus();
    } else if (!any) {
        m_centre->setCurrentIndex(0);
    }
    for (const Command command :
         {Command::EditRecording, Command::RemoveRecording, Command::Views, Command::ExportLabels, Command::LinkVideo,
          Command::Align, Command::AddTier, Command::HandOut, Command::Train, Command::Evaluate,
          Command::SweepCaptioner, Command::Classify, Command::Caption})
        m_commands[command]->setEnabled(any);
}

void StudyPage::reportEnd(std::size_t job)
{
    const Job &ended = m_document.jobs().jobs()[job];
    const ImportRequest *import = m_importing->requestOf(job);
    if (ended.state == Job::State::Failed && import != nullptr) {
        m_messages.warn(fill(Tr::tr("Nothing was imported. %1"), ended.status), Tr::tr("Import with options…"),
                        [this, import] { m_importing->ask(*import); });
    } else if (ended.state == Job::State::Failed) {
        m_messages.warn(fill("%1: %2", ended.title, ended.status), Tr::tr("Retry"),
                        [this, job] { m_document.jobs().retry(job); });
    } else if (ended.state == Job::State::Done) {
        const auto *description = std::get_if<JobDescription>(&ended.task);
        auto notes = ended.result.value("notes", QStringList());
        if (const auto kept = ended.result.value("kept", QStringList()); kept.size() == 1 && kept.front().size() < 200)
            notes.prepend(kept.front() + u'.');
        if (ended.result.contains("card"))
            notes << ended.result["card"].get<ModelCard>().text().replace(u'\n', u' ');
        if (ended.result.contains("llm"))
            notes << usageText(ended.result["llm"]);
        if (import != nullptr)
            notes << onImportDone();
        QString message = (QStringList{ended.status} + notes).join(u' ');
        // The built-in model follows an import within seconds, so its notes extend the import's message.
        const QString importMessage = std::exchange(m_importMessage, import != nullptr ? message : QString());
        if (description != nullptr && usesBuiltinModel(*description) && !importMessage.isEmpty())
            message = (QStringList{importMessage} + notes).join(u' ');
        if (!notes.isEmpty() || ended.result.contains("kept") || ended.result.contains("file") ||
            (description != nullptr && description->task == Task::Evaluate))
            m_messages.inform(message);
        if (ended.result.contains("trained_on"))
            m_messages.warn(message);
    }
}

QStringList StudyPage::onImportDone()
{
    const bool isFirstImport = std::exchange(m_awaitsFirstImport, false);
    const Recording &recording = m_document.current().recording;
    // A new user who brings days of signal expects the diary, as does anyone whose first file is being classified.
    if ((recording.duration >= day && !QSettings().contains("workspace")) ||
        (isFirstImport && findPendingApplyJob(m_document, recording.person)))
        m_workspaces->enter(Workspace::Diary);
    if (!isFirstImport)
        return {};
    return {fill(Tr::tr("The study is saved in %1."), QDir::toNativeSeparators(m_document.study().folder()))};
}

} // namespace ks
