// The text logs of ESP32-CSI-Tool, esp-csi and esp-radar: a line "CSI_DATA,…" for each packet, among whatever else the
// serial port printed. Its last list holds the imaginary, then the real part of each bin. The dialects differ before
// the sender's address and near the end, so fields are counted from the address.
#include "core/formats/csi/capture.h"
#include "core/formats/line_reader.h"
#include "core/formats/readers.h"

#include <QRegularExpression>
#include <charconv>
#include <numeric>

namespace ks {
namespace {

struct EspLine
{
    std::uint64_t sender = 0;
    Micros clock = 0;
    bool isClassic = false; ///< Not a C5 or C6, whose order of bins is not documented.
    bool isWide = false;
    bool hasSecondary = false;
    bool beginsWithJunk = false;
    std::vector<int> values;
};

std::optional<std::int64_t> integerIn(std::string_view text, int base = 10)
{
    std::int64_t value = 0;
    const auto [stop, status] =
        std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value, base);
    return status == std::errc() && stop == std::to_address(text.end()) ? std::optional(value) : std::nullopt;
}

bool parseList(std::string_view list, std::vector<int> &values)
{
    for (const char *at = std::to_address(list.begin()), *end = std::to_address(list.end()); at != end;) {
        if (*at == ' ' || *at == ',') {
            ++at;
            continue;
        }
        const auto [stop, status] = std::from_chars(at, end, values.emplace_back());
        if (status != std::errc() || std::abs(std::int64_t(values.back())) > INT16_MAX)
            return false;
        at = stop;
    }
    return true;
}

bool parseEspLine(std::string_view line, EspLine &parsed)
{
    constexpr std::size_t addressLength = 17;
    const std::size_t open = line.find('[');
    const std::size_t close = line.find(']', open);
    const char separator = line[std::string_view("CSI_DATA").size()];
    const std::size_t listStart = open != std::string_view::npos ? open : line.rfind(separator) + 1;
    std::vector<std::string_view> fields;
    fields.reserve(32);
    for (std::size_t start = 0, end = 0; (end = line.find(separator, start)) < listStart; start = end + 1) {
        if (!fields.empty() || (end - start == addressLength && line[start + 2] == ':' && line[start + 14] == ':'))
            fields.push_back(line.substr(start, end - start));
    }
    parsed.isClassic = fields.size() >= 21;
    parsed.values.clear();
    if (fields.size() < 11 ||
        (open != std::string_view::npos &&
         (close == std::string_view::npos || !parseList(line.substr(open + 1, close - open - 1), parsed.values))))
        return false;
    // esp-radar can write the bytes in base 64.
    if (open == std::string_view::npos) {
        for (const char byte : QByteArray::fromBase64(QByteArrayView(line.substr(listStart)).toByteArray()))
            parsed.values.push_back(signedBits(std::uint8_t(byte), 8));
    }
    std::string digits(fields.front());
    std::erase(digits, ':');
    const auto sender = integerIn(digits, 16);
    const auto clock = integerIn(fields[parsed.isClassic ? 16 : 7]);
    parsed.sender = sender.value_or(0);
    parsed.clock = std::uint32_t(clock.value_or(0));
    parsed.isWide = parsed.isClassic && fields[5] == "1";
    parsed.hasSecondary = parsed.isClassic && fields[15] != "0";
    // ESP32-CSI-Tool has the length where the others have this flag.
    parsed.beginsWithJunk = fields.back() != "0";
    return sender && clock;
}

/// Without the quotes or spaces that a spreadsheet puts around every field. `buffer` holds the result if it differs.
std::string_view asPrinted(std::string_view line, std::string &buffer)
{
    if (line.substr(0, 10).find_first_of("\" ") == std::string_view::npos)
        return line;
    const std::size_t list = std::min(line.find('['), line.size());
    buffer = line.substr(0, list);
    std::erase_if(buffer, [](char letter) { return letter == '"' || letter == ' '; });
    return buffer += line.substr(list);
}

/// One training field of a line: its subcarriers, and the bin of each.
struct EspField
{
    Band band;
    std::vector<std::size_t> bins;
};

class EspLayouts
{
public:
    /// The legacy field and, where its layout is known, the high-throughput one. None for a damaged line.
    const std::vector<EspField> &of(const EspLine &line)
    {
        const auto [known, isNew] = m_known.try_emplace(
            {line.values.size(), line.isClassic, line.isWide, line.hasSecondary, line.beginsWithJunk});
        if (isNew)
            known->second = line.isClassic ? classic(line) : undocumented(line);
        return known->second;
    }

private:
    /// `centre` is the bin of subcarrier 0 among `count`, which wrap around and begin at `first`.
    static EspField field(const QString &name, const std::vector<int> &numbers, int first, int count, int centre,
                          bool beginsWithJunk)
    {
        EspField made{{name}};
        for (const int number : numbers) {
            if (const int bin = first + (centre + number + count) % count; bin >= 2 || !beginsWithJunk) {
                made.band.subcarriers.push_back(number);
                made.bins.push_back(bin);
            }
        }
        made.band.name += made.bins.size() < numbers.size() ? QString(" cut") : QString();
        return made;
    }

