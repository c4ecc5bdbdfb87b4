#pragma once

#include "core/labels/ontology.h"
#include "core/study/study.h"

#include <set>

namespace ks {

/// A person's recordings: those that the study has, and those of which only the audit trail still knows. Throws Error
/// for an unknown person.
std::set<Id> recordingsEverOf(const Study &study, const QString &person);

/// Removes a person from the database, its backups, the signals and the cache, and overwrites the freed pages. Examples
/// in model files are the worker's to remove, before this.
void erasePerson(Study &study, const QString &person);

} // namespace ks
