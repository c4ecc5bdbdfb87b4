#pragma once

#include "core/labels/outcome.h"
#include "core/llm/questions.h"

namespace ks {

/// A classifier's own examples under the present tree, each judged without its person's examples and without memory.
struct Survey
{
    std::vector<Outcome> judged;
    std::vector<Id> retrieved; ///< For each of those, what flat retrieval alone says.
    KS_JSON_FIELDS(Survey, judged, retrieved)

    std::vector<Outcome> retrievalOutcomes() const
    {
        std::vector<Outcome> outcomes = judged;
        for (std::size_t index = 0; index < outcomes.size(); ++index)
            outcomes[index].predicted = retrieved.at(index);
        return outcomes;
    }
};

/// A window that resembles the one in question. `truth` is its activity and `confidence` its similarity or score.
using Resemblance = Outcome;

struct ExplainedStep
{
    DecisionBrief evidence;
    std::vector<double> probabilities;
    int chosen = 0;
    QString reason;
    std::vector<Resemblance> neighbours;
    KS_JSON_FIELDS(ExplainedStep, evidence, probabilities, chosen, reason, neighbours)
};

struct Explanation
{
    Outcome window; ///< Without a truth.
    bool unfamiliar = false;
    std::vector<ExplainedStep> steps;
    std::vector<Resemblance> remembered;
    std::vector<Resemblance> confirmed;
    KS_JSON_FIELDS(Explanation, window, unfamiliar, steps, remembered, confirmed)
};

struct EmbeddingMap
{
    std::vector<Outcome> windows; ///< Judged as in a survey.
    std::vector<std::array<float, 2>> places;
    KS_JSON_FIELDS(EmbeddingMap, windows, places)
};

struct DecisionView
{
    QString name;
    QStringList features;
    std::vector<FeatureRound> rounds; ///< None if the features are a user's.
    KS_JSON_FIELDS(DecisionView, name, features, rounds)
};

struct DecisionDescription
{
    Id activity = 0;
    QString name;
    QStringList options;
    QString instruction;
    std::vector<DecisionView> views;
    KS_JSON_FIELDS(DecisionDescription, activity, name, options, instruction, views)
};

struct Decisions
{
    std::vector<DecisionDescription> decisions;
    std::vector<QStringList> libraries; ///< By view.
    KS_JSON_FIELDS(Decisions, decisions, libraries)
};

} // namespace ks
