#include "core/models/data/corpus.h"

#include "core/base/error.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

constexpr Micros contextMargin = 30 * second;

Intervals surroundings(const Segments &labels)
{
    Intervals padded;
    for (const Segment &label : labels)
        padded.push_back({label.span.start - contextMargin, label.span.end + contextMargin});
    return unite(padded, {});
}

Take describeTake(Interval span, const Segments &allLabels, const LabelFilter &filter)
{
    Take take{.start = span.start, .length = span.length()};
    Micros labelled = 0;
    for (Segment label : overlapping(allLabels, span)) {
        const Interval inside = label.span.clippedTo(span);
        label.span = {inside.start - span.start, inside.end - span.start};
        labelled += inside.length();
        take.labels.push_back(label);
    }
    take.thorough = 2 * labelled >= take.length;
    take.labels = filter(take.labels);
    return take;
}

std::vector<Take> describeTakes(const ViewReader &reader, const Segments &labels, const LabelFilter &filter,
                                const std::vector<Caption> &written)
{
    const Intervals wanted = surroundings(labels);
    std::vector<Take> takes;
    for (const Stretch &stretch : reader.stretches()) {
        for (const Interval around : overlapping(wanted, stretch.span))
            takes.emplace_back(describeTake(around.clippedTo(stretch.span), labels, filter)).views = stretch.views;
        for (const Caption &caption : overlapping(written, stretch.span)) {
            if (const Interval span = caption.span.clippedTo(stretch.span); 2 * span.length() > caption.span.length())
                takes.push_back({.start = span.start,
                                 .length = std::min(span.length(), 2 * minute),
                                 .views = stretch.views,
                                 .text = caption.text});
        }
    }
    std::erase_if(
        takes, [](const Take &take) { return (take.labels.empty() && take.text.isEmpty()) || take.length < second; });
    return takes;
}

} // namespace

Segments LabelFilter::operator()(Segments labels) const
{
    std::erase_if(labels,
                  [this](const Segment &label) { return !allowed.empty() && !allowed.contains(label.activity); });
    for (Segment &label : labels)
        label.activity = countsAs.contains(label.activity) ? countsAs.at(label.activity) : label.activity;
    return labels;
}

Corpus Corpus::load(const Study &study, const std::vector<Recording> &recordings, const ModelInputs &inputs,
                    const LabelFilter &filter, bool withWritten, const Progress &progress)
{
    Corpus corpus{inputs};
    std::size_t values = 0;
    for (std::size_t done = 0; const Recording &recording : recordings) {
        progress.report(double(done++) / double(recordings.size()), Tr::tr("Reading signals"));
        ViewReader reader(study, recording, inputs);
        for (Take &take : describeTakes(reader, loadSegments(study, recording.id, TierKind::Labels), filter,
                                        withWritten ? loadCaptions(study, recording.id, TierKind::Written)
                                                    : std::vector<Caption>())) {
            if (!corpus.people.contains(recording.person))
                corpus.people << recording.person;
            take.recording = recording.id;
            take.person = int(corpus.people.indexOf(recording.person));
            take.signal.resize(inputs.views.size());
            for (const std::size_t view : take.views) {
                const std::size_t size = inputs.samplesIn(take.length) * inputs.views[view].width();
                values += size;
                if (values > mostValues)
                    throw Error(Tr::tr("The labelled signal exceeds 8 GiB. Leave some people or streams out."));
                take.signal[view].resize(size);
                reader.read(view, take.start, take.signal[view]);
            }
            (take.text.isEmpty() ? corpus.takes : corpus.written).push_back(std::move(take));
        }
    }
    if (corpus.people.isEmpty())
        throw Error(Tr::tr("No label of the chosen people and activities lies on a second or more of usable signal."));
    return corpus;
}

Json Corpus::fingerprint() const
{
    Json all;
    for (const std::vector<Take> *kind : {&takes, &written}) {
        for (const Take &take : *kind) {
            all.push_back({take.recording, take.person, take.start, take.length, take.views, take.text});
            for (const Segment &label : take.labels)
                all.push_back({label.span.start, label.span.end, label.activity});
        }
    }
    return all;
}

std::vector<Activity> Corpus::activities(const Ontology &ontology) const
{
    std::set<Id> seen;
    for (const Take &take : takes) {
        for (const Segment &label : take.labels)
            seen.insert(label.activity);
    }
    std::vector<Activity> ordered = ontology.inTreeOrder();
    std::erase_if(ordered, [&](const Activity &activity) { return !seen.contains(activity.id); });
    return ordered;
}

void Corpus::cut(const Take &take, std::size_t view, Micros start, double tempo, std::span<float> out) const
{
    const std::vector<float> &signal = take.signal[view];
    const std::size_t width = inputs.views[view].width();
    const std::size_t lastRow = signal.size() / width - 1;
    // From a whole sample: interpolating between two would smooth every window that is not warped.
    const auto first = double(inputs.samplesIn(start));
    for (std::size_t row = 0; row < out.size() / width; ++row) {
        const double position = std::clamp(first + double(row) * tempo, 0.0, double(lastRow));
        const auto before = std::size_t(position);
        const std::size_t after = std::min(before + 1, lastRow);
        const auto share = float(position - double(before));
        for (std::size_t channel = 0; channel < width; ++channel)
            out[row * width + channel] =
                (1 - share) * signal[before * width + channel] + share * signal[after * width + channel];
    }
}

} // namespace ks
