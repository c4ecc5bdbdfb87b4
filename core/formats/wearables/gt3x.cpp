// ActiGraph's .gt3x, a zip archive: info.txt, and either log.bin with a record for each second or, in the first
// generation, activity.bin with nothing but samples.
#include "core/formats/bytes.h"
#include "core/formats/readers.h"
#include "core/formats/tables/table_import.h"
#include "core/formats/wearables/device_signal.h"

#include <numeric>

namespace ks {
namespace {

using Counts = std::array<int, 3>;

/// Three numbers of 12 bits, the highest bit first.
Counts packedSample(Bytes bytes, std::size_t sample)
{
    Counts counts{};
    for (std::size_t nibble = 9 * sample; int &count : counts) {
        count = signedBits(big<quint16>(bytes, nibble / 2) >> (nibble % 2 == 0 ? 4 : 0), 12);
        nibble += 3;
    }
    return counts;
}

class Gt3xFile
{
public:
    explicit Gt3xFile(const InputFile &info)
        : m_info(preambleValues(QString::fromUtf8(info.head(1 << 16)).remove(u'\r').split(u'\n')))
    {
        m_rate = m_info["samplerate"].toDouble();
        if (m_rate < 1 || m_rate > 4096 || std::isnan(m_rate))
            throw Error(Tr::tr("info.txt names no sample rate."));
        const QString serial = m_info["serialnumber"];
        m_scale = m_info["accelerationscale"].replace(u',', u'.').toDouble();
        if (m_scale == 0)
            m_scale = serial.startsWith("MOS") || serial.startsWith("TAS") ? 256 : 341;
        if (const Json calibration = Json::parse(info.sibling("calibration.json").head(1 << 20), nullptr, false);
            calibration.is_object() && calibration.contains("isCalibrated") && calibration["isCalibrated"] == false)
            throw Error(Tr::tr("Its samples are not calibrated. Export them as raw CSV with the maker's software."));
    }

    Stream stream(const ImportOptions &options)
    {
        const QString limb = m_info["limb"];
        const QString side = m_info["side"].toLower();
        const QString named = !limb.isEmpty() && (side == "left" || side == "right") ? side + u' ' + limb : limb;
        const QString placement = options.placement.isEmpty() ? named : options.placement;
        return {.source = imuSource(placement, true, false), .rate = m_rate, .details = {m_rate}};
    }

    /// "-05:00:00" or "01:00:00".
    QString zone()
    {
        const QString offset = m_info["timezone"].section(u':', 0, 1);
        return offset.isEmpty() || offset.startsWith(u'-') || offset.startsWith(u'+') ? offset : u'+' + offset;
    }

    void readActivity(ByteReader content, DeviceSignal &signal)
    {
        const Micros start = timeOf("startdate");
        if (!isEpochTime(double(start)))
            throw Error(Tr::tr("info.txt names no start."));
        std::int64_t index = 0;
        for (Bytes pair = content.take(9); !pair.empty(); pair = content.take(9)) {
            for (std::size_t sample = 0; sample < pair.size() * 2 / 9; ++sample)
                add(signal, start, index++, packedSample(pair, sample), true);
        }
    }

    void readLog(ByteReader content, DeviceSignal &signal, Omissions &damaged)
    {
        constexpr std::uint8_t separator = 0x1e;
        constexpr std::size_t headerSize = 8;
        bool lost = false;
        for (Bytes header = content.peek(headerSize); !header.empty(); header = content.peek(headerSize)) {
            const std::size_t size =
                header.size() == headerSize && header[0] == separator ? headerSize + little<quint16>(header, 6) + 1 : 0;
            const bool isPadding = header[0] == 0 || header[0] == 0xff;
            const Bytes record = content.peek(size);
            // With its checksum, the exclusive or of a whole record is all ones.
            if (size > 0 && record.size() == size &&
                std::reduce(record.begin(), record.end(), 0, std::bit_xor()) == 0xff) {
                if (!takeRecord(record[1], little<quint32>(record, 2) * second,
                                record.subspan(headerSize, size - headerSize - 1), signal))
                    damaged.add(content.offset());
                content.take(size);
                lost = false;
            } else {
                if (!isPadding && !std::exchange(lost, true))
                    damaged.add(content.offset());
                content.take(1);
            }
        }
        if (m_asleep)
            signal.sleptUntil(std::max(m_lastRecord, timeOf("lastsampletime")));
    }

