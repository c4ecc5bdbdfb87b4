#pragma once

#include "core/jobs/job_description.h"
#include "core/labels/outcome.h"
#include "core/labels/segment.h"
#include "core/study/study.h"

#include <QDateTime>

namespace ks {

struct Run
{
    Id id = 0;
    JobDescription job;
    QString device;
    QDateTime started;
    bool finished = false; ///< False while it runs, and after a failure or a stop.
    Json result;
    bool operator==(const Run &) const = default;
};

Id beginRun(Study &study, JobDescription job, const QString &device);
void finishRun(Study &study, Id run, const Json &result);
/// Newest first.
std::vector<Run> loadRuns(const Study &study);

/// A moment of a training. The losses are means since the point before.
struct CurvePoint
{
    int part = 0; ///< Counts the networks of one training.
    int step = 0; ///< Over all parts.
    double loss = 0;
    std::optional<double> validation;

    KS_JSON_FIELDS(CurvePoint, part, step, loss, validation)
};
using Curve = std::vector<CurvePoint>;

void storeCurve(Study &study, Id run, const Curve &curve);
Curve loadCurve(const Study &study, Id run);

struct ModelEntry
{
    Id id = 0;
    QString name;
    ModelKind kind = ModelKind::Classifier;
    QString file;           ///< In the study's models folder.
    bool simulated = false; ///< It learnt from simulated recordings.
    QStringList people;     ///< Those it learnt from.

    /// Its name, and that it learnt from simulated recordings if it did.
    QString title() const { return simulated ? fill(Tr::tr("%1 (simulated)"), name) : name; }
    bool operator==(const ModelEntry &) const = default;
};

/// Returns the study's own models, newest first. The built-in model is not among them.
std::vector<ModelEntry> loadModels(const Study &study);
/// Throws Error unless the study has a model of that name and kind.
ModelEntry findModel(const Study &study, const QString &name, ModelKind kind);
/// Throws Error if a new model of that kind cannot take the name.
void requireUsableModelName(const Study &study, const QString &name, ModelKind kind);
/// Where the unfinished training of a model of that name is kept.
QString checkpointPath(const Study &study, const QString &name);
/// Commits the entry of a file already written. A model of the same name is replaced, with its file, its memory and
/// its checkpoint.
void registerModel(Study &study, const ModelEntry &model, Id run);

/// The windows that an evaluation scored. They load with today's activities where some have been merged since.
/// @{
void storeOutcomes(Study &study, Id run, const std::vector<Outcome> &outcomes);
std::vector<Outcome> loadOutcomes(const Study &study, Id run);
/// @}

} // namespace ks
