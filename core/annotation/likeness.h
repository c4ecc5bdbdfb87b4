// Searches by the physical features of windows, with no model.
#pragma once

#include "core/base/json.h"
#include "core/base/progress.h"
#include "core/study/history.h"

namespace ks {

struct Found
{
    Id recording = 0;
    Micros start = 0;
    Micros end = 0;
    double score = 0;
    Id activity = 0; ///< What a label says now.
    Id proposal = 0; ///< What its neighbours say.

    Place place() const { return {recording, {start, end}}; }
    KS_JSON_FIELDS(Found, recording, start, end, score, activity, proposal)
};

/// Up to 300 unlabelled stretches like the example, the likest first, from streams like its recording's first. The
/// score falls from 1 with the distance.
std::vector<Found> findMoreLike(const Study &study, Place example, const Progress &progress);

/// The labels of which at least five of the seven nearest others agree on an activity that is neither theirs nor above
/// or below it. The score is that share.
std::vector<Found> findContradictedLabels(const Study &study, const Progress &progress);

} // namespace ks
