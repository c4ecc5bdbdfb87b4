#pragma once

#include "core/models/classifier/reasoner.h"
#include "core/models/job_context.h"

#include <list>

namespace ks {

/// A classifier with the reasoners that have been fitted to it.
class ClassifierSession
{
public:
    explicit ClassifierSession(Classifier classifier) : m_classifier(std::move(classifier)) {}

    /// The job's stored model. The worker keeps the last one, so that a click in the window is answered at once.
    static ClassifierSession &stored(JobContext &context);

    Classifier &classifier() { return m_classifier; }

    /// For the study's present tree and settings. It stays valid until four others have been asked for.
    Reasoner &reasoner(JobContext &context, Sensors sensors, bool flat, const Progress &progress);

private:
    Classifier m_classifier;
    std::list<Reasoner> m_reasoners;
};

ReasonerPlan planFor(JobContext &context, const ClassifierCard &card, Sensors sensors, bool flat);

/// With the job's judge, or the one that the model's preset asks for.
Deliberation deliberationFor(JobContext &context, const ClassifierCard &card);

} // namespace ks
