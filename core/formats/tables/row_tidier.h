#pragma once

#include "core/signal/stream.h"

#include <functional>

namespace ks {

/// Puts timed rows in order as they stream past, within a window of 65,536 rows. It drops exact repeats, and spreads
/// rows evenly whose times come in bursts or are coarser than their rate.
class RowTidier
{
public:
    /// Gets increasing times.
    using Sink = std::function<void(Micros, std::span<const float>)>;

    RowTidier(int width, Sink sink) : m_rows{.width = width}, m_sink(std::move(sink)) {}

    /// Throws Error where the clock starts again, since the order of the rows is then unknown.
    void add(Micros time, std::span<const float> values);
    void finish();
    /// What it did, a sentence each.
    QStringList notes() const;

private:
    void flush(bool all);
    void sort();
    void requireOneRun() const;
    void judgeBursts();
    std::size_t spreadBursts(std::size_t wanted, bool all);
    void emitInOrder(std::size_t count);

    Samples m_rows;
    Sink m_sink;
    std::optional<Micros> m_lastEmitted;
    bool m_judged = false;
    double m_burstPeriod = 0; ///< The mean step, if the times come in bursts.
    Micros m_gap = 0;
    std::int64_t m_outOfOrder = 0;
    std::int64_t m_repeated = 0;
    std::int64_t m_sameTime = 0;
};

} // namespace ks
