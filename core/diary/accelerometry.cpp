#include "core/diary/accelerometry.h"

#include "core/diary/wear.h"
#include "core/signal/filters.h"
#include "core/study/block_codec.h"

#include <Eigen/Core>
#include <QDataStream>

namespace ks {

// NOLINTNEXTLINE(misc-use-internal-linkage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interval, start, end)

namespace {

/// One pass over a stream, ten minutes at a time.
class Scan
{
public:
    Scan(SignalReader &reader, Accelerometry &result, const Progress &progress) : m_reader(reader), m_result(result)
    {
        const Micros duration = reader.recording().duration;
        result.enmo.assign((duration + Accelerometry::epochLength - 1) / Accelerometry::epochLength, NAN);
        result.peaks.clear();
        for (Micros start = 0; start < duration; start += 10 * minute) {
            progress.report(double(start) / double(duration));
            take({start, start + 10 * minute});
        }
        findClipping();
    }

    const std::vector<std::array<double, 3>> &stillMeans() const { return m_still; }

private:
    static std::pair<std::size_t, std::size_t> rowsIn(const Samples &samples, Interval span)
    {
        return {std::ranges::lower_bound(samples.times, span.start) - samples.times.begin(),
                std::ranges::lower_bound(samples.times, span.end) - samples.times.begin()};
    }

    double rate() const { return m_reader.recording().streams[m_result.stream].rate; }

    void take(Interval range)
    {
        // The step filter needs what lies around the range.
        const Interval wider{range.start - 4 * second, range.end + 4 * second};
        const Samples samples = m_reader.read(m_result.stream, wider);
        const Samples magnitude = calibratedMagnitudes(samples);
        for (Micros start = range.start; start < range.end; start += stillnessWindow) {
            const auto [first, end] = rowsIn(samples, {start, start + stillnessWindow});
            if (auto mean = meanIfStill(samples, first, end);
                mean && double(end - first) > rate() * 5 && std::hypot((*mean)[0], (*mean)[1], (*mean)[2]) > 1) {
                std::ranges::transform(*mean, mean->begin(), [](double value) { return value / standardGravity; });
                m_still.push_back(*mean);
            }
        }
        for (Micros start = range.start; start < range.end; start += Accelerometry::epochLength)
            takeEpoch(samples, magnitude, {start, start + Accelerometry::epochLength});
        for (const Interval stretch : partsIn(m_result.covered, wider)) {
            const auto [first, end] = rowsIn(samples, stretch);
            if (stretch.length() >= 2 * second && end > first + 8)
                findPeaks({1,
                           {&magnitude.times[first], &magnitude.times[end - 1] + 1},
                           {&magnitude.values[first], &magnitude.values[end - 1] + 1}},
                          range);
        }
    }

    /// In g.
    Samples calibratedMagnitudes(const Samples &samples) const
    {
        const Eigen::Array3f gain =
            Eigen::Array3d::Map(m_result.calibration.gain.data()).cast<float>() / standardGravity;
        const Eigen::Array3f offset = Eigen::Array3d::Map(m_result.calibration.offset.data()).cast<float>();
        Samples magnitude{1, samples.times, std::vector<float>(samples.size())};
        for (std::size_t row = 0; row < samples.size(); ++row)
            magnitude.values[row] = (Eigen::Array3f::Map(samples.row(row).data()) * gain + offset).matrix().norm();
        return magnitude;
    }

    void takeEpoch(const Samples &samples, const Samples &magnitude, Interval span)
    {
        const auto [first, end] = rowsIn(samples, span);
        const auto epoch = std::size_t(span.start / Accelerometry::epochLength);
        if (first == end || epoch >= m_result.enmo.size())
            return;
        const auto count = Eigen::Index(end - first);
        m_result.enmo[epoch] = 1000 * (Eigen::ArrayXf::Map(&magnitude.values[first], count) - 1).max(0).mean();

        const auto axes = Eigen::ArrayXXf::Map(samples.row(first).data(), samples.width, count).topRows<3>();
        const Eigen::ArrayXf largest = axes.abs().colwise().maxCoeff();
        const float peak = largest.maxCoeff();
        m_largest = std::max(m_largest, peak);
        if (peak > 1.9F * standardGravity && 10 * (largest > 0.99F * peak).count() > 3 * count)
            m_flattened.emplace_back(span, peak);
    }

