#pragma once

#include "core/labels/segment.h"
#include "core/metrics/text_scores.h"

namespace ks {

struct Telling
{
    QStringList words;
    std::vector<Id> actions;
};

struct CaptionOutcome
{
    Telling truth;
    Telling predicted;
};

struct ClipQuestion
{
    enum class Kind : std::uint8_t { Happened, HowOften, CameNext, CameFirst };

    Kind kind = Kind::Happened;
    Id activity = 0;
    Id other = 0; ///< CameFirst asks whether `activity` came before this one.

    /// 1 or 0, a count, or an activity. CameNext gives 0 if nothing followed, and -1 if the activity never happened.
    Id answerFrom(const std::vector<Id> &actions) const;
};

/// For each activity in either telling: did it happen, and how often. For each true one: what came after it. For each
/// two true ones: which was first.
std::vector<ClipQuestion> questionsAbout(const std::vector<Id> &truth, const std::vector<Id> &predicted);
/// The share of those that the predicted actions answer as the true ones do.
double questionScore(const std::vector<Id> &truth, const std::vector<Id> &predicted);

/// bleu4, meteor, rouge_l, cider_d, s_avg, exact and clips.
Json scoreTexts(const std::vector<TextPair> &texts);
/// Those, with question_score and the invented and missed actions. docs/measurements.md defines them.
Json scoreCaptions(const std::vector<CaptionOutcome> &outcomes);

} // namespace ks
