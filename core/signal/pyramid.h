#pragma once

#include "core/signal/stream.h"

#include <functional>
#include <map>

namespace ks {

/// A stream reduced to equal stretches of time. An IMU cell holds every channel's minimum, then every maximum; a CSI
/// cell holds every subcarrier's mean. A cell without samples holds NaN.
class Cells
{
public:
    Cells(const Source &source, int count);

    static int cellWidth(const Source &source) { return source.width() * (source.kind == StreamKind::Imu ? 2 : 1); }

    int count() const { return int(m_weights.size()); }
    bool isEmpty(int index) const { return m_weights[index] == 0; }
    float weight(int index) const { return m_weights[index]; }
    std::span<const float> cell(int index) const { return std::span(m_values).subspan(index * m_width, m_width); }
    const std::vector<float> &values() const { return m_values; }

    void addSample(int index, std::span<const float> sample) { add(index, sample, sample, 1); }
    /// Merges a finer cell that stands for `weight` samples.
    void addCell(int index, std::span<const float> finer, float weight);

private:
    void add(int index, std::span<const float> lows, std::span<const float> highs, float weight);

    StreamKind m_kind;
    std::size_t m_width;
    std::vector<float> m_values;
    std::vector<float> m_weights;
};

/// The geometry of a stream's pyramid: levels of ever wider cells, cut into tiles.
struct PyramidShape
{
    static constexpr int samplesPerCell = 16;
    static constexpr int growth = 4;
    static constexpr int tileCells = 512;

    Micros period = 1;

    Micros cellLength(int level) const;
    /// The levels needed until one tile spans the whole stream.
    int levels(Micros end) const;
};

/// Builds a pyramid from samples in time order, holding one tile a level.
class PyramidBuilder
{
public:
    using TileSink = std::function<void(int level, std::int64_t index, const Cells &)>;

    PyramidBuilder(Source source, PyramidShape shape, TileSink sink);

    void add(const Samples &samples);
    void finish(Micros end);

private:
    struct OpenTile
    {
        std::int64_t index;
        Cells cells;
    };

    Cells &tileFor(int level, std::int64_t cell);
    void close(int level, bool feedNextLevel);

    Source m_source;
    PyramidShape m_shape;
    TileSink m_sink;
    std::map<int, OpenTile> m_open;
};

} // namespace ks
