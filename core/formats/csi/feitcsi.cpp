// FeitCSI, for the Intel AX200 and AX210: a header of 272 bytes, then 16-bit pairs by antenna, stream and subcarrier.
// Pilots are written as zeros, and are left out.
#include "core/formats/csi/capture.h"
#include "core/formats/readers.h"

namespace ks {
namespace {

constexpr std::size_t feitHeader = 272;

/// Each width's used subcarriers, without its pilots. `positions` are theirs in a record.
struct FeitBand
{
    Band band;
    std::vector<std::size_t> positions;
};

FeitBand makeFeitBand(const QString &name, const std::vector<std::pair<int, int>> &ranges,
                      const std::vector<int> &pilots)
{
    std::vector<int> numbers;
    for (const auto &[first, last] : ranges)
        std::ranges::copy(bothSides(first, last), std::back_inserter(numbers));
    std::ranges::sort(numbers);
    FeitBand made{{name}};
    for (std::size_t position = 0; position < numbers.size(); ++position) {
        if (std::ranges::count(pilots, std::abs(numbers[position])) == 0) {
            made.band.subcarriers.push_back(numbers[position]);
            made.positions.push_back(position);
        }
    }
    return made;
}

/// Null unless it is the header of a record of a known width.
const FeitBand *feitBandOf(Bytes header)
{
    // By whether it is 802.11ax, and the number of subcarriers.
    static const std::map<std::pair<bool, std::uint32_t>, FeitBand> bands{
        {{false, 52}, makeFeitBand("legacy", {{1, 26}}, {7, 21})},
        {{false, 56}, makeFeitBand("20 MHz", {{1, 28}}, {7, 21})},
        {{false, 114}, makeFeitBand("40 MHz", {{2, 58}}, {11, 25, 53})},
        {{false, 242}, makeFeitBand("80 MHz", {{2, 122}}, {11, 39, 75, 103})},
        {{false, 484}, makeFeitBand("160 MHz", {{6, 126}, {130, 250}}, {25, 53, 89, 117, 139, 167, 203, 231})},
        {{true, 242}, makeFeitBand("HE 20 MHz", {{2, 122}}, {22, 48, 90, 116})},
        {{true, 484}, makeFeitBand("HE 40 MHz", {{3, 244}}, {10, 36, 78, 104, 144, 170, 212, 238})},
        {{true, 996}, makeFeitBand("HE 80 MHz", {{3, 500}}, {24, 92, 158, 226, 266, 334, 400, 468})},
        {{true, 1992},
         makeFeitBand("HE 160 MHz", {{12, 509}, {515, 1012}},
                      {44, 112, 178, 246, 286, 354, 420, 488, 536, 604, 670, 738, 778, 846, 912, 980})}};
    const auto fits = [](int count) { return count >= 1 && count <= 4; };
    if (header.size() < feitHeader || !fits(header[46]) || !fits(header[47]) ||
        little<quint32>(header, 0) != 4U * header[46] * header[47] * little<quint32>(header, 52))
        return nullptr;
    const auto found = bands.find({(little<quint32>(header, 92) >> 8 & 7) == 4, little<quint32>(header, 52)});
    return found == bands.end() ? nullptr : &found->second;
}

class FeitCsiReader : public CaptureReader
{
public:
    QString name() const override { return "FeitCSI"; }

    bool recognises(const InputFile &file) const override
    {
        const QByteArray head = file.head(feitHeader);
        return feitBandOf(bytesOf(head)) != nullptr;
    }

    void decode(const InputFile &file, const ImportOptions & /*options*/, CaptureSink &sink,
                const Progress &progress) const override
    {
        ByteReader content(file.path, progress);
        std::vector<float> parts;
        bool lost = false;
        for (Bytes header = content.peek(feitHeader); !header.empty(); header = content.peek(feitHeader)) {
            const FeitBand *own = feitBandOf(header);
            const std::size_t size = own != nullptr ? feitHeader + little<quint32>(header, 0) : 1;
            const Bytes record = content.take(size);
            const bool whole = own != nullptr && record.size() == size;
            if (!std::exchange(lost, !whole) && !whole)
                sink.damaged.add(content.offset() - std::ssize(record));
            if (!whole || !sink.packet(little<quint32>(record, 88), addressAt(record, 68), own->band))
                continue;
            for (int link = 0; link < record[46] * record[47]; ++link) {
                const Bytes values = record.subspan(feitHeader + 4 * std::size_t(link) * little<quint32>(record, 52));
                parts.clear();
                for (const std::size_t position : own->positions)
                    parts.insert(parts.end(), {float(little<qint16>(values, 4 * position)),
                                               float(little<qint16>(values, 4 * position + 2))});
                sink.link(link / record[47], link % record[47], parts, 1);
            }
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeFeitCsiReader()
{
    return std::make_unique<FeitCsiReader>();
}

} // namespace ks
