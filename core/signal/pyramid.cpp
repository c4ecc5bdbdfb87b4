#include "core/signal/pyramid.h"

#include <algorithm>
#include <limits>

namespace ks {

Cells::Cells(const Source &source, int count)
    : m_kind(source.kind), m_width(cellWidth(source)),
      m_values(m_width * count, std::numeric_limits<float>::quiet_NaN()), m_weights(count)
{
}

void Cells::addCell(int index, std::span<const float> finer, float weight)
{
    if (std::isnan(finer.front()))
        return;
    if (m_kind == StreamKind::Imu)
        add(index, finer.first(m_width / 2), finer.last(m_width / 2), weight);
    else
        add(index, finer, finer, weight);
}

void Cells::add(int index, std::span<const float> lows, std::span<const float> highs, float weight)
{
    float *cell = m_values.data() + index * m_width;
    const std::size_t channels = lows.size();
    const bool first = isEmpty(index);
    m_weights[index] += weight;
    if (m_kind == StreamKind::Csi) {
        const float share = weight / m_weights[index];
        if (first) {
            std::ranges::copy(lows, cell);
            return;
        }
        for (std::size_t c = 0; c < channels; ++c)
            cell[c] += share * (lows[c] - cell[c]);
        return;
    }
    // With the new value first, std::min and std::max replace the NaN of an empty cell.
    for (std::size_t c = 0; c < channels; ++c) {
        cell[c] = std::min(lows[c], cell[c]);
        cell[channels + c] = std::max(highs[c], cell[channels + c]);
    }
}

Micros PyramidShape::cellLength(int level) const
{
    Micros length = period * samplesPerCell;
    for (int below = 0; below < level; ++below)
        length *= growth;
    return length;
}

int PyramidShape::levels(Micros end) const
{
    int count = 1;
    while (cellLength(count - 1) * tileCells < end)
        ++count;
    return count;
}

PyramidBuilder::PyramidBuilder(Source source, PyramidShape shape, TileSink sink)
    : m_source(std::move(source)), m_shape(shape), m_sink(std::move(sink))
{
}

void PyramidBuilder::add(const Samples &samples)
{
    const Micros length = m_shape.cellLength(0);
    for (std::size_t sample = 0; sample < samples.size();) {
        const std::int64_t cell = samples.times[sample] / length;
        Cells &tile = tileFor(0, cell);
        for (; sample < samples.size() && samples.times[sample] < (cell + 1) * length; ++sample)
            tile.addSample(int(cell % PyramidShape::tileCells), samples.row(sample));
    }
}

void PyramidBuilder::finish(Micros end)
{
    const int levels = m_shape.levels(end);
    for (int level = 0; level < levels && m_open.contains(level); ++level)
        close(level, level + 1 < levels);
}

Cells &PyramidBuilder::tileFor(int level, std::int64_t cell)
{
    const std::int64_t index = cell / PyramidShape::tileCells;
    if (const auto open = m_open.find(level); open != m_open.end()) {
        if (open->second.index == index)
            return open->second.cells;
        close(level, true);
    }
    return m_open.emplace(level, OpenTile{index, Cells(m_source, PyramidShape::tileCells)}).first->second.cells;
}

void PyramidBuilder::close(int level, bool feedNextLevel)
{
    const OpenTile tile = std::move(m_open.extract(level).mapped());
    m_sink(level, tile.index, tile.cells);
    if (!feedNextLevel)
        return;
    const std::int64_t firstCoarse = tile.index * PyramidShape::tileCells / PyramidShape::growth;
    Cells &coarse = tileFor(level + 1, firstCoarse);
    const int offset = int(firstCoarse % PyramidShape::tileCells);
    for (int cell = 0; cell < tile.cells.count(); ++cell)
        coarse.addCell(offset + cell / PyramidShape::growth, tile.cells.cell(cell), tile.cells.weight(cell));
}

} // namespace ks
