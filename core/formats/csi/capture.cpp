#include "core/formats/csi/capture.h"

#include "core/formats/time_parser.h"
#include <ranges>

namespace ks {
namespace {

/// A sender and a band.
using Sending = std::pair<std::uint64_t, QString>;

/// The first pass: who sent how much, and when.
class CaptureSurvey : public CaptureSink
{
public:
    bool samePacket(std::uint64_t sender, const Band &band) override
    {
        // Of two bands in every packet, the first ranks higher.
        counts.try_emplace({sender, band.name}, -std::ssize(counts)).first->second += 1000;
        return false;
    }
    void link(int /*antenna*/, int /*stream*/, std::span<const float> /*parts*/, float /*scale*/) override {}

    std::vector<Micros> clocks;
    std::map<Sending, std::int64_t> counts; ///< A thousand for each packet.

protected:
    void nextPacket(Micros clock) override { clocks.push_back(clock); }
};

/// Each packet's time from the first.
struct PacketTimes
{
    std::vector<Micros> times;
    double evenRate = 0; ///< Where the clock is of no use.
    QStringList notes;
};

PacketTimes timesOf(const std::vector<Micros> &clocks, bool wraps, double givenRate)
{
    PacketTimes found{{0}};
    std::size_t repeated = 0;
    std::size_t restarts = 0;
    Micros elapsed = 0;
    for (std::size_t index = 1; index < clocks.size(); ++index) {
        const Micros step =
            wraps ? std::int32_t(std::uint32_t(clocks[index] - clocks[index - 1])) : clocks[index] - clocks[index - 1];
        const bool restarted = step < -second || step > SignalWriter::longestRecording;
        restarts += restarted ? 1 : 0;
        elapsed += restarted ? second : step;
        repeated += elapsed <= found.times.back() ? 1 : 0;
        found.times.push_back(std::max(elapsed, found.times.back() + 1));
    }
    if (4 * (repeated + restarts) > 3 * clocks.size()) {
        found.evenRate = givenRate > 0 ? givenRate : 100;
        for (std::size_t index = 0; index < clocks.size(); ++index)
            found.times[index] = fromSeconds(double(index) / found.evenRate);
        found.notes << fill(Tr::tr("Its clock does not run, so %1 packets a second are assumed (--rate)."),
                            found.evenRate);
        return found;
    }
    if (repeated > 0)
        found.notes << fill(Tr::tr("Packets with a repeated or earlier time, placed just after the one before: %1."),
                            repeated);
    if (restarts > 0)
        found.notes << fill(Tr::tr("Restarts of the clock, each shown as a gap of one second: %1."), restarts);
    return found;
}

QString addressText(std::uint64_t sender)
{
    return QString::fromLatin1(
        QByteArray::fromHex(QByteArray::number(qulonglong(sender), 16).rightJustified(12, '0')).toHex(':'));
}

/// The second pass. The busiest sending's links have plain names, so that a model trained on one capture fits the next.
class CaptureCopy : public CaptureSink
{
public:
    CaptureCopy(const CaptureSurvey &survey, const PacketTimes &times, const ImportOptions &options,
                SignalWriter &writer)
        : m_times(times), m_options(options), m_writer(writer)
    {
        constexpr std::size_t mostSendings = 8;
        std::vector<std::pair<Sending, std::int64_t>> ranked(survey.counts.begin(), survey.counts.end());
        std::ranges::stable_sort(ranked, std::greater(), [](const auto &entry) { return entry.second; });
        for (const auto &[sending, count] : ranked | std::views::take(mostSendings)) {
            const Sending &busiest = ranked.front().first;
            m_sendings[sending].prefix =
                QStringList{options.placement, sending.first == busiest.first ? QString() : addressText(sending.first),
                            sending.second == busiest.second ? QString() : sending.second}
                    .join(u' ');
        }
    }

    bool samePacket(std::uint64_t sender, const Band &band) override
    {
        // The file may still be growing.
        if (m_packets > m_times.times.size())
            return false;
        m_time = m_times.times[m_packets - 1];
        m_band = &band;
        const auto sending = m_sendings.find({sender, band.name});
        m_sending = sending == m_sendings.end() ? nullptr : &sending->second;
        m_strays += m_sending == nullptr ? 1 : 0;
        return m_sending != nullptr;
    }

    void link(int antenna, int stream, std::span<const float> parts, float scale) override
    {
        const auto [known, isNew] = m_sending->streams.try_emplace({antenna, stream});
        if (isNew)
            known->second = m_writer.addStream(
                {.source =
                     csiSource(fill("%1 rx%2 tx%3", m_sending->prefix, antenna + 1, stream + 1), int(parts.size() / 2)),
                 .rate = m_times.evenRate,
                 .rateAssumed = m_times.evenRate > 0 && m_options.rate == 0,
                 .details = {.nominalRate = m_options.rate, .subcarriers = m_band->subcarriers}});
        m_amplitudes.resize(parts.size() / 2);
        for (std::size_t index = 0; index < m_amplitudes.size(); ++index)
            m_amplitudes[index] =
                scale * std::sqrt(parts[2 * index] * parts[2 * index] + parts[2 * index + 1] * parts[2 * index + 1]);
        m_writer.append(known->second, m_time, m_amplitudes, parts);
    }

    std::int64_t strays() const { return m_strays; }

protected:
    void nextPacket(Micros /*clock*/) override { ++m_packets; }

private:
    struct SendingStreams
    {
        QString prefix;
        std::map<std::pair<int, int>, int> streams;
    };

    const PacketTimes &m_times;
    const ImportOptions &m_options;
    SignalWriter &m_writer;
    std::map<Sending, SendingStreams> m_sendings;
    std::size_t m_packets = 0;
    std::int64_t m_strays = 0;
    Micros m_time = 0;
    const Band *m_band = nullptr;
    SendingStreams *m_sending = nullptr;
    std::vector<float> m_amplitudes;
};

} // namespace

std::vector<int> bothSides(int first, int last, int step)
{
    std::vector<int> numbers;
    for (int number = first; number <= last; number += step)
        numbers.insert(numbers.end(), {-number, number});
    std::ranges::sort(numbers);
    return numbers;
}

void CaptureReader::readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                             const Progress &progress) const
{
    CaptureSurvey survey;
    naming(file, [&] { decode(file, options, survey, progress.part(0, 0.1)); });
    if (survey.clocks.empty())
        throw Error(Tr::tr("%1 holds no whole packet of CSI."), file.shownAs);
    const PacketTimes times = timesOf(survey.clocks, !hasWallClock(), options.rate);
    Recording recording{.name = file.baseName(), .person = options.person};
    if (hasWallClock() && isEpochTime(double(survey.clocks.front())))
        setClock(recording, survey.clocks.front(), {}, options);
    intake.addRecording(recording, file.shownAs, [&](Recording &, SignalWriter &writer) {
        CaptureCopy copy(survey, times, options, writer);
        naming(file, [&] { decode(file, options, copy, progress.part(0.1, 1)); });
        if (copy.strays() > 0)
            intake.note(
                file.shownAs,
                fill(Tr::tr("Packets beyond the eight busiest senders and bandwidths, left out: %1."), copy.strays()));
        return std::vector<NamedSegment>();
    });
    for (const QString &note : times.notes)
        intake.note(file.shownAs, note);
    survey.damaged.report(intake, file,
                          isText()
                              ? Tr::tr("Damaged lines, left out: %1, the first being line %2.")
                              : Tr::tr("Records that are damaged or cut off, left out: %1, the first at byte %2."));
}

} // namespace ks
