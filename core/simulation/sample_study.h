#pragma once

#include "core/base/progress.h"
#include "core/jobs/job_description.h"
#include "core/simulation/script.h"
#include "core/study/intake.h"

namespace ks {

/// One simulated recording. It is marked as such in the study.
struct Simulation
{
    QString name;
    QString person;
    std::uint32_t seed = 0;
    Micros duration = 0;
    /// Days at home on the wall clock, with non-wear and a gap, and without labels; otherwise a labelled session.
    bool daily = false;
    double rate = 25;
    bool waist = true;
    bool wrist = true;
    int subcarriers = 0;

    /// The truth behind its signals.
    Script script() const;
};

ImportAccount addSimulations(const QString &studyFolder, const std::vector<Simulation> &simulations,
                             const Progress &progress = {});

/// The sample study: five people's labelled sessions, which take a moment to make, and a sixth person's three days.
std::vector<Simulation> sampleSessions();
Simulation sampleDays();

/// Days of six channels from the waist, of any length and rate.
Simulation benchmarkDays(Micros duration, double rate);

/// Trains one of the sample study's two models.
JobDescription sampleTraining(const QString &studyFolder, ModelKind kind);

} // namespace ks
