#include "core/models/builtin/builtin_memory.h"

#include "core/models/builtin/acceleration_source.h"
#include "core/study/builtin_ontology.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

/// Returns up to six evenly spaced windows of up to 4 s within `span`.
Intervals selectEpisodeWindows(Interval span)
{
    constexpr Micros windowLength = 4 * second;
    const Micros count = std::clamp<Micros>(span.length() / windowLength, 1, 6);
    Intervals windows;
    for (Micros index = 0; index < count; ++index) {
        const Micros center = span.start + span.length() * (2 * index + 1) / (2 * count);
        windows.push_back(span.clippedTo({center - windowLength / 2, center + windowLength / 2}));
    }
    return windows;
}

/// Returns the newest 48 windows of each activity that people labelled for `person`, without the excluded ones.
std::vector<Episode> listConfirmedEpisodes(const Study &study, const std::vector<Recording> &recordings,
                                           const QString &person, const BuiltinActivityMap &activityMap)
{
    constexpr int maxEpisodesPerActivity = 48;
    std::map<Id, std::pair<Id, Segment>, std::greater<>> labelsById;
    for (const Recording &recording : recordings) {
        for (const Segment &label :
             recording.person == person ? loadSegments(study, recording.id, TierKind::Labels) : Segments()) {
            if (label.origin == Origin::Person && activityMap.findNode(label.activity))
                labelsById.try_emplace(label.id, recording.id, label);
        }
    }
    std::vector<Episode> episodes;
    std::map<Id, int> episodeCounts;
    for (const auto &[recording, label] : labelsById | std::views::values) {
        if (episodeCounts[label.activity] == maxEpisodesPerActivity)
            continue;
        const Intervals excluded = forgottenSpans(study, recording);
        for (const Interval window : selectEpisodeWindows(label.span)) {
            if (overlapping(excluded, window).empty() && episodeCounts[label.activity] < maxEpisodesPerActivity) {
                episodes.push_back({recording, window, label.activity, true});
                ++episodeCounts[label.activity];
            }
        }
    }
    return episodes;
}

/// Computes the memory keys of windows in one recording.
class EpisodeEncoder
{
public:
    EpisodeEncoder(const Study &study, ActivityModel &model, const Recording &recording, const Mounting &mounting)
        : m_model(model), m_source(study, recording, mounting.streamIndex),
          m_context(createWearContext(study, recording.id, mounting))
    {
    }

    const WearContext &context() const { return m_context; }

    /// Appends `window` to `episodes`, and returns true, unless it has no signal.
    bool appendEpisode(Interval window, BuiltinActivity activity, std::vector<ConfirmedEpisode> &episodes)
    {
        const Micros time = window.centre();
        if (itemAt(m_source.covered(), time) == nullptr)
            return false;
        const EncodedRecording encoded =
            m_model.encode(m_source.createReader(), {{time - 4 * second, time + 4 * second}});
        episodes.push_back({activity, ActivityModel::computeMemoryKey(encoded, m_context, time)});
        return true;
    }

private:
    ActivityModel &m_model;
    AccelerationSource m_source;
    WearContext m_context;
};

} // namespace

WearContext createWearContext(const Study &study, Id recording, const Mounting &mounting)
{
    return {mounting.region, mounting.periods, loadOrientationMarks(study, recording), recording};
}

BuiltinMemory loadBuiltinMemory(const Study &study, ActivityModel &model, const std::vector<Recording> &recordings,
                                const Recording &recording, const Mounting &mounting)
{
    const BuiltinActivityMap activityMap(study);
    BuiltinMemory memory{listConfirmedEpisodes(study, recordings, recording.person, activityMap)};
    std::map<Id, EpisodeEncoder> encoders;
    EpisodeEncoder &currentEncoder =
        encoders.try_emplace(recording.id, study, model, recording, mounting).first->second;
    for (std::size_t index = 0; index < memory.episodes.size(); ++index) {
        const Episode &episode = memory.episodes[index];
        if (!encoders.contains(episode.recording)) {
            const std::optional<Mounting> stored = loadMounting(study, episode.recording);
            if (!stored || stored->region != mounting.region)
                continue;
            encoders.try_emplace(episode.recording, study, model,
                                 *std::ranges::find(recordings, episode.recording, &Recording::id), *stored);
        }
        if (encoders.at(episode.recording)
                .appendEpisode(episode.span, activityMap.findNode(episode.activity).value_or(BuiltinActivity::Root),
                               memory.confirmed))
            memory.episodeIndexes.push_back(index);
    }

    static const std::map<OrientationMarkKind, BuiltinActivity> markedActivities{
        {OrientationMarkKind::Standing, BuiltinActivity::Standing},
        {OrientationMarkKind::Sitting, BuiltinActivity::Sitting},
        {OrientationMarkKind::Lying, BuiltinActivity::Lying}};
    for (const OrientationMark &mark : currentEncoder.context().marks) {
        for (const Interval window :
             markedActivities.contains(mark.kind) ? selectEpisodeWindows(mark.span) : Intervals())
            currentEncoder.appendEpisode(window, markedActivities.at(mark.kind), memory.confirmed);
    }
    return memory;
}

} // namespace ks