    std::int64_t sleeps() const { return m_sleeps; }

private:
    /// From tenths of a microsecond since the year 1.
    Micros timeOf(const QString &key) { return m_info[key].toLongLong() / 10 - 62'135'596'800 * second; }

    void add(DeviceSignal &signal, Micros start, std::int64_t index, const Counts &counts, bool yFirst) const
    {
        const auto unit = float(standardGravity / m_scale);
        signal.add(start + fromSeconds(double(index) / m_rate),
                   std::array{unit * float(counts.at(yFirst ? 1 : 0)), unit * float(counts.at(yFirst ? 0 : 1)),
                              unit * float(counts[2])});
    }

    /// False for samples that come too late.
    bool takeRecord(std::uint8_t type, Micros time, Bytes payload, DeviceSignal &signal)
    {
        enum : std::uint8_t { Activity = 0, Event = 3, Parameters = 21, Activity2 = 26, Activity3 = 27 };
        constexpr std::uint8_t fellAsleep = 8;
        constexpr std::uint32_t scaleKey = 55 << 16;
        m_lastRecord = time;
        if (type == Event && payload.size() == 1 && payload[0] == fellAsleep && !std::exchange(m_asleep, true))
            ++m_sleeps;
        for (std::size_t offset = 0; type == Parameters && offset + 8 <= payload.size(); offset += 8) {
            const auto value = little<quint32>(payload, offset + 4);
            if (const double scale = std::ldexp(signedBits(value, 24), signedBits(value >> 24, 8) - 23);
                little<quint32>(payload, offset) == scaleKey && scale >= 16 && scale <= 32768)
                m_scale = scale;
        }
        // A single byte marks a USB connection.
        if ((type != Activity && type != Activity2 && type != Activity3) || payload.size() <= 1)
            return true;
        if (!signal.accepts(time))
            return false;
        if (std::exchange(m_asleep, false))
            signal.sleptUntil(time);
        for (std::size_t sample = 0; sample < (type == Activity2 ? payload.size() / 6 : payload.size() * 2 / 9);
             ++sample) {
            const auto whole = [&](std::size_t axis) { return int(little<qint16>(payload, 6 * sample + 2 * axis)); };
            add(signal, time, std::int64_t(sample),
                type == Activity2 ? Counts{whole(0), whole(1), whole(2)} : packedSample(payload, sample),
                type == Activity);
        }
        return true;
    }

    std::map<QString, QString> m_info;
    double m_rate = 0;
    double m_scale = 0; ///< Counts to the g.
    bool m_asleep = false;
    std::int64_t m_sleeps = 0;
    Micros m_lastRecord = 0;
};

class Gt3xReader : public FileReader
{
public:
    QString name() const override { return "ActiGraph"; }

    /// With the firmware and whatever else the archive holds.
    bool recognises(const InputFile &file) const override
    {
        return file.sibling("info.txt").exists() &&
               (file.sibling("log.bin").exists() || file.sibling("activity.bin").exists());
    }

protected:
    void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                  const Progress &progress) const override
    {
        const bool hasLog = file.sibling("log.bin").exists();
        if (file.fileName() != (hasLog ? u"log.bin" : u"activity.bin"))
            return;
        intake.addRecording(
            {.name = file.folderName(), .person = options.person}, file.shownAs,
            [&](Recording &recording, SignalWriter &writer) {
                naming(file, [&] {
                    Gt3xFile content(file.sibling("info.txt"));
                    DeviceSignal signal(recording, writer, content.stream(options), content.zone(), options);
                    Omissions damaged;
                    if (hasLog)
                        content.readLog({file.path, progress}, signal, damaged);
                    else
                        content.readActivity({file.path, progress}, signal);
                    damaged.report(
                        intake, file,
                        Tr::tr("Records that are damaged or out of order, left out: %1, the first at byte %2."));
                    if (content.sleeps() > 0)
                        intake.note(
                            file.shownAs,
                            fill(Tr::tr("Times that the device slept to save power, marked and not filled in: %1."),
                                 content.sleeps()));
                    signal.noteZone(intake, file);
                });
                return std::vector<NamedSegment>();
            });
    }
};

} // namespace

std::unique_ptr<Reader> makeGt3xReader()
{
    return std::make_unique<Gt3xReader>();
}

} // namespace ks
