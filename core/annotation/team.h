#pragma once

#include "core/base/progress.h"
#include "core/study/catalog.h"
#include "core/study/study.h"

namespace ks {

/// Makes a new study of some recordings, with the activities, template and videos but no labels, so that its annotator
/// is not swayed. Without an error it is complete.
void handOut(Study &study, const std::vector<Recording> &recordings, const QString &folder,
             const Progress &progress = {});

/// Takes the other study's labels, captions and tiers as tiers of `annotator`, in place of that annotator's earlier
/// ones of the same name. Recordings are known by their samples. Returns a line about it. Call it inside a transaction.
QString mergeBack(Study &study, const Study &other, const QString &annotator);

} // namespace ks
