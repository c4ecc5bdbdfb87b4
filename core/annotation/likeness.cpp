#include "core/annotation/likeness.h"

#include "core/base/error.h"
#include "core/signal/features.h"
#include "core/signal/resample.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "core/study/signal_reader.h"

#include <Eigen/Core>
#include <numeric>
#include <utility>

namespace ks {
namespace {

constexpr Micros likenessWindow = 2 * second;

/// The features of windows of one kind of stream, from any recording that has it.
class WindowTable
{
public:
    explicit WindowTable(const Stream &like)
        : m_source(like.source), m_rate(std::clamp(like.rate, 10.0, 50.0)),
          m_features(m_source, m_rate, WindowFeatures::Scope::Physical)
    {
    }

    /// -1 if it has none.
    int streamIn(const Recording &recording) const
    {
        const auto found = std::ranges::find(recording.streams, m_source, &Stream::source);
        return found == recording.streams.end() ? -1 : int(found - recording.streams.begin());
    }

    /// Adds a column with the mean of up to `most` windows of a span, unless they all reach into gaps.
    bool add(SignalReader &reader, Interval span, Micros most)
    {
        const int stream = streamIn(reader.recording());
        const Micros count = std::clamp<Micros>(span.length() / likenessWindow, 1, most);
        const Grid shape{0, m_rate, std::int64_t(m_rate * toSeconds(likenessWindow))};
        std::vector<int> channels(m_source.width());
        std::iota(channels.begin(), channels.end(), 0);
        const std::size_t length = shape.count * m_source.width();
        int used = 0;
        for (Micros index = 0; index < count; ++index) {
            const Micros start = span.start + span.length() * (2 * index + 1) / (2 * count) - likenessWindow / 2;
            const Samples samples = reader.read(stream, {start, start + likenessWindow});
            const double rate = reader.recording().streams[stream].rate;
            if (double(samples.size()) < 0.7 * rate * toSeconds(likenessWindow))
                continue;
            m_waitingWindows.resize(m_waitingWindows.size() + length);
            addResampled(samples, rate, channels, {start, shape.rate, shape.count},
                         std::span(m_waitingWindows).last(length));
            ++used;
        }
        if (used > 0)
            m_waitingCounts.push_back(used);
        if (m_waitingCounts.size() == 32)
            measureWaiting();
        return used > 0;
    }

    /// Scales each feature to unit variance, and returns the columns.
    Eigen::Map<Eigen::MatrixXf> standardised()
    {
        measureWaiting();
        Eigen::Map<Eigen::MatrixXf> table(m_values.data(), m_features.count(),
                                          std::ssize(m_values) / m_features.count());
        for (auto feature : table.rowwise()) {
            feature.array() -= feature.mean();
            feature /= feature.norm() / std::sqrt(float(feature.size())) + 0.01F;
        }
        return table;
    }

private:
    /// Many windows at once are much quicker.
    void measureWaiting()
    {
        Eigen::MatrixXf each(m_features.count(), std::reduce(m_waitingCounts.begin(), m_waitingCounts.end()));
        m_features.compute(m_waitingWindows, {each.data(), std::size_t(each.size())});
        for (int first = 0; const int count : m_waitingCounts) {
            const Eigen::VectorXf mean = each.middleCols(std::exchange(first, first + count), count).rowwise().mean();
            m_values.insert(m_values.end(), mean.begin(), mean.end());
        }
        m_waitingWindows.clear();
        m_waitingCounts.clear();
    }

