#include "core/formats/tables/row_tidier.h"

#include "core/base/error.h"
#include "core/signal/clock.h"

#include <numeric>
#include <ranges>

namespace ks {
namespace {

constexpr std::size_t rowsKept = 65'536;

Error clockRestarts(Micros jump)
{
    return Error(
        ks::Tr::tr(
            "The time goes back by %1 and runs over the same stretch again. Split the file there, or sort it by time."),
        durationText(jump));
}

} // namespace

void RowTidier::add(Micros time, std::span<const float> values)
{
    if (m_lastEmitted && time <= *m_lastEmitted)
        throw clockRestarts(m_rows.times.back() - time);
    m_outOfOrder += m_rows.size() > 0 && time < m_rows.times.back() ? 1 : 0;
    m_rows.append(time, values);
    if (m_rows.size() == 3 * rowsKept)
        flush(false);
}

void RowTidier::finish()
{
    if (m_rows.size() > 0)
        flush(true);
}

void RowTidier::flush(bool all)
{
    if (!std::ranges::is_sorted(m_rows.times))
        sort();
    if (!std::exchange(m_judged, true))
        judgeBursts();
    std::size_t count = m_rows.size() - (all ? 0 : rowsKept);
    if (m_burstPeriod > 0)
        count = spreadBursts(count, all);
    emitInOrder(count);
    m_rows.times.erase(m_rows.times.begin(), m_rows.times.begin() + std::ptrdiff_t(count));
    m_rows.values.erase(m_rows.values.begin(), m_rows.values.begin() + std::ptrdiff_t(count) * m_rows.width);
}

void RowTidier::sort()
{
    requireOneRun();
    std::vector<std::size_t> order(m_rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::size_t row) { return m_rows.times[row]; });
    Samples sorted{.width = m_rows.width};
    for (const std::size_t row : order)
        sorted.append(m_rows.times[row], m_rows.row(row));
    m_rows = std::move(sorted);
}

/// Rows that were moved fill a hole, and rows that were pasted twice have twins. A second run of the clock does
/// neither.
void RowTidier::requireOneRun() const
{
    constexpr std::size_t longRun = 50;
    const std::vector<Micros> &times = m_rows.times;
    for (std::size_t jump = 1; jump + longRun <= times.size(); ++jump) {
        if (times[jump] >= times[jump - 1] || !std::ranges::is_sorted(std::span(times).subspan(jump, longRun)))
            continue;
        std::size_t rivals = 0;
        bool hasTwin = false;
        for (std::size_t row = 0; row < jump; ++row) {
            rivals += times[row] >= times[jump] && times[row] <= times[jump + longRun - 1] ? 1 : 0;
            hasTwin = hasTwin || (times[row] == times[jump + longRun / 2] &&
                                  std::ranges::equal(m_rows.row(row), m_rows.row(jump + longRun / 2)));
        }
        if (rivals > longRun / 2 && !hasTwin)
            throw clockRestarts(times[jump - 1] - times[jump]);
    }
}

void RowTidier::judgeBursts()
{
    constexpr std::size_t fewestSteps = 20;
    std::vector<Micros> steps;
    std::size_t twins = 0;
    for (std::size_t row = 1; row < m_rows.size(); ++row) {
        steps.push_back(m_rows.times[row] - m_rows.times[row - 1]);
        twins += steps.back() == 0 && std::ranges::equal(m_rows.row(row), m_rows.row(row - 1)) ? 1 : 0;
    }
    // The last burst's own time is not in the steps.
    const Micros usual = (m_rows.times.back() - m_rows.times.front()) / Micros(m_rows.size());
    const auto trailing = std::ranges::distance(
        steps | std::views::reverse | std::views::take_while([usual](Micros step) { return step < usual / 4; }));
    std::ranges::sort(steps);
    const auto shortest = std::ranges::upper_bound(steps, 0);
    if (shortest == steps.end() && !steps.empty())
        throw Error(Tr::tr(
            "All rows have the same time. Save the times with more digits, or ignore that column and give the rate."));
    if (steps.size() < fewestSteps || twins == std::size_t(shortest - steps.begin()) + (twins == 0 ? 1 : 0))
        return;
    m_gap = std::max(3 * second / 2, *shortest * 3 / 2);
    steps.erase(std::ranges::upper_bound(steps, m_gap), steps.end());
    const double mean = double(std::reduce(steps.begin(), steps.end())) / double(steps.size());
    if (double(steps[steps.size() * 3 / 10]) < mean / 4)
        m_burstPeriod = mean * double(steps.size()) / double(std::max<std::ptrdiff_t>(std::ssize(steps) - trailing, 1));
}

/// The first row of a burst keeps its time every two seconds or so, and those between are laid evenly. Returns how many
/// rows are settled.
std::size_t RowTidier::spreadBursts(std::size_t wanted, bool all)
{
    std::vector<Micros> &times = m_rows.times;
    std::size_t anchor = 0;
    for (std::size_t row = 1; row <= times.size() && anchor < wanted; ++row) {
        const bool ends = row == times.size() || times[row] - times[row - 1] > m_gap;
        if (row == times.size() && !all && anchor > 0)
            break;
        if (!ends && (double(times[row] - times[row - 1]) < m_burstPeriod || times[row] - times[anchor] < 2 * second))
            continue;
        const auto count = double(row - anchor);
        const double room = row == times.size() ? INFINITY : double(times[row] - times[anchor]) / count;
        const double step =
            ends ? std::min(room, std::max(m_burstPeriod, double(times[row - 1] - times[anchor]) / count)) : room;
        for (std::size_t between = anchor + 1; between < row; ++between)
            times[between] = times[anchor] + std::llround(step * double(between - anchor));
        anchor = row;
    }
    return std::min(anchor, times.size() - (all ? 0 : 1));
}

void RowTidier::emitInOrder(std::size_t count)
{
    const std::vector<Micros> &times = m_rows.times;
    for (std::size_t row = 0; row < count; ++row) {
        Micros time = times[row];
        if (row > 0 && time == times[row - 1] && std::ranges::equal(m_rows.row(row), m_rows.row(row - 1))) {
            ++m_repeated;
            continue;
        }
        if (m_lastEmitted && time <= *m_lastEmitted) {
            ++m_sameTime;
            const auto next = std::upper_bound(times.begin() + std::ptrdiff_t(row), times.end(), *m_lastEmitted);
            time = *m_lastEmitted +
                   std::clamp<Micros>(next == times.end() ? 0 : (*next - *m_lastEmitted) / 2, 1, second / 200);
        }
        m_sink(time, m_rows.row(row));
        m_lastEmitted = time;
    }
}

QStringList RowTidier::notes() const
{
    QStringList notes;
    if (m_outOfOrder > 0)
        notes << fill(Tr::tr("Rows out of order, now sorted: %1."), m_outOfOrder);
    if (m_repeated > 0)
        notes << fill(Tr::tr("Repeated rows, left out: %1."), m_repeated);
    if (m_sameTime > 0)
        notes << fill(Tr::tr("Rows with the time of another, placed just after it: %1."), m_sameTime);
    if (m_burstPeriod > 0)
        notes << fill(Tr::tr("The times come in bursts, so the rows were spread evenly, at about %1 Hz."),
                      QString::number(second / m_burstPeriod, 'g', 3));
    return notes;
}

} // namespace ks
