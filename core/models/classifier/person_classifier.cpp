#include "core/models/classifier/person_classifier.h"

#include "core/study/segment_store.h"

namespace ks {
namespace {

/// A window between two that agree takes their activity, unless it is surer than both.
void outvoteLoneWindows(Segments &windows)
{
    for (std::size_t index = 1; index + 1 < windows.size(); ++index) {
        const Segment &before = windows[index - 1];
        const Segment &after = windows[index + 1];
        Segment &lone = windows[index];
        if (before.activity != 0 && before.activity == after.activity && lone.activity != before.activity &&
            lone.confidence < std::max(before.confidence, after.confidence))
            lone = {lone.span, before.activity, (before.confidence + after.confidence) / 3};
    }
}

} // namespace

std::vector<WindowRequest> windowsOf(ViewReader &reader, const std::vector<Interval> &spans)
{
    std::vector<WindowRequest> requests;
    for (const Interval span : spans) {
        const Stretch *stretch = itemAt(reader.stretches(), span.start);
        if (stretch != nullptr && span.end <= stretch->span.end)
            requests.push_back(
                {reader.recording().id, span, &stretch->views,
                 [&reader, span](std::size_t view, std::span<float> rows) { reader.read(view, span.start, rows); }});
    }
    return requests;
}

std::vector<Interval> slideWindow(Interval span, Micros window, Micros step)
{
    std::vector<Interval> windows;
    for (Micros start = span.start; start + window <= span.end; start += step)
        windows.push_back({start, start + window});
    return windows;
}

PersonClassifier::PersonClassifier(const Study &study, Reasoner &reasoner, Id model, const QString &person,
                                   const std::vector<Recording> &redone)
    : m_reasoner(reasoner)
{
    const std::vector<Episode> stored = loadEpisodes(study, model, person);
    std::vector<Recollection> recalled;
    for (const Recording &recording : loadRecordings(study)) {
        if (recording.person != person)
            continue;
        std::vector<Episode> episodes = confirmedEpisodes(study, recording);
        if (std::ranges::count(redone, recording.id, &Recording::id) == 0) {
            const Segments labels = loadSegments(study, recording.id, TierKind::Labels);
            std::ranges::copy_if(stored, std::back_inserter(episodes), [&](const Episode &episode) {
                const Segment *label = itemAt(labels, episode.span.centre());
                const bool corrected = label != nullptr && label->origin == Origin::Person;
                return episode.recording == recording.id && !episode.confirmed && !corrected;
            });
        }
        const Intervals forgotten = forgottenSpans(study, recording.id);
        std::erase_if(episodes, [&](const Episode &episode) { return !overlapping(forgotten, episode.span).empty(); });
        if (!episodes.empty())
            recall(study, recording, episodes, recalled);
        m_memory.exclude(recording.id, forgotten);
    }
    // The confirmed ones first, since they outrank a gated one of the same signal; then from the oldest.
    std::multimap<std::pair<bool, QDateTime>, Recollection> ordered;
    for (Recollection &episode : recalled)
        ordered.emplace(std::pair(!episode.confirmed, episode.since), std::move(episode));
    for (auto &[rank, episode] : ordered)
        m_memory.remember(std::move(episode));
}

std::vector<Episode> PersonClassifier::confirmedEpisodes(const Study &study, const Recording &recording) const
{
    constexpr Micros windowsOfLabel = 6;
    const Micros window = m_reasoner.card().window;
    Segments labels = loadSegments(study, recording.id, TierKind::Labels);
    std::ranges::sort(labels, {}, &Segment::id);
    std::vector<Episode> episodes;
    for (const Segment &label : labels) {
        if (label.origin != Origin::Person)
            continue;
        for (const Interval span :
             slideWindow(label.span, window, std::max(window / 2, label.span.length() / windowsOfLabel)))
            episodes.push_back({recording.id, span, label.activity, true});
    }
    return episodes;
}

void PersonClassifier::recall(const Study &study, const Recording &recording, const std::vector<Episode> &episodes,
                              std::vector<Recollection> &recalled)
{
    const std::vector<Activity> &classes = m_reasoner.plan().classes;
    ViewReader reader(study, recording, m_reasoner.card().inputs);
    if (!reader.hasAllChannels() && m_reasoner.plan().sensors == Sensors::All)
        return;
    std::vector<WindowRequest> requests;
    std::vector<Recollection> recollections;
    for (const Episode &episode : episodes) {
        const auto known = std::ranges::find(classes, episode.activity, &Activity::id);
        const std::vector<WindowRequest> request = windowsOf(reader, {episode.span});
        if (known != classes.end() && !request.empty()) {
            requests.push_back(request.front());
            recollections.push_back({{}, int(known - classes.begin()), episode.confirmed, episode.since});
        }
    }
    for (std::size_t index = 0; Query & query : m_reasoner.embed(requests)) {
        recollections[index].window = std::move(query);
        recalled.push_back(std::move(recollections[index++]));
    }
}

Segments PersonClassifier::classify(ViewReader &reader, Interval range, Micros step, Deliberation how,
                                    const Progress &progress)
{
    how.memory = &m_memory;
    constexpr std::size_t windowsAtOnce = 2048;
    const ClassifierCard &card = m_reasoner.card();
    Segments segments;
    for (const Stretch &stretch : overlapping(reader.stretches(), range)) {
        const Interval span = stretch.span.clippedTo({range.start - card.window, range.end + card.window});
        const std::vector<WindowRequest> requests = windowsOf(reader, slideWindow(span, card.window, step));
        Segments windows;
        for (std::size_t first = 0; first < requests.size(); first += windowsAtOnce) {
            const std::size_t count = std::min(windowsAtOnce, requests.size() - first);
            const auto shareAt = [&](std::size_t index) {
                return std::clamp(double(requests[index].span.start - range.start) / double(range.length()), 0.0, 1.0);
            };
            const auto queries = m_reasoner.embed(std::span(requests).subspan(first, count));
            for (const Verdict &verdict :
                 m_reasoner.classify(queries, how, progress.part(shareAt(first), shareAt(first + count - 1)))) {
                const Micros start = requests[windows.size()].span.centre() - step / 2;
                windows.push_back(
                    {{start, start + step}, verdict.activity(), verdict.unfamiliar ? 0 : verdict.confidence});
            }
        }
        if (windows.empty())
            continue;
        windows.front().span.start = span.start;
        windows.back().span.end = span.end;
        outvoteLoneWindows(windows);
        for (Segment &window : windows) {
            window.finding = window.activity == 0 ? Finding::Unsure : Finding::Activity;
            window.span = window.span.clippedTo(range);
            if (!window.span.empty())
                appendMerging(segments, window);
        }
    }
    return segments;
}

std::vector<Episode> PersonClassifier::episodes() const
{
    std::vector<Episode> episodes;
    for (const auto &[window, classIndex, confirmed, since] : m_memory.episodes())
        episodes.push_back({window.recording, window.span, m_reasoner.plan().classes[classIndex].id, confirmed, since});
    return episodes;
}

} // namespace ks
