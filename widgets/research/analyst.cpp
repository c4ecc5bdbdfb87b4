#include "widgets/research/analyst.h"

#include "core/study/builtin_model.h"
#include "core/study/segment_store.h"
#include "widgets/common/controls.h"

namespace ks {

Analyst::Analyst(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::runsChanged, this, &Analyst::followModels);
    connect(&document, &Document::ontologyChanged, this, &Analyst::outdated);
    followModels();
}

const ModelEntry *Analyst::model() const
{
    return m_model.id == 0 ? nullptr : &m_model;
}

std::vector<ModelEntry> Analyst::listModels() const
{
    std::vector<ModelEntry> models = m_document.models();
    std::erase_if(models, [](const ModelEntry &model) { return model.kind != ModelKind::Classifier; });
    m_document.reporting([&] {
        if (const Id id = findBuiltinModelId(m_document.study()))
            models.push_back({id, builtinModelName});
    });
    return models;
}

ModelEntry Analyst::findModelForRecording() const
{
    ModelEntry model = m_model;
    m_document.reporting([&] {
        const Study &study = m_document.study();
        if (m_chosenName.isEmpty() &&
            modelBehind(study, m_document.current().recording.id, TierKind::Predictions) == builtinModelName)
            model = {findBuiltinModelId(study), builtinModelName};
    });
    return model;
}

void Analyst::chooseModel(const QString &name)
{
    const ModelEntry previous = m_model;
    const bool isNewChoice = std::exchange(m_chosenName, name) != name;
    followModels();
    if (isNewChoice && m_model == previous)
        Q_EMIT outdated();
}

void Analyst::followModels()
{
    // A classifier of the study's own stays selected. The built-in model does so only if the user chose it.
    const QString name = m_chosenName.isEmpty() && m_model.name != builtinModelName ? m_model.name : m_chosenName;
    const std::vector<ModelEntry> models = listModels();
    auto found = std::ranges::find(models, name, &ModelEntry::name);
    if (found == models.end())
        found = models.begin();
    if (const ModelEntry chosen = found == models.end() ? ModelEntry() : *found; chosen != m_model) {
        m_model = chosen;
        Q_EMIT outdated();
    }
}

void Analyst::ask(QObject *asker, JobDescription job, Answer answer)
{
    job.study = m_document.study().folder();
    if (job.model.isEmpty())
        job.model = m_model.name;
    cancelRequests(asker);
    m_waiting.push_back({asker, std::move(job), std::move(answer)});
    startNext();
}

void Analyst::cancelRequests(const QObject *asker)
{
    std::erase_if(m_waiting, [asker](const Request &request) { return request.asker == asker; });
    if (m_runningAsker == asker)
        m_runningAsker.clear();
}

void Analyst::rescore()
{
    const Recording &open = m_document.current().recording;
    const QString name = modelBehind(m_document.study(), open.id, TierKind::Predictions);
    chooseModel(name);
    if (name.isEmpty() || m_model.name != name)
        return;
    JobDescription job{.task = Task::Apply, .rescore = true};
    for (const Recording &recording : m_document.recordings()) {
        if (recording.person == open.person &&
            modelBehind(m_document.study(), recording.id, TierKind::Predictions) == name)
            job.recordings << recording.name;
    }
    ask(this, job, [this](const Json &result, const QString &failure) {
        if (result.is_null())
            Q_EMIT m_document.problem(failure);
        m_document.open(m_document.current().recording.id);
    });
}

void Analyst::startNext()
{
    if (m_worker.isBusy() || m_waiting.empty())
        return;
    const Request request = m_waiting.front();
    m_waiting.pop_front();
    m_runningAsker = request.asker;
    m_worker.run(request.job, [this, request](const JobEvent &event) {
        if (!event.isFinal())
            return;
        if (m_runningAsker != nullptr)
            request.answer(event.result, event.text);
        startNext();
    });
}

InsightPanel::InsightPanel(Analyst &analyst) : m_analyst(analyst), m_status(quietLabel())
{
    m_status->setObjectName("insightStatus");
    m_status->setParent(this);
    m_status->setMinimumWidth(1);
    connect(&analyst, &Analyst::outdated, this, &InsightPanel::invalidate);
}

void InsightPanel::invalidate()
{
    m_stale = !isVisible();
    if (!m_stale)
        refresh();
}

void InsightPanel::request(const JobDescription &job, const std::function<void(const Json &)> &show)
{
    const ModelEntry *model = m_analyst.model();
    if (model == nullptr || (model->name == builtinModelName && job.task != Task::Explain)) {
        m_analyst.cancelRequests(this);
        show({});
        m_status->setText(model == nullptr ? Tr::tr("No classifier yet. Train one with Models › Train.")
                                           : Tr::tr("This needs a classifier of the study's own, because the built-in "
                                                    "model holds no examples. Train one with Models › Train."));
        return;
    }
    m_status->setText(Tr::tr("Working it out…"));
    m_analyst.ask(this, job, [this, show](const Json &result, const QString &failure) {
        QStringList parts{failure};
        if (!result.is_null())
            parts = QStringList{result.at("summary").get<QString>()} + result.at("notes").get<QStringList>();
        m_status->setText(parts.join(u' '));
        show(result);
    });
}

void InsightPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_stale)
        invalidate();
}

} // namespace ks
