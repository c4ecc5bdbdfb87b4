// The Atheros CSI Tool. Fields are in the byte order of the capturing machine, and some logs begin with a marker byte.
// Within a tone the receiving antenna runs fastest, as in the tool's own reader.
#include "core/formats/csi/capture.h"
#include "core/formats/readers.h"

namespace ks {
namespace {

/// With the record's length before it.
constexpr std::size_t atherosHeader = 27;

struct AtherosDialect
{
    bool bigEndian = false;
    std::size_t marker = 0;

    template <class Number>
    Number read(Bytes bytes, std::size_t offset) const
    {
        return bigEndian ? big<Number>(bytes, offset) : little<Number>(bytes, offset);
    }

    bool isHeader(Bytes record) const
    {
        if (record.size() < atherosHeader ||
            read<quint16>(record, 0) != 25 + read<quint16>(record, 10) + read<quint16>(record, 25))
            return false;
        const int channel = read<quint16>(record, 12);
        const int tones = record[18];
        const auto fits = [](int count) { return count >= 1 && count <= 4; };
        const int length = read<quint16>(record, 10);
        return channel > 2000 && channel < 7200 &&
               (length == 0 || ((tones == 56 || tones == 114) && fits(record[19]) && fits(record[20]) &&
                                8 * length >= 20 * tones * record[19] * record[20]));
    }
};

std::optional<AtherosDialect> atherosDialectOf(const InputFile &file)
{
    const QByteArray head = file.head(64);
    for (const AtherosDialect dialect : {AtherosDialect{false, 0}, {true, 1}, {false, 1}, {true, 0}}) {
        if (!head.isEmpty() && dialect.isHeader(bytesOf(head).subspan(dialect.marker)))
            return dialect;
    }
    return {};
}

void sendAtherosLinks(Bytes record, CaptureSink &sink)
{
    const std::size_t tones = record[18];
    const std::size_t antennas = record[19];
    const std::size_t streams = record[20];
    // By stream and antenna.
    std::array<std::array<float, 228>, 16> parts;
    for (std::size_t tone = 0, bit = 8 * atherosHeader; tone < tones; ++tone) {
        for (std::size_t link = 0; link < streams * antennas; ++link, bit += 20) {
            const std::uint32_t word = little<quint32>(record, bit / 8 - 1) >> (8 + bit % 8);
            parts[link][2 * tone] = float(signedBits(word >> 10, 10));
            parts[link][2 * tone + 1] = float(signedBits(word, 10));
        }
    }
    for (std::size_t antenna = 0; antenna < antennas; ++antenna) {
        for (std::size_t stream = 0; stream < streams; ++stream)
            sink.link(int(antenna), int(stream), std::span(parts[stream * antennas + antenna]).first(2 * tones), 1);
    }
}

class AtherosReader : public CaptureReader
{
public:
    QString name() const override { return "Atheros"; }
    bool recognises(const InputFile &file) const override { return atherosDialectOf(file).has_value(); }

    void decode(const InputFile &file, const ImportOptions & /*options*/, CaptureSink &sink,
                const Progress &progress) const override
    {
        static const Band narrow{"20 MHz", bothSides(1, 28)};
        static const Band wide{"40 MHz", bothSides(2, 58)};
        const AtherosDialect dialect = atherosDialectOf(file).value_or(AtherosDialect());
        ByteReader content(file.path, progress);
        content.take(dialect.marker);
        bool lost = false;
        for (Bytes header = content.peek(atherosHeader); !header.empty(); header = content.peek(atherosHeader)) {
            // After a wrong length, the next header is searched for byte by byte.
            const std::size_t size = dialect.isHeader(header) ? 2 + dialect.read<quint16>(header, 0) : 1;
            const Bytes record = content.take(size);
            const bool whole = size > 1 && record.size() == size;
            if (!std::exchange(lost, !whole) && !whole)
                sink.damaged.add(content.offset() - std::ssize(record));
            if (whole && dialect.read<quint16>(record, 10) > 0 &&
                sink.packet(std::uint32_t(dialect.read<quint64>(record, 2)), 0, record[18] == 56 ? narrow : wide))
                sendAtherosLinks(record, sink);
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeAtherosReader()
{
    return std::make_unique<AtherosReader>();
}

} // namespace ks
