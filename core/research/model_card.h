#pragma once

#include "core/jobs/job_description.h"

namespace ks {

/// What a model says of itself wherever it goes. It names no person and no recording.
struct ModelCard
{
    ModelKind kind = ModelKind::Classifier;
    int people = 0;
    int recordings = 0;
    double labelledSeconds = 0;
    bool simulated = false;
    QStringList dataSets;
    QStringList streams;
    QStringList activities;
    QStringList scores; ///< A line for each evaluation.

    /// A few lines for a person to read.
    QString text() const;

    KS_JSON_FIELDS(ModelCard, kind, people, recordings, labelledSeconds, simulated, dataSets, streams, activities,
                   scores)
};

} // namespace ks