    /// Files seldom name the sensor's range, so the largest value stands for it.
    void findClipping()
    {
        Intervals spans;
        for (const auto &[span, peak] : m_flattened) {
            if (peak > 0.95F * m_largest)
                spans.push_back(span);
        }
        m_result.clipped = intersect(spans, m_result.covered);
    }

    void findPeaks(const Samples &magnitude, Interval range)
    {
        constexpr double stepRate = 25;
        constexpr float leastPeak = 0.03F;
        constexpr Micros shortestStep = 300'000;
        Samples smooth = evenlySpaced(magnitude, rate(), stepRate);
        bandPass(smooth, stepRate, 0.7, 2.5);
        // A step is the highest point of one rise above the mean.
        std::size_t top = 0;
        for (std::size_t row = 1; row < smooth.size(); ++row) {
            top = smooth.values[row] > smooth.values[top] ? row : top;
            if (smooth.values[row] >= 0)
                continue;
            const Micros time = smooth.times[top];
            if (smooth.values[top] > leastPeak && range.contains(time) &&
                (m_result.peaks.empty() || time - m_result.peaks.back() >= shortestStep))
                m_result.peaks.push_back(time);
            top = row;
        }
    }

    SignalReader &m_reader;
    Accelerometry &m_result;
    std::vector<std::array<double, 3>> m_still;
    std::vector<std::pair<Interval, float>> m_flattened;
    float m_largest = 0;
};

Accelerometry measureAccelerometer(SignalReader &reader, const Progress &progress)
{
    Accelerometry result;
    for (int position = 0; const Stream &stream : reader.recording().streams) {
        if (stream.source.hasAccelerometer() && !stream.details.withoutGravity && showsGravity(reader, position)) {
            result = {position, bridged(reader.coverage(position), longestBridge)};
            break;
        }
        result.covered = bridged(unite(result.covered, reader.coverage(position++)), longestBridge);
    }
    if (result.stream < 0)
        return result;
    result.nonWear = findNonWear(reader, result.stream, progress.part(0, 0.1));
    const Scan first(reader, result, progress.part(0.1, 0.6));
    result.calibration = Calibration::fit(first.stillMeans());
    if (result.calibration.applied)
        const Scan again(reader, result, progress.part(0.6, 1));
    return result;
}

QByteArray packed(const Accelerometry &measured)
{
    const Json head{measured.stream,      measured.covered,     measured.nonWear,     measured.clipped,
                    measured.calibration, measured.enmo.size(), measured.peaks.size()};
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << QByteArray::fromStdString(head.dump()) << packValues(measured.enmo, 1) << packTimes(measured.peaks);
    return bytes;
}

Accelerometry unpacked(const QByteArray &bytes)
{
    QByteArray text;
    QByteArray enmo;
    QByteArray peaks;
    QDataStream in(bytes);
    in >> text >> enmo >> peaks;
    const Json head = Json::parse(text);
    return {head.at(0).get<int>(),
            head.at(1).get<Intervals>(),
            head.at(2).get<Intervals>(),
            head.at(3).get<Intervals>(),
            head.at(4).get<Calibration>(),
            unpackValues(enmo, 1, head.at(5).get<std::size_t>()),
            unpackTimes(peaks, head.at(6).get<std::size_t>())};
}

} // namespace

Accelerometry accelerometryOf(const Study &study, const Recording &recording, const Progress &progress)
{
    // Raise it when the method changes.
    constexpr int version = 2;
    Json conditions{version};
    for (const Stream &stream : recording.streams)
        conditions.push_back(stream.details.alignment);
    const QString key = fill("%1 %2", recording.signalFile, conditions.dump());
    const Database cache = study.openCache();
    if (const auto known = cache.value<QByteArray>("SELECT value FROM accelerometry WHERE key = ?", key);
        !known.isEmpty())
        return unpacked(known);
    SignalReader reader(study, recording);
    Accelerometry measured = measureAccelerometer(reader, progress);
    cache.run("INSERT OR REPLACE INTO accelerometry VALUES (?, ?)", key, packed(measured));
    return measured;
}

} // namespace ks
