#pragma once

#include "core/labels/segment.h"
#include "core/study/study.h"

#include <QDateTime>

namespace ks {

/// A window in a person's memory. The classifier embeds it anew from the signal.
struct Episode
{
    /// After this, a gated episode is no longer used.
    static constexpr int daysKept = 90;

    Id recording = 0;
    Interval span;
    Id activity = 0;
    bool confirmed = false; ///< A person labelled it; otherwise it passed the classifier's gate.
    QDateTime since;        ///< When it entered the memory; invalid for a new one.
    Id id = 0;
    bool operator==(const Episode &) const = default;
};

/// Oldest first, without the gated ones that have aged out.
std::vector<Episode> loadEpisodes(const Study &study, Id model, const QString &person);
/// Leaves out those whose recording or activity has been removed, and those that were forgotten.
void replaceEpisodes(Study &study, Id model, const QString &person, const std::vector<Episode> &episodes);

/// Removes an episode, and keeps its stretch of signal out of every memory from now on.
void forgetEpisode(Study &study, Id episode);
Intervals forgottenSpans(const Study &study, Id recording);

} // namespace ks
