#include "core/models/data/inputs.h"

#include "core/base/error.h"
#include "core/diary/wear.h"
#include "core/signal/placement.h"
#include "core/signal/resample.h"

#include <set>

namespace ks {
namespace {

bool samePlace(const Source &a, const Source &b)
{
    return a.kind == b.kind && a.placement == b.placement && (a.kind == StreamKind::Imu || a.width() == b.width());
}

/// A stream of a gyroscope alone, beside an accelerometer's at the same place; or -1.
int gyroscopeBeside(const Recording &recording, const Source &source)
{
    const auto found = std::ranges::find(recording.streams, imuSource(source.placement, false, true), &Stream::source);
    return source.hasAccelerometer() && found != recording.streams.end() ? int(found - recording.streams.begin()) : -1;
}

Source withGyroscopeBeside(const Recording &recording, const Source &source)
{
    return gyroscopeBeside(recording, source) < 0 ? source : imuSource(source.placement);
}

bool streamShowsGravity(const Study &study, const Recording &recording, int stream)
{
    // A signal file never changes, and its name is unique.
    thread_local std::map<std::pair<QString, int>, bool> known;
    const std::pair key(recording.signalFile, stream);
    if (!known.contains(key)) {
        SignalReader reader(study, recording);
        known.emplace(key, showsGravity(reader, stream));
    }
    return known.at(key);
}

bool accompaniesAccelerometer(const Recording &recording, const Source &source)
{
    return !source.hasAccelerometer() &&
           std::ranges::count(recording.streams, imuSource(source.placement, true, false), &Stream::source) > 0;
}

/// A few recordings without a sensor should not cost all the others theirs.
Source withUsualSensors(const Source &view, const std::vector<Source> &streams)
{
    const auto isUsual = [&](bool (Source::*has)() const) {
        return 10 * std::ranges::count_if(streams, has) > 9 * std::ssize(streams);
    };
    return view.kind == StreamKind::Imu
               ? imuSource(view.placement, isUsual(&Source::hasAccelerometer), isUsual(&Source::hasGyroscope))
               : view;
}

/// Of each of a view's channels in a stream, or -1.
std::vector<int> positionsOf(const Source &view, const Source &stream, bool withGyroscope)
{
    std::vector<int> positions;
    for (const QString &name : view.channels)
        positions.push_back(name.startsWith("gyro") && !withGyroscope ? -1 : int(stream.channels.indexOf(name)));
    return positions;
}

} // namespace

ModelInputs ModelInputs::of(const Study &study, const std::vector<Recording> &recordings, const QStringList &placements)
{
    constexpr double slowest = 20;
    constexpr double fastest = 50;
    ModelInputs inputs{fastest};
    int gravityVotes = 0;
    std::map<std::size_t, std::vector<Source>> streamsOfView;
    for (const Recording &recording : recordings) {
        for (int position = 0; position < std::ssize(recording.streams); ++position) {
            const Stream &stream = recording.streams[position];
            if (!placements.isEmpty() && !placements.contains(stream.source.placement))
                continue;
            if (stream.source.hasAccelerometer())
                gravityVotes += streamShowsGravity(study, recording, position) ? 1 : -1;
            inputs.rate = std::clamp(std::round(stream.rate / 10) * 10, slowest, inputs.rate);
            auto known =
                std::ranges::find_if(inputs.views, [&](const Source &view) { return samePlace(view, stream.source); });
            if (known == inputs.views.end())
                known = inputs.views.insert(known, stream.source);
            if (!accompaniesAccelerometer(recording, stream.source))
                streamsOfView[known - inputs.views.begin()].push_back(withGyroscopeBeside(recording, stream.source));
        }
    }
    for (const auto &[view, sources] : streamsOfView)
        inputs.views[view] = withUsualSensors(inputs.views[view], sources);
    for (const Source &view : inputs.views) {
        if (view.channels.isEmpty())
            throw Error(Tr::tr("The recordings with the placement \"%1\" have no sensor in common."), view.placement);
    }
    inputs.needsGravity = gravityVotes > 0;
    return inputs;
}

ModelInputs ModelInputs::forAnyPlacement() const
{
    return {.rate = rate, .views = {imuSource("any")}, .needsGravity = needsGravity, .anyPlacement = true};
}

int ModelInputs::streamFor(const Recording &recording, std::size_t view) const
{
    if (!placements.isEmpty() && !placements.contains(views[view].placement))
        return -1;
    const bool spare = gyroscopeOptional && views[view].hasAccelerometer();
    // A view without a side reads a stream with a side, unless either has an exact counterpart.
    const bool hasExactStream = std::ranges::any_of(
        recording.streams, [&](const Stream &stream) { return samePlace(stream.source, views[view]); });
    const auto matchesView = [&](const Source &source) {
        return samePlace(source, views[view]) ||
               (!hasExactStream && source.kind == StreamKind::Imu &&
                isPlacementWithSide(source.placement, views[view].placement) &&
                std::ranges::none_of(views, [&](const Source &other) { return samePlace(source, other); }));
    };
    const auto found = std::ranges::find_if(recording.streams, [&](const Stream &stream) {
        return (anyPlacement || matchesView(stream.source)) && stream.rate >= rate / 3 &&
               std::ranges::all_of(views[view].channels, [&](const QString &name) {
                   return stream.source.channels.contains(name) ||
                          (name.startsWith("gyro") && (spare || gyroscopeBeside(recording, stream.source) >= 0));
               });
    });
    return found == recording.streams.end() ? -1 : int(found - recording.streams.begin());
}

int ModelInputs::gyroscopeFor(const Recording &recording, std::size_t view) const
{
    const int stream = streamFor(recording, view);
    if (stream < 0 || !views[view].hasGyroscope() || ignoresGyroscope)
        return -1;
    const Source &source = recording.streams[stream].source;
    return source.hasGyroscope() ? stream : gyroscopeBeside(recording, source);
}

bool ModelInputs::hasAllChannels(const Recording &recording) const
{
    for (std::size_t view = 0; view < views.size(); ++view) {
        if (streamFor(recording, view) >= 0 && views[view].hasGyroscope() && gyroscopeFor(recording, view) < 0)
            return false;
    }
    return true;
}

QString ModelInputs::obstacle(const Study &study, const Recording &recording) const
{
    bool fits = false;
    for (std::size_t view = 0; view < views.size(); ++view) {
        const int stream = streamFor(recording, view);
        fits = fits || stream >= 0;
        if (stream >= 0 && needsGravity && views[view].hasAccelerometer() &&
            (recording.streams[stream].details.withoutGravity || !streamShowsGravity(study, recording, stream)))
            return fill(
                Tr::tr("The acceleration in \"%1\" is not about 1 g, as it was in the model's training. Its file may "
                       "name the wrong unit, or have gravity filtered out."),
                recording.name);
    }
    if (fits)
        return {};
    QStringList needed;
    for (const Source &view : views)
        needed << Stream{view, rate}.text();
    return fill(
        Tr::tr("The model reads (%1), but \"%2\" has (%3). If its placement is wrong, correct it in the recording's "
               "properties (kinescribe-cli recording)."),
        needed.join("; "), recording.name, recording.signalsText());
}

ViewReader::ViewReader(const Study &study, const Recording &recording, ModelInputs inputs, const Progress &progress)
    : m_inputs(std::move(inputs)), m_signals(study, recording), m_feeds(m_inputs.views.size())
{
    std::vector<Intervals> usable(m_inputs.views.size());
    std::set<Micros> edges;
    for (std::size_t view = 0; view < usable.size(); ++view) {
        const int stream = m_inputs.streamFor(recording, view);
        if (stream < 0)
            continue;
        const int gyroscope = m_inputs.gyroscopeFor(recording, view);
        const Intervals off = findNonWear(m_signals, stream, progress.step(view, usable.size()));
        m_nonWear = unite(m_nonWear, off);
        usable[view] = subtract({recording.extent()}, off);
        for (const int source : std::set{stream, gyroscope < 0 ? stream : gyroscope}) {
            m_feeds[view].emplace_back(
                source, positionsOf(m_inputs.views[view], recording.streams[source].source, gyroscope >= 0));
            usable[view] = intersect(usable[view], bridged(m_signals.coverage(source), longestBridge));
        }
        for (const Interval span : usable[view])
            edges.insert({span.start, span.end});
    }
    for (const Intervals &spans : usable)
        m_nonWear = subtract(m_nonWear, spans);

    for (auto edge = edges.begin(); edge != edges.end() && std::next(edge) != edges.end(); ++edge) {
        Stretch stretch{{*edge, *std::next(edge)}};
        for (std::size_t view = 0; view < usable.size(); ++view) {
            if (itemAt(usable[view], *edge) != nullptr)
                stretch.views.push_back(view);
        }
        if (!stretch.views.empty())
            m_stretches.push_back(std::move(stretch));
    }
}

void ViewReader::read(std::size_t view, Micros start, std::span<float> out)
{
    std::ranges::fill(out, 0.0F);
    for (const auto &[position, channels] : m_feeds[view]) {
        const Stream &stream = recording().streams[position];
        const Grid grid{start, m_inputs.rate, std::ssize(out) / std::ssize(channels)};
        const Micros margin = stream.gapThreshold() + longestBridge;
        const Interval range{start - margin, start + fromSeconds(double(grid.count) / grid.rate) + margin};
        addResampled(m_signals.read(position, range), stream.rate, channels, grid, out);
    }
}

} // namespace ks
