#include "core/study/run_store.h"

#include "core/base/error.h"
#include "core/study/builtin_model.h"
#include "core/study/ontology_store.h"
#include <QCryptographicHash>

namespace ks {

Id beginRun(Study &study, JobDescription job, const QString &device)
{
    // A study moves between machines, and their paths should not move with it.
    job.study.clear();
    job.predictionsFile.clear();
    job.weights.clear();
    job.modelFile.clear();
    job.llm = {.model = job.llm.model};
    Id run = 0;
    study.db().transaction([&] {
        run = study.db().insert("INSERT INTO runs (task, model_kind, model_name, settings, ontology_version, device) "
                                "VALUES (?, ?, ?, ?, ?, ?)",
                                job.task, job.kind, job.model, Json(job), currentOntologyVersion(study), device);
    });
    return run;
}

void finishRun(Study &study, Id run, const Json &result)
{
    study.db().run("UPDATE runs SET finished_at = strftime('%Y-%m-%dT%H:%M:%SZ'), result = ? WHERE id = ?", result,
                   run);
}

std::vector<Run> loadRuns(const Study &study)
{
    std::vector<Run> runs;
    for (const auto &[id, settings, device, started, finished, result] :
         study.db().rows<Id, Json, QString, QString, bool, Json>(
             "SELECT id, settings, device, started_at, finished_at IS NOT NULL, result FROM runs ORDER BY id DESC"))
        runs.push_back({id, settings.get<JobDescription>(), device, QDateTime::fromString(started, Qt::ISODate),
                        finished, result});
    return runs;
}

void storeCurve(Study &study, Id run, const Curve &curve)
{
    study.db().run("UPDATE runs SET curve = ? WHERE id = ?", Json(curve), run);
}

Curve loadCurve(const Study &study, Id run)
{
    const Json curve = study.db().value<Json>("SELECT curve FROM runs WHERE id = ?", run);
    return curve.is_null() ? Curve() : curve.get<Curve>();
}

std::vector<ModelEntry> loadModels(const Study &study)
{
    std::vector<ModelEntry> models;
    for (const auto &[id, name, kind, file, simulated, people] :
         study.db().rows<Id, QString, ModelKind, QString, bool, Json>(
             "SELECT id, name, kind, file, simulated, (SELECT json_group_array(code) FROM model_people JOIN people "
             "ON people.id = person_id WHERE model_id = models.id) FROM models WHERE file != '' ORDER BY id DESC"))
        models.push_back({id, name, kind, QFileInfo(file).fileName(), simulated, people.get<QStringList>()});
    return models;
}

ModelEntry findModel(const Study &study, const QString &name, ModelKind kind)
{
    QStringList others;
    for (const ModelEntry &model : loadModels(study)) {
        if (model.kind == kind && model.name == name)
            return model;
        if (model.kind == kind)
            others << model.name;
    }
    throw Error(Tr::tr("The study has no %1 named \"%2\". %3"), kindName(kind), name,
                others.isEmpty() ? Tr::tr("Train one first.") : fill(Tr::tr("It has: %1."), others.join(", ")));
}

void requireUsableModelName(const Study &study, const QString &name, ModelKind kind)
{
    if (name.trimmed().isEmpty())
        throw Error(Tr::tr("A model needs a name."));
    if (name == builtinModelName)
        throw Error(Tr::tr("The name \"%1\" is reserved for the built-in model. Choose another name."), name);
    if (study.db().value<bool>("SELECT 1 FROM models WHERE name = ? AND kind != ?", name, kind))
        throw Error(Tr::tr("\"%1\" names a model of the other kind. Choose another name."), name);
}

QString checkpointPath(const Study &study, const QString &name)
{
    const QByteArray hash = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Md5).toHex();
    return study.modelsFolder().filePath(QString::fromLatin1(hash) + ".checkpoint");
}

void registerModel(Study &study, const ModelEntry &model, Id run)
{
    const Database &db = study.db();
    QString replacedFile;
    study.db().transaction([&] {
        requireUsableModelName(study, model.name, model.kind);
        replacedFile = db.value<QString>("DELETE FROM models WHERE name = ? RETURNING file", model.name);
        const Id id = db.insert("INSERT INTO models (name, kind, file, simulated, run_id) VALUES (?, ?, ?, ?, ?)",
                                model.name, model.kind, model.file, model.simulated, run);
        for (const QString &person : model.people)
            db.run("INSERT INTO model_people SELECT ?, id FROM people WHERE code = ?", id, person);
        study.audit(fill(Tr::tr("Store the model \"%1\""), model.name));
    });
    QFile::remove(checkpointPath(study, model.name));
    if (!replacedFile.isEmpty())
        study.modelsFolder().remove(QFileInfo(replacedFile).fileName());
}

void storeOutcomes(Study &study, Id run, const std::vector<Outcome> &outcomes)
{
    for (const Outcome &outcome : outcomes)
        study.db().run("INSERT INTO outcomes (run_id, recording_id, start_us, end_us, truth, predicted, confidence) "
                       "SELECT ?, id, ?, ?, ?, ?, ? FROM recordings WHERE id = ?",
                       run, outcome.span.start, outcome.span.end, outcome.truth, outcome.predicted, outcome.confidence,
                       outcome.recording);
}

std::vector<Outcome> loadOutcomes(const Study &study, Id run)
{
    std::vector<Outcome> outcomes;
    for (const auto &[truth, predicted, confidence, recording, start, end] :
         study.db().rows<Id, Id, double, Id, Micros, Micros>(
             "SELECT coalesce(t.successor, truth), coalesce(p.successor, predicted), confidence, recording_id, "
             "start_us, end_us FROM outcomes "
             "LEFT JOIN merges t ON t.activity = truth LEFT JOIN merges p ON p.activity = predicted WHERE run_id = ? "
             "ORDER BY recording_id, start_us",
             run))
        outcomes.push_back({truth, predicted, confidence, recording, {start, end}});
    return outcomes;
}

} // namespace ks
