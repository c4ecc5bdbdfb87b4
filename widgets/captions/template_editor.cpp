#include "widgets/captions/template_editor.h"

#include "core/diary/sentences.h"
#include "core/formats/template_files.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace ks {
namespace {

/// Tells what is typed into a cell, and nothing once its editor has gone.
class WatchingDelegate : public QStyledItemDelegate
{
public:
    WatchingDelegate(QObject *parent, std::function<void(std::optional<QString>)> typed)
        : QStyledItemDelegate(parent), m_typed(std::move(typed))
    {
        connect(this, &QStyledItemDelegate::closeEditor, this, [this] { m_typed({}); });
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex & /*index*/) const override
    {
        auto *line = new QLineEdit(parent);
        connect(line, &QLineEdit::textEdited, this, m_typed);
        return line;
    }

private:
    std::function<void(std::optional<QString>)> m_typed;
};

QString faultText(const QString &pattern, bool isActionPattern = false)
{
    const auto fault = faultIn(pattern, isActionPattern);
    return fault ? fill(Tr::tr("At character %1: %2"), fault->position + 1, fault->message) : QString();
}

QString faultOfPart(const SentenceTemplate &frame, QString SentenceTemplate::*part)
{
    if (part == &SentenceTemplate::units)
        return listEntries(frame.units).size() == 3 ? QString() : Tr::tr("Give three: seconds, minutes, hours.");
    if (part == &SentenceTemplate::dayParts)
        return listEntries(frame.dayParts).size() == 4 ? QString()
                                                       : Tr::tr("Give four: morning, afternoon, evening, night.");
    return faultText(frame.*part, part == &SentenceTemplate::action);
}

void showInk(QLabel &label, bool alert)
{
    label.setStyleSheet(alert ? fill("color: %1", alertInk(QApplication::palette()).name()) : QString());
}

} // namespace

TemplateEditor::TemplateEditor(Document &document, Commands &commands)
    : m_document(document), m_form(new QFormLayout), m_language(narrowChooser("language", Tr::tr("Language"))),
      m_tense(narrowChooser("tense", Tr::tr("Tense"))), m_more(new QToolButton),
      m_phrases(new OntologyTree(document, OntologyModel::Phrase)), m_advice(quietLabel()), m_preview(plainLabel())
{
    m_phrases->setObjectName("phrases");
    m_phrases->setAccessibleName(Tr::tr("The phrase of each activity"));
    m_phrases->header()->setSectionResizeMode(OntologyModel::Name, QHeaderView::ResizeToContents);
    m_phrases->setItemDelegate(new WatchingDelegate(this, [this](std::optional<QString> typed) {
        m_typedPhrase = std::move(typed);
        refresh();
    }));
    m_advice->setObjectName("advice");
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_more->setObjectName("more");
    m_more->setText(Tr::tr("More words"));
    m_more->setCheckable(true);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_more);
    buttons->addStretch();
    for (const Command command : {Command::ImportTemplate, Command::ExportTemplate})
        buttons->addWidget(commands.buttonFor(command));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(4);
    layout->addWidget(makeForm());
    layout->addLayout(buttons);
    layout->addWidget(m_phrases, 1);
    layout->addWidget(m_advice);
    layout->addWidget(m_preview);

    bindCommands(commands);
    connect(&document, &Document::ontologyChanged, this, &TemplateEditor::load);
    connect(&document, &Document::selectionChanged, this, &TemplateEditor::refresh);
    connect(m_more, &QToolButton::toggled, this, &TemplateEditor::refresh);
    connect(m_phrases->selectionModel(), &QItemSelectionModel::currentChanged, this, &TemplateEditor::refresh);
    load();
}

QWidget *TemplateEditor::makeForm()
{
    for (const QString &code : templateLanguages())
        m_language->addItem(QLocale::languageToString(QLocale(code).language()), code);
    m_language->setPlaceholderText(Tr::tr("Another language"));
    m_language->setToolTip(Tr::tr("Replaces the template and the phrases with a language's ready ones"));
    m_tense->addItems({Tr::tr("Present"), Tr::tr("Past")});
    auto *choices = new QHBoxLayout;
    choices->addWidget(m_language);
    choices->addWidget(m_tense);
    m_form->addRow(choices);
    connect(m_tense, &QComboBox::activated, this, &TemplateEditor::storeFrame);
    connect(m_language, &QComboBox::activated, this, [this] {
        if (const QString code = m_language->currentData().toString(); code != m_document.wording().frame().language)
            m_document.edit(Tr::tr("Change the captions' language"),
                            [&](Study &study) { adoptTemplate(study, readyTemplate(code)); });
    });

    addField(&SentenceTemplate::subject, Tr::tr("Subject"), "subject", false);
    addField(&SentenceTemplate::action, Tr::tr("Each action"), "action", false);
    addField(&SentenceTemplate::connective, Tr::tr("Between actions"), "connective", false);
    addField(&SentenceTemplate::lastConnective, Tr::tr("Before the last"), "lastConnective", false);
    addField(&SentenceTemplate::unsure, Tr::tr("Unsure"), "unsure", true);
    addField(&SentenceTemplate::notWorn, Tr::tr("Not worn"), "notWorn", true);
    addField(&SentenceTemplate::units, Tr::tr("Units"), "units", true);
    addField(&SentenceTemplate::dayParts, Tr::tr("Parts of the day"), "dayParts", true);
    auto *holder = new QWidget;
    holder->setLayout(m_form);
    m_form->setContentsMargins(2, 0, 2, 0);
    m_form->setVerticalSpacing(4);
    return holder;
}

