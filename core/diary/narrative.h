#pragma once

#include "core/diary/summary.h"

namespace ks {

/// A line of a visit's diary. Each unfolds into those of a finer level.
struct DiaryEntry
{
    enum class Level : std::uint8_t { Day, Hour, Sentence, Action };

    Level level = Level::Action;
    Interval span;
    QString text;
    Id activity = 0;         ///< The longest in it.
    bool unreviewed = false; ///< It holds a model's word that nobody has confirmed.
};

/// A stretch in a sentence or two: its longest activities, or else its intensity, then what is missing.
DiaryEntry sumUp(const VisitSummary &summary, Interval span, DiaryEntry::Level level);
/// One for each day, or without days for each recording.
std::vector<DiaryEntry> diaryOutline(const VisitSummary &summary);
std::vector<DiaryEntry> unfold(const VisitSummary &summary, const DiaryEntry &entry);
/// In the study's template, with the captions that people wrote in their place.
std::vector<DiaryEntry> sentencesIn(const VisitSummary &summary, Interval range);

} // namespace ks
