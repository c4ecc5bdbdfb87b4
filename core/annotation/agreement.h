#pragma once

#include "core/labels/tier.h"
#include "core/research/result_table.h"
#include "core/study/history.h"

namespace ks {

/// A stretch over which each of two exclusive tiers says one thing; 0 is no label.
struct Comparison
{
    Interval span;
    Id first = 0;
    Id other = 0;
};

/// All time that either labels, in order.
std::vector<Comparison> compareTiers(const Tier &first, const Tier &other);

/// Two annotators' agreement, over any number of recordings.
class Agreement
{
public:
    void add(const Tier &first, const Tier &other);

    /// Cohen's kappa, with no label as a category; for an activity, of it against all else. Nothing where both use one
    /// category alone, since chance then explains their agreement. Activity 0 is all together.
    /// @{
    std::optional<double> timeKappa(Id activity = 0) const { return kappaOf(m_seconds, activity); }
    /// Segments pair up where they share over half of their joint time.
    std::optional<double> segmentKappa(Id activity = 0) const { return kappaOf(m_segments, activity); }
    /// @}
    /// The mean seconds between the edges of pairs that name the same activity. Nothing without such a pair.
    std::optional<double> boundaryError(Id activity = 0) const;

    /// A row for all together and for each activity, with the reason for any value that is undefined.
    ResultTable table(const Ontology &ontology) const;

private:
    using Counts = std::map<std::pair<Id, Id>, double>;
    static std::optional<double> kappaOf(const Counts &counts, Id activity);

    Counts m_seconds;
    Counts m_segments;
    std::map<Id, std::vector<double>> m_edgeErrors;
};

/// What two exclusive tiers, named by their titles, say in all the recordings that have both.
struct TierPair
{
    Agreement agreement;
    int recordings = 0;
    /// By recording. Differences are listed from half a second on, until they are settled.
    std::vector<std::pair<Id, Comparison>> agreed;
    std::vector<std::pair<Id, Comparison>> open;

    static TierPair of(const Study &study, const QString &first, const QString &other);
};

/// Those of the study's exclusive tiers, the labels' first.
QStringList exclusiveTierTitles(const Study &study);

/// Makes the labels say `activity` there, or nothing for 0, and takes the stretch off the list.
void settle(Study &study, Place place, Id activity);

} // namespace ks
