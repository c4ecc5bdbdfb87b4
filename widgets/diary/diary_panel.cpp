#include "widgets/diary/diary_panel.h"

#include "core/study/segment_store.h"
#include "widgets/common/controls.h"
#include "widgets/diary/diary_model.h"
#include <QLineEdit>
#include <QToolButton>

namespace ks {

DiaryPanel::DiaryPanel(Document &document, Commands &commands)
    : m_document(document), m_model(new DiaryModel(document)), m_list(new CardList(m_model, Tr::tr("Diary"), {})),
      m_source(quietLabel())
{
    m_list->setObjectName("diary");
    m_source->setObjectName("diarySource");
    m_source->setContentsMargins(6, 0, 6, 4);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_list);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(commands.buttonFor(Command::WriteCaption));
    buttons->addStretch();
    buttons->addWidget(commands.buttonFor(Command::NextDispute));
    layout->setSpacing(2);
    layout->addLayout(buttons);
    layout->addWidget(m_source);
    bindCommands(commands);

    const auto reveal = [this](const QModelIndex &index) {
        if (const Interval span = m_model->spanAt(index); !span.empty())
            m_document.reveal(span);
    };
    connect(m_list, &CardList::clicked, this, reveal);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, reveal](const QItemSelection &chosen) {
                if (m_list->hasFocus())
                    reveal(chosen.indexes().value(0));
            });
    connect(&document, &Document::selectionChanged, this, &DiaryPanel::followSelection);
    connect(&document, &Document::tiersChanged, this, &DiaryPanel::showSource);
    connect(&document.jobs(), &JobQueue::changed, this, &DiaryPanel::explainEmptiness);
    showSource();
    explainEmptiness();
}

void DiaryPanel::bindCommands(Commands &commands)
{
    commands.bind(Command::WriteCaption, this, [this] { askForCaption(); });
    commands.bind(Command::NextDispute, this, [this] {
        const Segments &disputes = m_document.current().disputes;
        const auto next = std::ranges::find_if(disputes, [this](const Segment &dispute) {
            return m_document.selection().empty() || dispute.span.start > m_document.selection().start;
        });
        m_document.reveal((next == disputes.end() ? disputes.front() : *next).span);
    });
    connect(m_list, &CardList::doubleClicked, commands[Command::WriteCaption], &QAction::trigger);
    const auto enable = [this, &commands] {
        commands[Command::WriteCaption]->setEnabled(!m_document.selection().empty());
        commands[Command::NextDispute]->setEnabled(!m_document.current().disputes.empty());
    };
    connect(&m_document, &Document::selectionChanged, this, enable);
    connect(&m_document, &Document::tiersChanged, this, enable);
    enable();
}

void DiaryPanel::askForCaption()
{
    const Recording recording = m_document.current().recording;
    const Caption *present = itemAt(m_document.current().captions, m_document.selection().centre());
    const bool isWritten = present != nullptr && present->origin == Origin::Person;
    const Interval span = isWritten ? present->span : m_document.selection();
    auto *dialog = new FormDialog(window(), Tr::tr("Caption"), Tr::tr("Keep"));
    dialog->setMinimumWidth(620);
    QLineEdit *line = addLine(dialog->form(), recording.clock.spanText(span), "caption");
    if (present != nullptr && present->span == span)
        line->setText(m_document.wording().sentence(*present, recording.clock));
    QLabel *understood = quietLabel();
    understood->setObjectName("understood");
    dialog->form()->addRow({}, understood);
    const auto explain = [this, line, understood] {
        QStringList names;
        for (const Id activity : m_document.wording().actionsOf(line->text()))
            names << readableName(m_document.ontology().at(activity).name);
        if (line->text().trimmed().isEmpty())
            understood->setText(Tr::tr("Left empty, the model's words stand."));
        else
            understood->setText(
                names.isEmpty() ? Tr::tr("It holds no phrase of the template, so a captioner learns only its words.")
                                : fill(Tr::tr("A captioner learns it as: %1."), names.join(", ")));
    };
    connect(line, &QLineEdit::textChanged, understood, explain);
    explain();
    dialog->onAccept([this, line, span, id = recording.id] {
        m_document.commit(
            Tr::tr("Write a caption"), [&](Study &study) { writeCaption(study, id, span, line->text()); }, span);
    });
    dialog->open();
}

void DiaryPanel::explainEmptiness()
{
    const bool coming = std::ranges::any_of(m_document.jobs().jobs(), [](const Job &job) {
        const auto *description = std::get_if<JobDescription>(&job.task);
        return !job.isOver() && description != nullptr && description->task == Task::Apply &&
               description->kind == ModelKind::Captioner;
    });
    m_list->setEmptyText(coming ? Tr::tr("The diary is on its way. The Jobs panel shows how far it has come.")
                                : Tr::tr("No diary yet. Run a captioner on this recording with Models › Caption."));
}

void DiaryPanel::showSource()
{
    const OpenRecording &current = m_document.current();
    const auto model = std::ranges::find(m_document.models(), current.captioner, &ModelEntry::name);
    const QString author = model == m_document.models().end() ? current.captioner : model->title();
    m_source->setVisible(!current.captioner.isEmpty());
    m_source->setText(fill(current.recording.simulated
                               ? Tr::tr("A simulated recording, told by the model %1. Not reviewed.")
                               : Tr::tr("Told by the model %1. Not reviewed."),
                           author));
}

void DiaryPanel::followSelection()
{
    const Interval selection = m_document.selection();
    if (!m_list->hasFocus())
        m_list->setCurrentIndex(selection.empty() ? QModelIndex() : m_model->indexAt(selection.centre()));
}

} // namespace ks
