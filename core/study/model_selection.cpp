#include "core/study/model_selection.h"

#include "core/signal/placement.h"
#include "core/study/segment_store.h"

#include <QtEndian>

namespace ks {
namespace {

/// Throws Json::exception if the file of `model` is corrupt.
Json loadModelDescription(const Study &study, const ModelEntry &model)
{
    // A safetensors file begins with the length of its JSON header.
    QFile file(study.modelsFolder().filePath(model.file));
    quint64_le length(0);
    if (!file.open(QIODevice::ReadOnly) || file.read(reinterpret_cast<char *>(&length), sizeof length) < 0 ||
        length > quint64(file.size()))
        return {};
    return Json::parse(Json::parse(file.read(qint64(length))).at("__metadata__").at("kinescribe").get<std::string>());
}

bool readsAnyPlacement(const QStringList &modelPlacements, const Recording &recording)
{
    return std::ranges::any_of(recording.streams, [&](const Stream &stream) {
        return std::ranges::any_of(modelPlacements, [&](const QString &placement) {
            return stream.source.placement == placement || isPlacementWithSide(stream.source.placement, placement);
        });
    });
}

} // namespace

QStringList loadModelPlacements(const Study &study, const ModelEntry &model)
try {
    const Json description = loadModelDescription(study, model);
    QStringList placements;
    for (const Json &view : description.at("inputs").at("views"))
        placements << view.at("placement").get<QString>();
    return placements;
} catch (const Json::exception &) {
    return {};
}

std::vector<Activity> loadModelActivities(const Study &study, const ModelEntry &model)
try {
    return loadModelDescription(study, model)
        .at(model.kind == ModelKind::Classifier ? "classes" : "activities")
        .get<std::vector<Activity>>();
} catch (const Json::exception &) {
    return {};
}

std::optional<ModelEntry> findFittingModel(const Study &study, const Recording &recording,
                                           std::optional<ModelKind> kind)
{
    std::vector<ModelEntry> models = loadModels(study);
    std::ranges::stable_sort(models, {}, &ModelEntry::kind);
    for (const ModelEntry &model : models) {
        if (model.kind == kind.value_or(model.kind) && (recording.simulated || !model.simulated) &&
            readsAnyPlacement(loadModelPlacements(study, model), recording))
            return model;
    }
    return {};
}

bool lacksActivities(const Study &study, const Recording &recording)
{
    return modelBehind(study, recording.id, TierKind::Predictions).isEmpty() &&
           modelBehind(study, recording.id, TierKind::Captions).isEmpty() &&
           2 * lengthOf(spansOf(loadSegments(study, recording.id, TierKind::Labels))) < recording.duration;
}

JobDescription createApplyJob(const Study &study, const QStringList &recordingNames, const ModelEntry &model)
{
    return {.task = Task::Apply,
            .kind = model.kind,
            .study = study.folder(),
            .model = model.name,
            .recordings = recordingNames};
}

std::optional<JobDescription> createBuiltinRerunJob(const Study &study, const Recording &recording)
{
    const QString classifier = modelBehind(study, recording.id, TierKind::Predictions);
    if ((classifier.isEmpty() ? modelBehind(study, recording.id, TierKind::Captions) : classifier) != builtinModelName)
        return {};
    return createApplyJob(
        study, {recording.name},
        {.name = builtinModelName, .kind = classifier.isEmpty() ? ModelKind::Captioner : ModelKind::Classifier});
}

void removeBuiltinResults(Study &study, Id recording)
{
    study.db().run("DELETE FROM tiers WHERE recording_id = ? AND run_id IN (SELECT id FROM runs WHERE model_name = ?)",
                   recording, builtinModelName);
    study.db().run("DELETE FROM wear_periods WHERE recording_id = ?", recording);
    study.db().run("DELETE FROM mountings WHERE recording_id = ?", recording);
}

} // namespace ks
