#pragma once

#include "core/labels/outcome.h"

namespace ks {

/// docs/measurements.md defines them.
struct ClassificationScores
{
    double accuracy = 0;
    double balancedAccuracy = 0;
    double macroF1 = 0;
    double hierarchicalF1 = 0;
    double treeDistance = 0;
    double crossBranchError = 0;
    double calibrationError = 0;
    double unsure = 0;
    std::map<Id, double> recall;
};

struct ScoreField
{
    const char *key;
    double ClassificationScores::*value;
    QString title;
};

/// The scores that are one number, in the order in which they are shown.
std::vector<ScoreField> scoreFields();

ClassificationScores scoreClassification(const std::vector<Outcome> &outcomes, const Ontology &ontology);

/// Each score under its key, with `windows`, `recall` by name, and 95% `intervals`. Those come from resampling the
/// groups, whose windows resemble each other.
Json scoreWithIntervals(const std::vector<std::vector<Outcome>> &groups, const Ontology &ontology);

/// The same for repetitions of an experiment: each score is their mean, and its interval is Student's.
Json scoreRepetitions(const std::vector<std::vector<Outcome>> &repetitions, const Ontology &ontology);

} // namespace ks
