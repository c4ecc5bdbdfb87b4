#include "core/models/classifier/memory.h"

#include <Eigen/Core>

namespace ks {
namespace {

bool sharesSignal(const Query &a, const Query &b)
{
    return a.recording == b.recording && a.span.overlaps(b.span);
}

} // namespace

void PersonalMemory::remember(Recollection episode)
{
    if ((!episode.confirmed && !overlapping(episode.window).empty()) ||
        !ks::overlapping(m_excluded[episode.window.recording], episode.window.span).empty())
        return;
    const auto sameKind = [&](const Recollection &other) {
        return other.classIndex == episode.classIndex && other.confirmed == episode.confirmed;
    };
    if (std::ranges::count_if(m_episodes, sameKind) >= keptOfEachKind) {
        const auto oldest = std::ranges::find_if(m_episodes, sameKind);
        account(*oldest, -1);
        m_episodes.erase(oldest);
    }
    account(episode, 1);
    m_episodes.push_back(std::move(episode));
}

void PersonalMemory::account(const Recollection &episode, double sign)
{
    for (std::size_t view = 0; view < episode.window.views.size(); ++view) {
        const std::vector<float> &features = episode.window.views[view].features;
        if (features.empty())
            continue;
        Summary &summary = m_summaries[{view, episode.classIndex}];
        summary.featureSums.resize(features.size());
        summary.weight += sign * weightOf(episode);
        for (std::size_t index = 0; index < features.size(); ++index)
            summary.featureSums[index] += sign * weightOf(episode) * features[index];
    }
}

std::vector<const Recollection *> PersonalMemory::overlapping(const Query &query) const
{
    std::vector<const Recollection *> found;
    for (const Recollection &episode : m_episodes) {
        if (sharesSignal(episode.window, query))
            found.push_back(&episode);
    }
    return found;
}

std::vector<PersonalMemory::Match> PersonalMemory::recall(const Query &query, bool confirmedOnly) const
{
    const auto vectorOf = [](const ViewQuery &view) {
        return Eigen::VectorXf::Map(view.embedding.data(), std::ssize(view.embedding));
    };
    std::vector<Match> matches;
    for (const Recollection &episode : m_episodes) {
        if ((confirmedOnly && !episode.confirmed) || sharesSignal(episode.window, query))
            continue;
        float sum = 0;
        float shared = 0;
        for (std::size_t view = 0; view < query.views.size(); ++view) {
            if (!query.views[view].embedding.empty() && !episode.window.views[view].embedding.empty()) {
                sum += vectorOf(query.views[view]).dot(vectorOf(episode.window.views[view]));
                shared += 1;
            }
        }
        if (shared > 0)
            matches.push_back({&episode, sum / shared});
    }
    return matches;
}

} // namespace ks
