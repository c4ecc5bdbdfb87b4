// Axivity's .cwa (AX3, AX6): a header, then sectors of 512 bytes. Each sector ties one of its samples to the device's
// clock. The true rate is a little off the nominal one, so times are interpolated between those ties.
#include "core/formats/bytes.h"
#include "core/formats/readers.h"
#include "core/formats/wearables/device_signal.h"

#include <QUrlQuery>

#include <numbers>

namespace ks {
namespace {

constexpr std::size_t sectorSize = 512;
constexpr std::size_t samplesOffset = 30;

struct Sector
{
    std::array<std::uint8_t, sectorSize> bytes{};
    std::uint32_t sequence = 0;
    double rate = 0;
    int axes = 0;
    bool packed = false;
    int count = 0;
    double tieSample = 0; ///< From the sector's first.
    Micros tieTime = 0;

    bool precedes(const Sector &next) const
    {
        return next.sequence == sequence + 1 && std::abs(periodUpTo(next) * rate / second - 1) < 0.2;
    }
    double periodUpTo(const Sector &next) const
    {
        const double samples = count + next.tieSample - tieSample;
        return samples == 0 && next.tieTime == tieTime ? second / rate : double(next.tieTime - tieTime) / samples;
    }
};

std::optional<Sector> parseSector(Bytes bytes)
{
    std::uint16_t sum = 0;
    for (std::size_t offset = 0; offset < sectorSize; offset += 2)
        sum += little<quint16>(bytes, offset);
    const auto stamp = little<quint32>(bytes, 14);
    const auto field = [stamp](int shift, int bits) { return int(stamp >> shift & ((1U << bits) - 1)); };
    const auto time =
        localMicros({2000 + field(26, 6), field(22, 4), field(17, 5)}, {field(12, 5), field(6, 6), field(0, 6)});
    Sector sector{.sequence = little<quint32>(bytes, 10),
                  .axes = bytes[25] >> 4,
                  .packed = (bytes[25] & 15) == 0,
                  .count = little<quint16>(bytes, 28)};
    // The first firmware has no rate code and no checksum, and its rate where later ones have the tie.
    const bool early = bytes[24] == 0;
    sector.rate = early ? little<qint16>(bytes, 26) : 3200.0 / (1 << (15 - (bytes[24] & 15)));
    const int sampleSize = sector.packed ? 4 : 2 * sector.axes;
    if (bytes[0] != 'A' || bytes[1] != 'X' || (sum != 0 && !early) || !time || sector.rate <= 0 || sector.count == 0 ||
        (sector.axes != 3 && (sector.packed || (sector.axes != 6 && sector.axes != 9))) ||
        sector.count * sampleSize > 480)
        return {};
    // A fraction of a second, which the device has already taken off the tied sample at the nominal rate.
    const double fraction = (bytes[5] & 0x80) != 0 ? (little<quint16>(bytes, 4) & 0x7fff) / 32768.0 : 0;
    sector.tieSample = early ? 0 : little<qint16>(bytes, 26) + std::floor(fraction * sector.rate);
    sector.tieTime = *time + fromSeconds(fraction);
    std::ranges::copy(bytes, sector.bytes.begin());
    return sector;
}

void copySamples(const Sector &sector, Interval span, DeviceSignal &signal)
{
    const auto scales = little<quint16>(sector.bytes, 18);
    const float acceleration = standardGravity / float(256 << (sector.axes == 3 && sector.packed ? 0 : scales >> 13));
    const int range = (scales >> 10 & 7) == 0 ? 2000 : 8000 >> (scales >> 10 & 7);
    const auto rotation = float(range / 32768.0 * std::numbers::pi / 180);
    std::array<float, 6> values{};
    for (int sample = 0; sample < sector.count; ++sample) {
        for (int axis = 0; sector.packed && axis < 3; ++axis) {
            const auto word = little<quint32>(sector.bytes, samplesOffset + 4 * sample);
            values.at(axis) = acceleration * float(signedBits(word >> (10 * axis), 10) * (1 << (word >> 30)));
        }
        // A gyroscope comes before the accelerometer.
        for (int axis = 0; !sector.packed && axis < 3; ++axis) {
            const std::size_t offset = samplesOffset + 2 * (sample * sector.axes + axis);
            values.at(axis) = acceleration * float(little<qint16>(sector.bytes, offset + (sector.axes > 3 ? 6 : 0)));
            values.at(axis + 3) = rotation * float(little<qint16>(sector.bytes, offset));
        }
        signal.add(span.start + span.length() * sample / sector.count,
                   std::span(values).first(sector.axes > 3 ? 6 : 3));
    }
}

/// Returns the body location in the header's annotation, which is a URL query padded with spaces, 0x00 or 0xff.
QString parseBodyLocation(const QByteArray &header)
{
    constexpr qsizetype annotationOffset = 64;
    const QByteArray annotation = header.mid(annotationOffset).replace('\0', ' ').replace('\xff', ' ');
    return QUrlQuery(QString::fromUtf8(annotation).replace(u'+', u' ').trimmed())
        .queryItemValue("_p", QUrl::FullyDecoded)
        .trimmed();
}

class AxivityReader : public FileReader
{
public:
    QString name() const override { return "Axivity"; }
    bool recognises(const InputFile &file) const override { return file.head(4) == QByteArray("MD\xFC\x03"); }

protected:
    void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                  const Progress &progress) const override
    {
        ByteReader content(file.path, progress);
        content.take(2 * sectorSize);
        Omissions damaged;
        std::optional<Sector> sector = nextSector(content, damaged, 0);
        if (!sector)
            throw Error(Tr::tr("%1 holds no samples."), file.shownAs);
        const QString placement =
            options.placement.isEmpty() ? parseBodyLocation(file.head(sectorSize)) : options.placement;
        intake.addRecording({.name = file.baseName(), .person = options.person}, file.shownAs,
                            [&](Recording &recording, SignalWriter &writer) {
                                DeviceSignal signal(
                                    recording, writer,
                                    {.source = imuSource(placement, true, sector->axes > 3), .details = {sector->rate}},
                                    {}, options);
                                std::optional<Micros> joinedAt;
                                for (double period = second / sector->rate; sector;) {
                                    const std::optional<Sector> next = nextSector(content, damaged, sector->axes);
                                    const bool joins = next && sector->precedes(*next);
                                    period = joins ? sector->periodUpTo(*next) : period;
                                    const auto timeOf = [&](double sample) {
                                        return sector->tieTime + std::llround((sample - sector->tieSample) * period);
                                    };
                                    const Interval span{joinedAt.value_or(timeOf(0)), timeOf(sector->count)};
                                    if (signal.accepts(span.centre()))
                                        copySamples(*sector, span, signal);
                                    else
                                        damaged.add(content.offset() - 2 * std::int64_t(sectorSize));
                                    joinedAt = joins ? std::optional(span.end) : std::nullopt;
                                    sector = next;
                                }
                                signal.noteZone(intake, file);
                                return std::vector<NamedSegment>();
                            });
        damaged.report(
            intake, file,
            Tr::tr("Sectors that are damaged, cut off or out of order, left out: %1, the first at byte %2."));
    }

private:
    /// With so many axes, if that is not 0.
    static std::optional<Sector> nextSector(ByteReader &content, Omissions &damaged, int axes)
    {
        for (Bytes bytes = content.take(sectorSize); !bytes.empty(); bytes = content.take(sectorSize)) {
            if (auto sector = bytes.size() == sectorSize ? parseSector(bytes) : std::nullopt;
                sector && (axes == 0 || sector->axes == axes))
                return sector;
            damaged.add(content.offset() - std::ssize(bytes));
        }
        return {};
    }
};

} // namespace

std::unique_ptr<Reader> makeAxivityReader()
{
    return std::make_unique<AxivityReader>();
}

} // namespace ks
