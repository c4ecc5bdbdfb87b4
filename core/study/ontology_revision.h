#pragma once

#include "core/labels/ontology.h"
#include "core/signal/time.h"
#include "core/study/study.h"

#include <QDateTime>

namespace ks {

struct LabelUse
{
    Id label = 0;
    Id recording = 0;
    Interval span;
};

/// The labels that name the activity itself.
std::vector<LabelUse> labelsUsing(const Study &study, Id activity);

/// A new activity that takes the place of the first member, and holds them all.
Id groupActivities(Study &study, const std::vector<Id> &members, const QString &name);

/// Hands an activity's labels, results, memory and children to another, and removes it. Trained models follow.
void mergeActivity(Study &study, Id activity, Id into);
/// The activity that stands for this one today, after any merges.
Id successorOf(const Study &study, Id activity);

/// A new sibling that takes over the given labels. The others wait in the review queue.
Id splitActivity(Study &study, Id activity, const QString &name, const std::vector<Id> &labels);

enum class Matching : std::uint8_t { ByName, ByIdThenName };

/// Gives the study the wanted tree and its phrases. Of the activities that it lacks, groups without labels are removed,
/// and the others stay.
void adoptOntology(Study &study, const Ontology &wanted, Matching matching = Matching::ByName);

struct OntologyVersion
{
    Id id = 0;
    QDateTime created;
    Ontology ontology;
    int runs = 0;
    int labels = 0; ///< Made under it.
};

/// Newest first.
std::vector<OntologyVersion> loadOntologyVersions(const Study &study);

} // namespace ks
