// The Linux 802.11n CSI Tool for the Intel 5300. A record is a big-endian length, a code and a body. Amplitudes are
// scaled to the root of the signal-to-noise ratio, as the tool's own scripts do, and chains are put at their antennas.
#include "core/formats/csi/capture.h"
#include "core/formats/readers.h"

namespace ks {
namespace {

constexpr std::uint8_t intelCsiCode = 0xbb;
constexpr std::size_t intelHeader = 20;
constexpr std::size_t intelSubcarriers = 30;

bool isIntelBody(Bytes body)
{
    const auto fits = [](int count) { return count >= 1 && count <= 3; };
    return body.size() >= intelHeader && fits(body[8]) && fits(body[9]) &&
           little<quint16>(body, 16) == 60 * body[8] * body[9] + 12 &&
           body.size() >= intelHeader + little<quint16>(body, 16);
}

const Band &intelBand(Bytes body)
{
    static const Band narrow = [] {
        Band band{"20 MHz"};
        for (int number = -28; number <= 28; number += number == -2 || number == 27 ? 1 : 2)
            band.subcarriers.push_back(number);
        return band;
    }();
    static const Band wide{"40 MHz", bothSides(2, 58, 4)};
    return (little<quint16>(body, 18) & 0x800) != 0 ? wide : narrow;
}

float intelScale(Bytes body, double matrixPower)
{
    static const auto ofDecibels = [] {
        std::array<double, 768> powers{};
        for (std::size_t index = 0; index < powers.size(); ++index)
            powers.at(index) = std::pow(10, (double(index) - 512) / 10);
        return powers;
    }();
    const auto power = [](int decibels) { return ofDecibels.at(decibels + 512); };
    double received = 0;
    for (const std::uint8_t strength : body.subspan(10, 3))
        received += strength == 0 ? 0 : power(strength - 44 - body[14]);
    const double share = received / (std::max(matrixPower, 1.0) / intelSubcarriers);
    const int noise = signedBits(body[13], 8);
    // The card's gain for three streams is 4.5 dB, not a factor of three.
    constexpr std::array gains{1.0, 2.0, 2.8183829312644537};
    return float(
        std::sqrt(gains.at(body[9] - 1) * share / (power(noise == -127 ? -92 : noise) + share * body[8] * body[9])));
}

void sendIntelLinks(Bytes body, CaptureSink &sink)
{
    const std::size_t chains = body[8];
    const std::size_t streams = body[9];
    // By chain and stream.
    std::array<std::array<float, 2 * intelSubcarriers>, 9> parts;
    int matrixPower = 0;
    for (std::size_t subcarrier = 0, bit = 8 * intelHeader; subcarrier < intelSubcarriers; ++subcarrier) {
        bit += 3;
        for (std::size_t link = 0; link < chains * streams; ++link, bit += 16) {
            const std::uint32_t word = little<quint32>(body, bit / 8 - 1) >> (8 + bit % 8);
            const int real = signedBits(word, 8);
            const int imaginary = signedBits(word >> 8, 8);
            matrixPower += real * real + imaginary * imaginary;
            parts[link][2 * subcarrier] = float(real);
            parts[link][2 * subcarrier + 1] = float(imaginary);
        }
    }
    std::array<int, 3> chainAt{-1, -1, -1};
    for (std::size_t chain = 0; chain < chains; ++chain)
        chainAt.at((body[15] >> (2 * chain) & 3) % 3) = int(chain);
    // An assignment that names an antenna twice says nothing.
    if (std::size_t(std::ranges::count(chainAt, -1)) != 3 - chains)
        chainAt = {0, chains > 1 ? 1 : -1, chains > 2 ? 2 : -1};
    const float scale = intelScale(body, matrixPower);
    for (int antenna = 0; antenna < 3; ++antenna) {
        for (std::size_t stream = 0; chainAt.at(antenna) >= 0 && stream < streams; ++stream)
            sink.link(antenna, int(stream), parts.at(chainAt.at(antenna) * streams + stream), scale);
    }
}

class Intel5300Reader : public CaptureReader
{
public:
    QString name() const override { return "Intel 5300"; }

    bool recognises(const InputFile &file) const override
    {
        const QByteArray head = file.head(8192);
        for (Bytes rest = bytesOf(head); rest.size() > 3 && big<quint16>(rest, 0) + 2U <= rest.size();
             rest = rest.subspan(big<quint16>(rest, 0) + 2)) {
            if (rest[2] == intelCsiCode && isIntelBody(rest.subspan(3)))
                return true;
        }
        return false;
    }

    void decode(const InputFile &file, const ImportOptions & /*options*/, CaptureSink &sink,
                const Progress &progress) const override
    {
        ByteReader content(file.path, progress);
        for (Bytes start = content.peek(2); !start.empty(); start = content.peek(2)) {
            const std::size_t size = 2 + (start.size() == 2 ? big<quint16>(start, 0) : 0);
            const Bytes record = content.take(size);
            if (record.size() == size && (size == 2 || record[2] != intelCsiCode))
                continue;
            const Bytes body = record.subspan(std::min<std::size_t>(3, record.size()));
            if (record.size() < size || !isIntelBody(body) || body[10] + body[11] + body[12] == 0)
                sink.damaged.add(content.offset() - std::ssize(record));
            else if (sink.packet(little<quint32>(body, 0), 0, intelBand(body)))
                sendIntelLinks(body, sink);
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeIntel5300Reader()
{
    return std::make_unique<Intel5300Reader>();
}

} // namespace ks
