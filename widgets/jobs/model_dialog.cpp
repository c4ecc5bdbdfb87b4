#include "widgets/jobs/model_dialog.h"

#include "core/base/error.h"
#include "core/study/model_selection.h"
#include "widgets/jobs/llm_settings.h"

#include <set>

namespace ks {
namespace {

QString actionName(Task task, ModelKind kind)
{
    if (task == Task::Apply)
        return kind == ModelKind::Classifier ? Tr::tr("Classify") : Tr::tr("Caption", "the verb");
    return task == Task::Train ? Tr::tr("Train") : Tr::tr("Evaluate");
}

/// A control that the dialog owns, and that shows once a row takes it.
template <class Control>
Control *spare(QWidget *dialog, const char *name)
{
    auto *control = new Control(dialog);
    control->setObjectName(name);
    control->hide();
    return control;
}

void addRow(QFormLayout *form, const QString &label, QWidget *control)
{
    form->addRow(label, control);
    control->show();
}

void flowInRows(QListWidget *list, int lines)
{
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setSpacing(3);
    list->setFixedHeight(lines * list->fontMetrics().height());
}

QStringList entriesOf(const QListWidget &list, Qt::CheckState state)
{
    QStringList entries;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == state)
            entries << list.item(row)->text();
    }
    return entries;
}

} // namespace

ModelDialog::ModelDialog(Document &document, Task task, ModelKind kind, QWidget *parent)
    : FormDialog(parent, actionName(task, kind), actionName(task, kind)), m_document(document), m_task(task),
      m_kind(spare<QComboBox>(this, "kind")), m_name(spare<QLineEdit>(this, "name")),
      m_model(spare<QComboBox>(this, "model")), m_scope(spare<QComboBox>(this, "scope")),
      m_people(spare<QListWidget>(this, "people")), m_streams(spare<QListWidget>(this, "streams")),
      m_split(spare<QComboBox>(this, "split")), m_window(spare<QDoubleSpinBox>(this, "window")),
      m_steps(spare<QSpinBox>(this, "steps")), m_device(spare<QComboBox>(this, "device")),
      m_thenApply(spare<QCheckBox>(this, "thenApply")), m_replaces(spare<QLabel>(this, "replaces"))
{
    m_kind->addItems(
        {Tr::tr("Classifier: names the activity at each moment"), Tr::tr("Captioner: tells the actions in sentences")});
    m_kind->setCurrentIndex(int(kind));
    addModelRows();
    if (task == Task::Apply) {
        m_scope->addItems(
            {Tr::tr("The open recording"), Tr::tr("All of its person's recordings"), Tr::tr("All recordings")});
        addRow(form(), Tr::tr("Run &on"), m_scope);
    } else {
        addPeopleRow();
        addStreamsRow();
        addTrainingRows();
    }
    m_classifier = new ClassifierOptions(form(), task);
    m_captioner = new CaptionerOptions(form(), task);
    m_device->addItems({Tr::tr("GPU if there is one"), Tr::tr("CPU"), Tr::tr("GPU (CUDA)")});
    addRow(form(), Tr::tr("&Device"), m_device);
    if (task == Task::Train) {
        m_thenApply->setText(Tr::tr("Then &run it on all recordings"));
        m_thenApply->setChecked(true);
        addRow(form(), {}, m_thenApply);
    }

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ModelDialog::followKind);
    connect(m_model, &QComboBox::currentIndexChanged, this, &ModelDialog::followModel);
    followKind();
    onAccept([this] { queue(); });
}

void ModelDialog::addModelRows()
{
    if (m_task != Task::Apply)
        addRow(form(), Tr::tr("&Kind"), m_kind);
    if (m_task != Task::Train) {
        addRow(form(), Tr::tr("&Model"), m_model);
        return;
    }
    addRow(form(), Tr::tr("&Name"), m_name);
    m_replaces->setText(Tr::tr("This replaces the model of that name."));
    form()->addRow({}, m_replaces);
    connect(m_name, &QLineEdit::textChanged, this, [this](const QString &name) {
        form()->setRowVisible(m_replaces,
                              std::ranges::count(m_document.models(), name.trimmed(), &ModelEntry::name) > 0);
    });
}

void ModelDialog::addPeopleRow()
{
    std::map<QString, bool> isTestPerson;
    QStringList people;
    for (const Recording &recording : m_document.recordings()) {
        if (m_document.labelCount(recording.id) > 0)
            people << recording.person;
        isTestPerson[recording.person] |= recording.publishedTest;
    }
    people.removeDuplicates();
    // A data set's own test people stay unseen unless the user says otherwise.
    for (const QString &person : std::as_const(people))
        (new QListWidgetItem(person, m_people))
            ->setCheckState(isTestPerson[person] == (m_task == Task::Evaluate) ? Qt::Checked : Qt::Unchecked);
    flowInRows(m_people, 7);
    showWhileEmpty(m_people, Tr::tr("Nobody has labels yet. Drag across a signal to label it."));
    addRow(form(), m_task == Task::Train ? Tr::tr("Learn from these &people") : Tr::tr("Test on these &people"),
           m_people);
}

void ModelDialog::addStreamsRow()
{
    std::set<QString> placements;
    for (const Recording &recording : m_document.recordings()) {
        for (const Stream &stream : recording.streams)
            placements.insert(stream.source.placement);
    }
    placements.erase(QString());
    for (const QString &placement : placements)
        (new QListWidgetItem(placement, m_streams))->setCheckState(Qt::Checked);
    flowInRows(m_streams, placements.size() > 4 ? 4 : 2);
    if (placements.size() > 1)
        addRow(form(), Tr::tr("Stre&ams"), m_streams);
}

