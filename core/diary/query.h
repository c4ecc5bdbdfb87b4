#pragma once

#include "core/diary/narrative.h"

namespace ks {

class ChatClient;

/// A question to a visit's diary, as it was understood.
struct DiaryQuery
{
    enum class Asks : std::uint8_t { Search, Doing, When, First, Last, HowLong, HowOften, Before, After };

    Asks asks = Asks::Search;
    Id activity = 0;
    std::optional<Measure> measure; ///< In place of an activity.
    /// The stretches that it names, each with its name. None is the whole visit.
    std::vector<std::pair<Interval, QString>> times;
    QStringList words; ///< To search for; in a question, those that were not understood.
};

/// Reads English. Anything that is no question of a known form is a search. Throws Error for a time that is ambiguous,
/// or that the visit does not have.
DiaryQuery parseQuery(const VisitSummary &summary, const QString &typed);
/// Has a language model choose the form, the subject and the time. It sees the text and the names of the activities.
DiaryQuery interpretQuery(ChatClient &client, const VisitSummary &summary, const QString &typed,
                          const Progress &progress = {});

struct DiaryAnswer
{
    QString text;
    std::optional<double> value; ///< A count, seconds, or a measure in its unit.
    std::vector<DiaryEntry> links;
};

/// From the visit's segments alone.
DiaryAnswer answerQuery(const VisitSummary &summary, const DiaryQuery &query);

/// Takes the days and hours out of a lower-case text, and returns their stretches.
std::vector<std::pair<Interval, QString>> takeTimes(const VisitSummary &summary, QString &text);

} // namespace ks
