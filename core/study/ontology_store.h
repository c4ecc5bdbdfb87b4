#pragma once

#include "core/labels/posture.h"
#include "core/labels/starter.h"
#include "core/labels/wording.h"
#include "core/study/study.h"

namespace ks {

Ontology loadOntology(const Study &study);
Wording loadWording(const Study &study);

/// These keep the ontology a tree with distinct names, and throw Error where an edit would not.
/// @{
Id addActivity(Study &study, const QString &name, Id parent = 0);
void renameActivity(Study &study, Id activity, const QString &name);
/// Puts it among the children of `parent`, in front of `before` or else last.
void moveActivity(Study &study, Id activity, Id parent, Id before = 0);
/// Its children take its place, and model results that name it go with it. Refused while a label uses it.
void removeActivity(Study &study, Id activity);
/// @}

/// The activity of that name, added if the study lacks it.
Id ensureActivity(Study &study, const QString &name);
/// Adds the activities that the study lacks, and leaves the others as they are.
void addStarterOntology(Study &study, const std::vector<StarterActivity> &activities);

void setPhrase(Study &study, Id activity, const QString &phrase);
void setSentenceTemplate(Study &study, const SentenceTemplate &frame);

/// The stored version that equals the present ontology; adds one if it has changed.
Id currentOntologyVersion(Study &study);

/// Each activity's: the one set for it, or else the usual one for its name, or else its parent's.
std::map<Id, Posture> loadPostures(const Study &study);
void setPosture(Study &study, Id activity, Posture posture);

} // namespace ks
