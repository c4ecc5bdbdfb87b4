#pragma once

#include "core/labels/ontology.h"
#include "core/signal/time.h"
#include "core/study/study.h"

namespace ks {

/// Faults that the schema cannot rule out: a loop in the ontology, and overlapping labels in the given recording.
QStringList structureFaults(const Study &study, Id recording, Interval range = {0, INT64_MAX});

/// All that is wrong with a study: its database, its structure, and every block of its signal files.
QStringList checkStudy(const Study &study);

/// Throws DamagedStudy unless the database passes SQLite's quick check.
void requireSoundDatabase(const Study &study);

} // namespace ks