    static std::vector<EspField> classic(const EspLine &line)
    {
        const std::size_t size = line.values.size();
        // esp-radar keeps only the used legacy subcarriers.
        if (size == 104) {
            EspField used{{"legacy", bothSides(1, 26)}, std::vector<std::size_t>(52)};
            std::iota(used.bins.begin(), used.bins.end(), 0);
            return {used};
        }
        if (!QList<std::size_t>{128, 256, 376, 380, 384, 612}.contains(size))
            return {};
        const int centre = line.hasSecondary ? 32 : 0;
        std::vector fields{field("legacy", bothSides(1, 26), 0, 64, centre, line.beginsWithJunk)};
        if (line.isWide && line.hasSecondary && (size == 384 || size == 612))
            fields.push_back(field("HT 40 MHz", bothSides(2, 58), 64, size == 384 ? 128 : 121, 0, false));
        else if (size == 256 || size == 384)
            fields.push_back(field("HT", bothSides(1, 28), 64, 64, centre, false));
        return fields;
    }

    /// In the file's order, without the bins that are zero in the first such line.
    static std::vector<EspField> undocumented(const EspLine &line)
    {
        EspField all{{fill("%1 bins%2", line.values.size() / 2, line.beginsWithJunk ? QString(" cut") : QString())}};
        for (std::size_t bin = line.beginsWithJunk ? 2 : 0; bin < line.values.size() / 2; ++bin) {
            if (line.values[2 * bin] != 0 || line.values[2 * bin + 1] != 0) {
                all.band.subcarriers.push_back(int(bin));
                all.bins.push_back(bin);
            }
        }
        return line.values.size() % 2 != 0 || all.bins.size() < 16 || all.bins.size() > 1024 ? std::vector<EspField>()
                                                                                             : std::vector{all};
    }

    std::map<std::tuple<std::size_t, bool, bool, bool, bool>, std::vector<EspField>> m_known;
};

class Esp32Reader : public CaptureReader
{
public:
    QString name() const override { return "ESP32"; }

    bool recognises(const InputFile &file) const override
    {
        static const QRegularExpression packet(R"(CSI_DATA"?[,;\t].{0,120}[,;\t][ "]*\w\w(:\w\w){5}"?[,;\t])");
        const QByteArray head = file.head(1 << 16);
        return head.contains("CSI_DATA") && QString::fromLatin1(head).contains(packet);
    }

    void decode(const InputFile &file, const ImportOptions & /*options*/, CaptureSink &sink,
                const Progress &progress) const override
    {
        LineReader lines(file.path, progress, LineReader::Nulls::AreSpaces);
        EspLayouts layouts;
        EspLine parsed;
        std::string plain;
        std::vector<float> parts;
        while (const auto line = lines.next()) {
            const std::size_t start = line->find("CSI_DATA");
            if (start == std::string_view::npos || line->find(':', start) == std::string_view::npos)
                continue;
            if (!parseEspLine(asPrinted(line->substr(start), plain), parsed) || layouts.of(parsed).empty()) {
                sink.damaged.add(lines.lineNumber());
                continue;
            }
            const std::vector<EspField> &fields = layouts.of(parsed);
            for (const EspField &own : fields) {
                if (!(&own == &fields.front() ? sink.packet(parsed.clock, parsed.sender, own.band)
                                              : sink.samePacket(parsed.sender, own.band)))
                    continue;
                parts.clear();
                for (const std::size_t bin : own.bins)
                    parts.insert(parts.end(), {float(parsed.values[2 * bin + 1]), float(parsed.values[2 * bin])});
                sink.link(0, 0, parts, 1);
            }
        }
    }

protected:
    bool isText() const override { return true; }
};

} // namespace

std::unique_ptr<Reader> makeEsp32Reader()
{
    return std::make_unique<Esp32Reader>();
}

} // namespace ks
