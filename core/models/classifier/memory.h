#pragma once

#include "core/models/classifier/population.h"

#include <QDateTime>

#include <deque>

namespace ks {

struct Recollection
{
    Query window;
    int classIndex = 0;
    bool confirmed = false;
    QDateTime since;
};

/// One person's remembered windows. Each activity keeps its newest gated and its newest confirmed ones.
class PersonalMemory
{
public:
    static constexpr int keptOfEachKind = 48;

    /// What the episodes of one class say, in one view.
    struct Summary
    {
        double weight = 0; ///< In confirmed windows.
        std::vector<double> featureSums;
    };

    struct Match
    {
        const Recollection *episode = nullptr;
        float similarity = 0; ///< The mean cosine over the views that both have.
    };

    static double weightOf(const Recollection &episode) { return episode.confirmed ? 1 : 0.15; }

    /// Oldest first.
    const std::deque<Recollection> &episodes() const { return m_episodes; }
    /// By view and class.
    const std::map<std::pair<std::size_t, int>, Summary> &summaries() const { return m_summaries; }

    /// A gated window that overlaps an episode adds nothing, and is dropped.
    void remember(Recollection episode);

    /// Nothing from these stretches will be remembered.
    void exclude(Id recording, Intervals spans) { m_excluded[recording] = std::move(spans); }

    /// The episodes that share signal with a window. They are no evidence about it.
    std::vector<const Recollection *> overlapping(const Query &query) const;
    /// All the others, or only the confirmed ones among them.
    std::vector<Match> recall(const Query &query, bool confirmedOnly) const;

private:
    void account(const Recollection &episode, double sign);

    std::deque<Recollection> m_episodes;
    std::map<Id, Intervals> m_excluded;
    std::map<std::pair<std::size_t, int>, Summary> m_summaries;
};

} // namespace ks
