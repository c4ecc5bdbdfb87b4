#pragma once

#include "core/base/random.h"
#include "core/models/captioner/captioner.h"
#include "core/models/data/corpus.h"
#include "core/study/clip_store.h"

namespace ks {

struct LabelledClip
{
    Clip clip;
    Segments labels; ///< From the clip's start.
    const Take *take = nullptr;
    std::vector<ClipPiece> pieces;
};

/// Draws clips from some of a corpus's takes. The sampler and the corpus must outlive them.
class ClipSampler
{
public:
    /// `varied` clips are played at a random pace and augmented, and some lose their gyroscopes.
    ClipSampler(const Corpus &corpus, std::vector<const Take *> takes, Random &random, bool varied);

    bool isEmpty() const { return m_takes.empty(); }
    /// In proportion to length, and with the views of `like` if that is given.
    const Take &drawTake(const Take *like = nullptr);
    /// An unbroken piece of the take.
    LabelledClip natural(const Take &take, Micros length);
    /// Pieces of 5 to 12 s, or all of a shorter label, in random order. They come from the take's recording or, if that
    /// shows a single activity, from all its person's.
    LabelledClip spliced(const Take &take, Micros length);
    /// The take from its start, and again until the clip is full.
    LabelledClip repeated(const Take &take, Micros length);

private:
    struct Piece
    {
        const Take *take = nullptr;
        Micros from = 0; ///< In the take.
        Interval at;     ///< In the clip.
        double tempo = 1;
    };
    using LabelPool = std::vector<std::pair<const Take *, Segment>>;

    double drawTempo(const Take &take);
    const LabelPool &poolFor(const Take &take);
    LabelledClip join(const Take &take, std::vector<Piece> pieces, Segments labels);

    const Corpus &m_corpus;
    std::vector<const Take *> m_takes;
    Random &m_random;
    bool m_varied;
    std::vector<Micros> m_takeEnds;
    std::map<const Take *, LabelPool> m_pools;
};

std::vector<const Take *> pointersTo(const std::vector<Take> &takes);

} // namespace ks