    Source m_source;
    double m_rate;
    WindowFeatures m_features;
    std::vector<float> m_values;
    std::vector<float> m_waitingWindows;
    std::vector<int> m_waitingCounts; ///< Of the windows of each column that is not measured yet.
};

/// Adds the windows of a recording's unlabelled time, apart from `taken`.
void addFreeWindows(const Study &study, const Recording &recording, Intervals taken, WindowTable &table,
                    std::vector<Found> &windows, const Progress &progress)
{
    constexpr std::size_t mostWindows = 3'000'000;
    SignalReader reader(study, recording);
    taken = unite(taken, spansOf(loadSegments(study, recording.id, TierKind::Labels)));
    for (const Interval free : subtract(reader.coverage(table.streamIn(recording)), taken)) {
        for (Micros start = free.start; start + likenessWindow <= free.end; start += likenessWindow) {
            progress.report(double(start) / double(recording.duration));
            if (windows.size() == mostWindows)
                throw Error(
                    Tr::tr("The study has more than 69 days of unlabelled signal, which is too much to search."));
            if (table.add(reader, {start, start + likenessWindow}, 1))
                windows.push_back({recording.id, start, start + likenessWindow});
        }
    }
}

void addContradicted(std::vector<Found> labels, const Eigen::MatrixXf &columns, const Ontology &ontology,
                     std::vector<Found> &contradicted, const Progress &progress)
{
    constexpr std::ptrdiff_t neighbours = 7;
    // Of very many labels, an even sample does the judging.
    const Eigen::Index stride = columns.cols() / 5000 + 1;
    for (Eigen::Index own = 0; own < columns.cols() && columns.cols() > neighbours; ++own) {
        progress.report(double(own) / double(columns.cols()));
        std::vector<std::pair<float, Id>> others;
        for (Eigen::Index other = 0; other < columns.cols(); other += stride)
            others.emplace_back(other == own ? INFINITY : (columns.col(other) - columns.col(own)).squaredNorm(),
                                labels[other].activity);
        std::ranges::partial_sort(others, others.begin() + neighbours);
        std::map<Id, int> votes;
        for (const auto &[distance, activity] : std::span(others).first(neighbours))
            ++votes[activity];
        const auto [winner, count] = *std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
        Found &label = labels[own];
        label.proposal = winner;
        label.score = double(count) / neighbours;
        if (count >= 5 && !ontology.isWithin(winner, label.activity) && !ontology.isWithin(label.activity, winner))
            contradicted.push_back(label);
    }
}

} // namespace

std::vector<Found> findMoreLike(const Study &study, Place example, const Progress &progress)
{
    const std::vector<Recording> recordings = loadRecordings(study);
    const auto home = std::ranges::find(recordings, example.recording, &Recording::id);
    if (home == recordings.end())
        throw Error(Tr::tr("The recording is no longer in the study."));
    WindowTable table(home->streams.front());
    if (SignalReader reader(study, *home); !table.add(reader, example.span, 16))
        throw Error(Tr::tr("The selection has too few samples to search by."));
    std::vector<Found> windows(1);
    for (std::size_t done = 0; const Recording &recording : recordings) {
        const Progress part = progress.step(done++, recordings.size());
        if (table.streamIn(recording) >= 0)
            addFreeWindows(study, recording, recording.id == example.recording ? Intervals{example.span} : Intervals(),
                           table, windows, part);
    }

    // Two windows at random differ by about 1.4 deviations a feature.
    constexpr double furthest = 0.8;
    const auto columns = table.standardised();
    std::vector<Found> stretches;
    for (Eigen::Index index = 1; index < columns.cols(); ++index) {
        Found window = windows[index];
        const double distance = (columns.col(index) - columns.col(0)).norm() / std::sqrt(double(columns.rows()));
        window.score = 1 - distance / 1.4;
        if (distance > furthest)
            continue;
        if (stretches.empty() || stretches.back().recording != window.recording ||
            stretches.back().end != window.start) {
            stretches.push_back(window);
            continue;
        }
        Found &last = stretches.back();
        last.score = std::lerp(last.score, window.score, double(likenessWindow) / double(window.end - last.start));
        last.end = window.end;
    }
    std::ranges::stable_sort(stretches, std::greater(), &Found::score);
    stretches.resize(std::min<std::size_t>(stretches.size(), 300));
    return stretches;
}

std::vector<Found> findContradictedLabels(const Study &study, const Progress &progress)
{
    // A recording is compared with those whose first stream is like its own.
    std::vector<std::pair<WindowTable, std::vector<Found>>> kinds;
    const std::vector<Recording> recordings = loadRecordings(study);
    for (std::size_t done = 0; const Recording &recording : recordings) {
        const Progress part = progress.part(0, 0.7).step(done++, recordings.size());
        auto kind =
            std::ranges::find_if(kinds, [&](const auto &known) { return known.first.streamIn(recording) == 0; });
        kind = kind == kinds.end() ? kinds.insert(kind, {WindowTable(recording.streams.front()), {}}) : kind;
        SignalReader reader(study, recording);
        for (const Segment &label : loadSegments(study, recording.id, TierKind::Labels)) {
            part.report(double(label.span.start) / double(recording.duration));
            if (kind->first.add(reader, label.span, 6))
                kind->second.push_back({recording.id, label.span.start, label.span.end, 0, label.activity});
        }
    }
    const Ontology ontology = loadOntology(study);
    std::vector<Found> contradicted;
    for (std::size_t done = 0; auto &[table, labels] : kinds) {
        if (const Progress part = progress.part(0.7, 1).step(done++, kinds.size()); !labels.empty())
            addContradicted(labels, table.standardised(), ontology, contradicted, part);
    }
    std::ranges::stable_sort(contradicted, std::greater(), &Found::score);
    return contradicted;
}

} // namespace ks
