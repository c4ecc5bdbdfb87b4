#pragma once

#include "core/signal/pyramid.h"
#include "core/study/catalog.h"

#include <QCache>
#include <functional>

namespace ks {

/// Reads one recording's signal file through a bounded cache. Damage is an Error that names the recording.
class SignalReader
{
public:
    /// `cacheSize` limits the cache, in values. A sequential reader needs only a few blocks.
    SignalReader(const Study &study, Recording recording, qsizetype cacheSize = qsizetype(24) << 20);

    const Recording &recording() const { return m_recording; }

    /// The stretches that have samples; what lies between them is a gap.
    const Intervals &coverage(int stream) const { return m_coverage[stream]; }

    /// The gaps in which the device slept to save power.
    const Intervals &idle(int stream) const { return m_idle[stream]; }
    Samples read(int stream, Interval range);
    /// Of a stream with phase: the real and the imaginary part of each subcarrier.
    Samples readComplex(int stream, Interval range);
    /// The last sample at or before a time; none in a gap.
    std::vector<float> sampleAt(int stream, Micros time);

    /// The range reduced to equal columns. Reads at most about PyramidShape::samplesPerCell samples or
    /// PyramidShape::growth cells a column, however long the range.
    Cells summarise(int stream, Interval range, int columns);

    /// Decodes the whole file.
    void verify();

private:
    /// A stream, then a pyramid level or -1 for samples, then a position.
    using Key = std::tuple<int, int, std::int64_t>;
    struct CacheKey
    {
        Key key;
        bool operator==(const CacheKey &) const = default;
        friend std::size_t qHash(const CacheKey &self, std::size_t seed = 0)
        {
            return std::apply([seed](auto... parts) { return qHashMulti(seed, parts...); }, self.key);
        }
    };

    template <class Work>
    auto namingDamage(Work work);
    template <class Load>
    const Samples &cached(const Key &key, Load load);
    int widthOf(int stream) const;
    const Alignment &alignmentOf(int stream) const;
    using BlockVisitor = std::function<void(const Samples &block, std::ptrdiff_t first, std::ptrdiff_t end)>;
    /// Each block's rows within a range of the stream's own time, without a copy.
    void visitStored(int stream, Interval range, const BlockVisitor &visit);
    const Samples &block(int stream, Micros lastTime);
    /// Without values where the whole tile lies in a gap.
    const Samples &tile(int stream, int level, std::int64_t position);

    Recording m_recording;
    std::unique_ptr<Database> m_file;
    std::vector<Intervals> m_coverage;
    std::vector<Intervals> m_idle;
    std::vector<Micros> m_storedEnds;
    QCache<CacheKey, Samples> m_cache;
};

} // namespace ks
