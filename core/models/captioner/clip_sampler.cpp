#include "core/models/captioner/clip_sampler.h"

#include "core/models/captioner/frames.h"
#include "core/models/data/augment.h"

namespace ks {

ClipSampler::ClipSampler(const Corpus &corpus, std::vector<const Take *> takes, Random &random, bool varied)
    : m_corpus(corpus), m_takes(std::move(takes)), m_random(random), m_varied(varied)
{
    for (Micros total = 0; const Take *take : m_takes)
        m_takeEnds.push_back(total += take->length);
}

const Take &ClipSampler::drawTake(const Take *like)
{
    for (;;) {
        const auto found = std::ranges::upper_bound(m_takeEnds, m_random.between(0, m_takeEnds.back() - 1));
        const Take &take = *m_takes[found - m_takeEnds.begin()];
        if (like == nullptr || take.views == like->views)
            return take;
    }
}

double ClipSampler::drawTempo(const Take &take)
{
    const auto isImu = [this](std::size_t view) { return m_corpus.inputs.views[view].kind == StreamKind::Imu; };
    return m_varied ? randomTempo(std::ranges::any_of(take.views, isImu) ? StreamKind::Imu : StreamKind::Csi, m_random)
                    : 1;
}

LabelledClip ClipSampler::natural(const Take &take, Micros length)
{
    const double tempo = std::min(drawTempo(take), double(take.length) / double(length));
    const Micros used = std::min(take.length, Micros(double(length) * tempo));
    const Micros from = m_random.between(0, take.length - used);
    const Interval source{from, from + used};
    Segments labels;
    for (Segment label : overlapping(take.labels, source)) {
        const Interval inside = label.span.clippedTo(source);
        label.span = {Micros(double(inside.start - from) / tempo), Micros(double(inside.end - from) / tempo)};
        labels.push_back(label);
    }
    return join(take, {{&take, from, {0, length}, tempo}}, labels);
}

LabelledClip ClipSampler::spliced(const Take &take, Micros length)
{
    const LabelPool &pool = poolFor(take);
    std::vector<Piece> pieces;
    Segments labels;
    for (Micros filled = 0; filled < length; filled = pieces.back().at.end) {
        const auto &[source, label] = m_random.pick(pool);
        const double tempo = drawTempo(take);
        const Micros wanted =
            std::min(m_random.between(5 * second, 12 * second), Micros(double(label.span.length()) / tempo));
        const Micros played = std::max(wanted / frameLength * frameLength, frameLength);
        const Micros spare = std::max<Micros>(label.span.length() - Micros(double(played) * tempo), 0);
        pieces.push_back({source,
                          label.span.start + m_random.between(0, spare),
                          {filled, std::min(filled + played, length)},
                          tempo});
        appendMerging(labels, {pieces.back().at, label.activity});
    }
    return join(take, std::move(pieces), labels);
}

LabelledClip ClipSampler::repeated(const Take &take, Micros length)
{
    std::vector<Piece> pieces;
    for (Micros filled = 0; filled < length; filled = pieces.back().at.end)
        pieces.push_back({&take, 0, {filled, std::min(filled + inWholePatches(take.length), length)}});
    return join(take, std::move(pieces), {});
}

const ClipSampler::LabelPool &ClipSampler::poolFor(const Take &take)
{
    LabelPool &pool = m_pools[&take];
    const auto gather = [&](auto belongs) {
        pool.clear();
        for (const Take *other : m_takes) {
            for (std::size_t index = 0; belongs(*other) && other->views == take.views && index < other->labels.size();
                 ++index)
                pool.emplace_back(other, other->labels[index]);
        }
    };
    if (!pool.empty())
        return pool;
    gather([&](const Take &other) { return other.recording == take.recording; });
    if (std::ranges::all_of(pool,
                            [&](const auto &entry) { return entry.second.activity == take.labels.front().activity; }))
        gather([&](const Take &other) { return other.person == take.person; });
    return pool;
}

LabelledClip ClipSampler::join(const Take &take, std::vector<Piece> pieces, Segments labels)
{
    LabelledClip joined{{pieces.back().at.end, take.views}, std::move(labels), &take};
    for (const auto &[source, from, at, tempo] : pieces)
        joined.pieces.push_back({source->recording, source->start + from, source->start + from + at.length()});
    const bool withoutGyroscope = m_varied && m_random.chance(0.15);
    joined.clip.read = [this, withoutGyroscope, pieces = std::move(pieces)](std::size_t view, std::span<float> rows) {
        const ModelInputs &inputs = m_corpus.inputs;
        const Source &source = inputs.views[view];
        const std::int64_t width = source.width();
        for (const Piece &piece : pieces) {
            const auto part =
                rows.subspan(inputs.samplesIn(piece.at.start) * width, inputs.samplesIn(piece.at.length()) * width);
            m_corpus.cut(*piece.take, view, piece.from, piece.tempo, part);
            // A link changes with where the person stands, while a sensor stays as it was put on.
            if (m_varied && source.kind == StreamKind::Csi)
                augment(source, part, m_random);
        }
        if (m_varied && source.kind == StreamKind::Imu)
            augment(source, rows, m_random);
        const bool lacksGyroscope = source.hasAccelerometer() && source.hasGyroscope() && withoutGyroscope;
        for (std::size_t row = 0; lacksGyroscope && row < rows.size(); row += width)
            std::ranges::fill(rows.subspan(row + 3, 3), 0.0F);
    };
    return joined;
}

std::vector<const Take *> pointersTo(const std::vector<Take> &takes)
{
    std::vector<const Take *> pointers;
    for (const Take &take : takes)
        pointers.push_back(&take);
    return pointers;
}

} // namespace ks
