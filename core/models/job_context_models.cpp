// How a job finds, reads and stores its model.
#include "core/base/error.h"
#include "core/models/job_context.h"
#include "core/research/model_card.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>
#include <set>

namespace ks {

QString JobContext::modelPath()
{
    const ModelEntry entry = findModel(m_study, m_job.model, m_job.kind);
    for (const QString &person : std::as_const(m_job.people)) {
        if (m_job.task == Task::Evaluate && entry.people.contains(person))
            throw Error(
                Tr::tr("\"%1\" was trained on the person %2, so a score on them would mislead. Choose other test "
                       "people, or train without them."),
                entry.name, person);
    }
    if (entry.simulated && std::ranges::count(m_recordings, false, &Recording::simulated) > 0)
        note(Tr::tr("The model learnt from simulated recordings; do not trust it on real ones."));
    if (m_job.task == Task::Evaluate && entry.people.isEmpty())
        note(Tr::tr("The model was imported. Make sure that it did not learn from the test people."));
    m_modelId = entry.id;
    m_simulated = m_simulated || entry.simulated;
    return m_study.modelsFolder().filePath(entry.file);
}

QString JobContext::modelKey()
{
    const QFileInfo file(modelPath());
    return fill("%1 %2 %3 %4", file.absoluteFilePath(), file.size(), file.lastModified().toMSecsSinceEpoch(),
                m_device.str());
}

ModelFile JobContext::readModel(const QString &path) const
{
    try {
        return ModelFile::read(path);
    } catch (const std::exception &cause) {
        throw Error(Tr::tr("The model \"%1\" is missing or damaged (%2). Train it again."), m_job.model,
                    messageOf(cause));
    }
}

Json JobContext::saveModel(ModelFile file, const Corpus &corpus, const std::vector<Activity> &activities)
{
    Micros labelled = 0;
    std::set<Id> recordings;
    for (const Take &take : corpus.takes) {
        recordings.insert(take.recording);
        for (const Segment &label : take.labels)
            labelled += label.span.length();
    }
    ModelCard card{.kind = m_job.kind,
                   .people = int(corpus.people.size()),
                   .recordings = int(recordings.size()),
                   .labelledSeconds = toSeconds(labelled),
                   .simulated = m_simulated};
    std::ranges::transform(activities, std::back_inserter(card.activities), &Activity::name);
    for (const Source &view : corpus.inputs.views)
        card.streams << Stream{view, corpus.inputs.rate}.text();
    for (const Recording &recording : m_recordings) {
        if (recordings.contains(recording.id) && !recording.dataSet.isEmpty() &&
            !card.dataSets.contains(recording.dataSet))
            card.dataSets << recording.dataSet;
    }
    file.description["card"] = card;
    storeModel(file, {.name = m_job.model, .kind = m_job.kind, .simulated = m_simulated, .people = corpus.people});
    return {{"summary", fill(Tr::tr("Learnt %1 from %2."), Tr::tr("%n activity(s)", nullptr, int(activities.size())),
                             Tr::tr("%n person(s)", nullptr, card.people))},
            {"model", m_job.model},
            {"people", corpus.people},
            {"activities", card.activities}};
}

void JobContext::storeModel(const ModelFile &file, ModelEntry entry)
{
    entry.file = QUuid::createUuid().toString(QUuid::Id128) + ".safetensors";
    file.write(m_study.modelsFolder().filePath(entry.file));
    auto discard = qScopeGuard([&] { m_study.modelsFolder().remove(entry.file); });
    registerModel(m_study, entry, run());
    discard.dismiss();
}

} // namespace ks