void TemplateEditor::addField(QString SentenceTemplate::*part, const QString &label, const char *name, bool rare)
{
    const Field &field = m_fields.emplace_back(Field{part, addLine(m_form, label, name), plainLabel(), rare});
    field.fault->setObjectName(field.line->objectName() + "Fault");
    m_form->addRow(field.fault);
    connect(field.line, &QLineEdit::textEdited, this, &TemplateEditor::refresh);
    connect(field.line, &QLineEdit::editingFinished, this, &TemplateEditor::storeFrame);
}

void TemplateEditor::bindCommands(Commands &commands)
{
    commands.bind(Command::ImportTemplate, this, [this] {
        askPaths(window(), Tr::tr("Import a caption template"), QFileDialog::ExistingFile, {},
                 [this](const QStringList &paths) {
                     m_document.edit(Tr::tr("Import a template"),
                                     [&](Study &study) { adoptTemplate(study, readTemplateFile(paths.front())); });
                 });
    });
    commands.bind(Command::ExportTemplate, this, [this] {
        askFileToWrite(window(), Tr::tr("template"), {Tr::tr("JSON (*.json)")}, [this](const QString &path) {
            m_document.reporting([&] { writeTemplateFile(m_document.study(), path); });
        });
    });
}

SentenceTemplate TemplateEditor::typedFrame() const
{
    SentenceTemplate frame = m_document.wording().frame();
    frame.past = m_tense->currentIndex() == 1;
    for (const Field &field : m_fields)
        frame.*field.part = field.line->text().simplified();
    return frame;
}

void TemplateEditor::storeFrame()
{
    if (const SentenceTemplate frame = typedFrame(); frame != m_document.wording().frame())
        m_document.edit(Tr::tr("Reword the sentence"), [&](Study &study) { setSentenceTemplate(study, frame); });
}

void TemplateEditor::load()
{
    const SentenceTemplate &frame = m_document.wording().frame();
    m_language->setCurrentIndex(m_language->findData(frame.language));
    m_tense->setCurrentIndex(frame.past ? 1 : 0);
    for (const Field &field : m_fields) {
        field.line->setText(frame.*field.part);
        field.line->setCursorPosition(0);
    }
    refresh();
}

void TemplateEditor::refresh()
{
    const SentenceTemplate frame = typedFrame();
    for (const auto &[part, line, fault, rare] : m_fields) {
        fault->setText(faultOfPart(frame, part));
        showInk(*fault, true);
        m_form->setRowVisible(fault, !fault->text().isEmpty());
        m_form->setRowVisible(line, !rare || m_more->isChecked() || !fault->text().isEmpty());
    }

    std::vector<Activity> activities = m_document.ontology().inTreeOrder();
    const auto current = std::ranges::find(activities, m_phrases->currentActivity(), &Activity::id);
    if (current != activities.end())
        current->phrase = m_typedPhrase.value_or(current->phrase);
    const bool isTyping = m_typedPhrase || frame != m_document.wording().frame();
    const Wording typed = isTyping ? Wording(frame, activities) : Wording();
    const Wording &wording = isTyping ? typed : m_document.wording();
    const Activity shown = current == activities.end() ? Activity() : *current;
    m_advice->setText(adviceOn(shown, wording));
    showInk(*m_advice, faultIn(shown.phrase).has_value());

    QStringList sentences;
    for (const Caption &caption : previewedCaptions())
        sentences << "• " + wording.sentence(caption, m_document.current().recording.clock);
    m_preview->setText(sentences.join(u'\n'));
}

QString TemplateEditor::adviceOn(const Activity &activity, const Wording &wording) const
{
    if (faultIn(activity.phrase))
        return faultText(activity.phrase);
    if (activity.id != 0) {
        const Ontology &ontology = m_document.ontology();
        if (const Id source = wording.sourceOf(activity.id); source != 0 && source != activity.id)
            return fill(Tr::tr("Inherited from \"%1\"."), ontology.at(source).name);
        for (const Activity &other : ontology.inTreeOrder()) {
            if (other.id != activity.id && !other.phrase.isEmpty() &&
                wording.phrase(other.id) == wording.phrase(activity.id))
                return fill(Tr::tr("\"%1\" is told in the same words."), other.name);
        }
    }
    return Tr::tr("Write variants as a | b, tenses as {sits/sat}, and slots as [for {duration}], [at {time}], "
                  "{daytime} or {activity}.");
}

std::vector<Caption> TemplateEditor::previewedCaptions() const
{
    constexpr std::size_t shown = 3;
    const OpenRecording &open = m_document.current();
    const Interval rest{m_document.selection().start, open.recording.duration};
    const Id chosen = m_phrases->currentActivity();
    std::vector<Caption> captions;
    for (const Caption &caption : overlapping(open.captions, rest)) {
        if (caption.text.isEmpty() && captions.size() < shown)
            captions.push_back(caption);
    }
    if (const auto labels = overlapping(open.labels, rest); captions.empty() && !labels.empty())
        captions =
            groupIntoSentences({labels.begin(), labels.begin() + std::min<std::ptrdiff_t>(std::ssize(labels), 12)}, {});
    captions.resize(std::min(captions.size(), shown));
    // The activity in hand is always told.
    const auto tells = [&](const Caption &caption) {
        return std::ranges::count(caption.actions, chosen, &Segment::activity) > 0;
    };
    if (m_document.ontology().contains(chosen) && std::ranges::none_of(captions, tells)) {
        const auto label = std::ranges::find(open.labels, chosen, &Segment::activity);
        const Interval span = label != open.labels.end() ? label->span : Interval{0, 5 * minute};
        captions.resize(std::min(captions.size(), shown - 1));
        captions.insert(captions.begin(), {span, {{span, chosen}}});
    }
    return captions;
}

} // namespace ks
