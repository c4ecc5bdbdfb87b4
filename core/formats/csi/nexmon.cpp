// Nexmon CSI: UDP packets in a pcap or pcapng file, one for each core and stream of a frame. Bins come in the order of
// an FFT; the null ones hold junk, and are left out.
#include "core/formats/csi/capture.h"
#include "core/formats/readers.h"

#include <bit>
#include <pcap/pcap.h>

namespace ks {
namespace {

constexpr std::size_t nexmonHeader = 18;

/// The bits of a magnitude and of the exponent, for a chip that packs floating-point numbers; else zeros.
using Packing = std::pair<int, int>;

std::optional<Packing> packingOf(Bytes payload, const QString &chosen)
{
    static const std::map<QString, Packing> byName{
        {"4339", {}}, {"43455c0", {}}, {"4358", {8, 5}}, {"4366c0", {11, 6}}};
    static const std::map<int, QString> byCode{{0x0001, "4339"},  {0x0065, "43455c0"}, {0xa6dc, "43455c0"},
                                               {0x0003, "4358"},  {0xdead, "4358"},    {0x006a, "4366c0"},
                                               {0xe834, "4366c0"}};
    const auto coded = byCode.find(little<quint16>(payload, 16));
    const auto found = byName.find(chosen.isEmpty() && coded != byCode.end() ? coded->second : chosen);
    return found == byName.end() ? std::nullopt : std::optional(found->second);
}

/// The payload of a datagram of CSI, or nothing. Its length is UDP's, since some frames have bytes after it.
Bytes payloadOf(Bytes frame, int linkType)
{
    const std::size_t network = linkType == DLT_EN10MB ? 14 : 16 + 4 * std::size_t(linkType == DLT_LINUX_SLL2);
    if (frame.size() < network + 20 || frame[network] >> 4 != 4 || frame[network + 9] != 17)
        return {};
    const Bytes datagram = frame.subspan(std::min(frame.size(), network + 4 * (frame[network] & 15)));
    if (datagram.size() < 8 + nexmonHeader || little<quint16>(datagram, 8) != 0x1111)
        return {};
    return datagram.subspan(8,
                            std::clamp<std::size_t>(big<quint16>(datagram, 4), 8 + nexmonHeader, datagram.size()) - 8);
}

/// Scales the packet so that its largest part has eleven bits, as the makers' reference does.
void unpackFloats(Bytes bins, Packing packing, std::span<int> parts)
{
    const auto [bits, exponentBits] = packing;
    const std::uint32_t mask = (1U << bits) - 1;
    int top = -100;
    for (std::size_t offset = 0; offset < 2 * parts.size(); offset += 4) {
        const auto word = little<quint32>(bins, offset);
        if (const std::uint32_t either = (word >> exponentBits | word >> (exponentBits + bits + 1)) & mask; either != 0)
            top = std::max(top, signedBits(word, exponentBits) + int(std::bit_width(either)) - 1);
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const auto word = little<quint32>(bins, part / 2 * 4);
        const std::uint32_t field = word >> (exponentBits + (part % 2 == 0 ? bits + 1 : 0));
        const int shift = std::clamp(signedBits(word, exponentBits) + 10 - top, -31, 20);
        const auto magnitude = int(shift < 0 ? (field & mask) >> -shift : (field & mask) << shift);
        parts[part] = (field >> bits & 1) != 0 ? -magnitude : magnitude;
    }
}

void sendNexmonLink(Bytes payload, const Band &band, Packing packing, CaptureSink &sink)
{
    const Bytes bins = payload.subspan(nexmonHeader);
    const int count = int(std::bit_floor(bins.size() / 4));
    std::array<int, 512> all{};
    for (int part = 0; packing.first == 0 && part < 2 * count; ++part)
        all[part] = little<qint16>(bins, 2 * part);
    if (packing.first != 0)
        unpackFloats(bins, packing, std::span(all).first(2 * count));
    std::array<float, 512> parts{};
    for (std::size_t next = 0; const int number : band.subcarriers) {
        parts[next++] = float(all[2 * (number & (count - 1))]);
        parts[next++] = float(all[2 * (number & (count - 1)) + 1]);
    }
    // Some firmware writes this field in the other byte order.
    const int link = payload[12] | payload[13];
    sink.link(link & 3, link >> 3 & 3, std::span(parts).first(2 * band.subcarriers.size()), 1);
}

class NexmonReader : public CaptureReader
{
public:
    QString name() const override { return "Nexmon"; }

    bool recognises(const InputFile &file) const override
    {
        static const QByteArrayList magics{"d4c3b2a1", "a1b2c3d4", "4d3cb2a1", "a1b23c4d", "0a0d0d0a"};
        const QByteArray head = file.head(1 << 16);
        return magics.contains(head.left(4).toHex()) && (file.chosen || head.contains("\x11\x11"));
    }

    void decode(const InputFile &file, const ImportOptions &options, CaptureSink &sink,
                const Progress &progress) const override
    {
        static const std::map<std::size_t, Band> bands{{64, {"20 MHz", bothSides(1, 28)}},
                                                       {128, {"40 MHz", bothSides(2, 58)}},
                                                       {256, {"80 MHz", bothSides(2, 122)}}};
        std::array<char, PCAP_ERRBUF_SIZE> message{};
        const std::unique_ptr<pcap_t, decltype(&pcap_close)> capture(
            pcap_open_offline(QFile::encodeName(file.path).constData(), message.data()), pcap_close);
        if (!capture)
            throw Error("%1", std::string_view(message.data()));
        const auto total = double(QFileInfo(file.path).size());
        pcap_pkthdr *header = nullptr;
        const u_char *frame = nullptr;
        std::int64_t offset = 24;
        int status = 0;
        for (int packets = 0; (status = pcap_next_ex(capture.get(), &header, &frame)) == 1;
             offset += 16 + header->caplen) {
            if (++packets % 1024 == 0)
                progress.report(double(offset) / total);
            const Bytes payload = payloadOf({frame, header->caplen}, pcap_datalink(capture.get()));
            if (payload.empty())
                continue;
            const std::optional<Packing> packing = packingOf(payload, options.chip);
            if (!packing && packets == 1)
                throw OpenQuestion(Tr::tr("The chip is unknown. Name it (--chip): 4339, 43455c0, 4358 or 4366c0."));
            const auto band = bands.find(std::bit_floor((payload.size() - nexmonHeader) / 4));
            if (!packing || band == bands.end() || header->caplen < header->len)
                sink.damaged.add(offset);
            else if (sink.packet(Micros(std::uint32_t(header->ts.tv_sec)) * second + header->ts.tv_usec,
                                 addressAt(payload, 4), band->second))
                sendNexmonLink(payload, band->second, *packing, sink);
        }
        if (status == PCAP_ERROR)
            sink.damaged.add(offset);
    }

protected:
    bool hasWallClock() const override { return true; }
};

} // namespace

std::unique_ptr<Reader> makeNexmonReader()
{
    return std::make_unique<NexmonReader>();
}

} // namespace ks