void ModelDialog::addTrainingRows()
{
    m_split->addItems({Tr::tr("All together"), Tr::tr("Each in turn, training anew")});
    if (m_task == Task::Evaluate)
        addRow(form(), Tr::tr("&Hold them out"), m_split);
    m_window->setRange(0, 120);
    m_window->setSuffix(Tr::tr(" s"));
    m_window->setSpecialValueText(Tr::tr("Default"));
    addRow(form(), Tr::tr("&Window or clip"), m_window);
    m_steps->setRange(0, 10'000'000);
    m_steps->setSingleStep(100);
    m_steps->setSpecialValueText(Tr::tr("By the amount of data"));
    addRow(form(), Tr::tr("Training &steps"), m_steps);
}

void ModelDialog::followKind()
{
    m_model->clear();
    for (const ModelEntry &model : m_document.models()) {
        if (model.kind == kind())
            m_model->addItem(model.title(), model.name);
    }
    if (m_task == Task::Evaluate)
        m_model->addItem(Tr::tr("A new one, trained on everyone else"), QString());
    if (m_task == Task::Apply) {
        m_model->addItem(Tr::tr("The built-in model"), builtinModelName);
        const Recording &recording = m_document.current().recording;
        if (const auto model = findFittingModel(m_document.study(), recording, kind()))
            m_model->setCurrentIndex(m_model->findData(model->name));
        else if (selectBuiltinInput(recording).streamIndex >= 0)
            m_model->setCurrentIndex(m_model->count() - 1);
    }

    followModel();
    if (m_name->isModified())
        return;
    QString name = kindName(kind());
    for (int number = 2; std::ranges::count(m_document.models(), name, &ModelEntry::name) > 0; ++number)
        name = fill("%1 %2", kindName(kind()), number);
    m_name->setText(name);
}

void ModelDialog::followModel()
{
    const bool trains = m_task == Task::Train || m_model->currentData().toString().isEmpty();
    const bool isBuiltin = m_model->currentData() == builtinModelName;
    m_classifier->setVisible(kind() == ModelKind::Classifier && !isBuiltin);
    m_classifier->setTraining(trains);
    m_captioner->show(kind() == ModelKind::Captioner && !isBuiltin, trains && m_task != Task::Apply);
    m_streams->setEnabled(trains || kind() == ModelKind::Captioner);
    m_split->setEnabled(trains);
    m_window->setEnabled(trains);
    m_steps->setEnabled(trains);
}

void ModelDialog::queue()
{
    JobDescription job{.task = Task::Apply,
                       .kind = kind(),
                       .study = m_document.study().folder(),
                       .model = m_task == Task::Train ? m_name->text().trimmed() : m_model->currentData().toString(),
                       .device = DeviceChoice(m_device->currentIndex())};
    const JobDescription applyToAll = job;
    job.task = m_task;
    m_classifier->fillIn(job);
    m_captioner->fillIn(job);
    if (m_task == Task::Apply) {
        const Recording &open = m_document.current().recording;
        if (!usesBuiltinModel(job))
            findModel(m_document.study(), job.model, job.kind);
        else if (const BuiltinInput input = selectBuiltinInput(open);
                 input.streamIndex < 0 && m_scope->currentIndex() == 0)
            throw Error("%1", input.incompatibility);
        job.recordings = m_scope->currentIndex() == 0 ? QStringList{open.name} : QStringList();
        job.people = m_scope->currentIndex() == 1 ? QStringList{open.person} : QStringList();
        submit(job);
        return;
    }

    if (entriesOf(*m_people, Qt::Checked).isEmpty())
        throw Error(Tr::tr("Tick at least one person."));
    if (m_task == Task::Train)
        requireUsableModelName(m_document.study(), job.model, job.kind);
    job.people = entriesOf(*m_people, m_task == Task::Train ? Qt::Unchecked : Qt::Checked);
    job.eachPerson = m_split->isEnabled() && m_split->currentIndex() == 1;
    if (m_streams->isEnabled() && !entriesOf(*m_streams, Qt::Unchecked).isEmpty()) {
        job.placements = entriesOf(*m_streams, Qt::Checked);
        if (job.placements.isEmpty())
            throw Error(Tr::tr("Tick at least one stream."));
    }
    if (m_window->isEnabled() && m_window->value() > 0)
        job.window = m_window->value();
    if (m_steps->isEnabled() && m_steps->value() > 0)
        job.trainingSteps = m_steps->value();
    submit(job, m_thenApply->isChecked() ? std::optional(applyToAll) : std::nullopt);
}

void ModelDialog::submit(const JobDescription &job, const std::optional<JobDescription> &follower)
{
    const auto add = [&jobs = m_document.jobs(), job, follower](const LlmEndpoint &endpoint) {
        JobDescription complete = job;
        complete.llm = endpoint;
        const std::size_t queued = jobs.add(complete);
        if (follower)
            jobs.add(*follower, queued);
    };
    if (job.judge.value_or(JudgeKind::Offline) == JudgeKind::Offline && !job.askQuestions)
        add({});
    else
        withSavedEndpoint(&m_document, add);
}

} // namespace ks
