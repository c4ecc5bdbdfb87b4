// GENEActiv's .bin, which is text: "key:value" lines, and for each page of 300 samples a line of hexadecimal digits.
// A sample is twelve digits: x, y and z in 12 bits each, then light and the button.
#include "core/formats/bytes.h"
#include "core/formats/line_reader.h"
#include "core/formats/readers.h"
#include "core/formats/wearables/device_signal.h"

namespace ks {
namespace {

constexpr std::size_t digitsOfSample = 12;

class GeneActivFile
{
public:
    GeneActivFile(const InputFile &file, const Progress &progress)
        : m_lines(file.path, progress, LineReader::Nulls::AreSpaces)
    {
        m_page = nextPage();
        for (std::size_t axis = 0; axis < m_gains.size(); ++axis) {
            m_gains.at(axis) = numberOf(std::string(1, char('x' + axis)) + " gain");
            m_offsets.at(axis) = numberOf(std::string(1, char('x' + axis)) + " offset");
        }
        m_rate = numberOf("Measurement Frequency");
        if (!m_page || m_rate < 1 || std::ranges::any_of(m_gains, [](double gain) { return gain < 1; }))
            throw Error(Tr::tr("It has no page of samples, or no rate or calibration."));
    }

    Stream stream(const ImportOptions &options)
    {
        const QString placement =
            options.placement.isEmpty() ? toText(m_values["Device Location Code"]).trimmed() : options.placement;
        return {.source = imuSource(placement, true, false), .details = {m_rate}};
    }

    /// From "GMT -04:00", "GMT +01" or "GMT".
    QString zone() { return toText(m_values["Time Zone"]).remove(u' ').replace("GMT", "UTC"); }

    void copyTo(DeviceSignal &signal, Omissions &damaged)
    {
        Micros reached = 0;
        for (; m_page; m_page = nextPage()) {
            const std::optional<Micros> stated = pageTime();
            const std::size_t count = m_page->size() / digitsOfSample;
            if (!stated || m_page->find_first_not_of("0123456789ABCDEFabcdef") != std::string_view::npos ||
                !signal.accepts(*stated + second)) {
                damaged.add(m_lines.lineNumber());
                continue;
            }
            // Where the device's clock was set back a little, a page starts after the one before and catches up.
            const Micros start = std::max(*stated, reached);
            reached = std::max(*stated + fromSeconds(double(count) / m_rate), start + 2 * Micros(count));
            for (std::size_t sample = 0; sample < count; ++sample)
                signal.add(start + (reached - start) * Micros(sample) / Micros(count), sampleAt(sample));
        }
    }

private:
    /// Notes the values on the way.
    std::optional<std::string_view> nextPage()
    {
        constexpr std::size_t mostKeys = 200;
        while (auto line = m_lines.next()) {
            line->remove_suffix(line->ends_with('\r') ? 1 : 0);
            const std::size_t colon = line->find(':');
            if (colon == std::string_view::npos && line->size() >= digitsOfSample &&
                line->find(' ') == std::string_view::npos)
                return line;
            if (colon != std::string_view::npos && m_values.size() < mostKeys)
                m_values[std::string(line->substr(0, colon))] = line->substr(colon + 1);
        }
        return {};
    }

    double numberOf(const std::string &key)
    {
        const double number = toText(m_values[key]).remove("Hz").replace(u',', u'.').toDouble();
        return std::isfinite(number) ? number : 0;
    }

    /// "2019-05-21 16:16:43:500". It serves one page only.
    std::optional<Micros> pageTime()
    {
        const QString text = toText(std::exchange(m_values["Page Time"], {}));
        return localMicros(QDate::fromString(text.left(10), Qt::ISODate),
                           QTime::fromString(text.mid(11, 8) + u'.' + text.mid(20, 3), Qt::ISODateWithMs));
    }

    std::array<float, 3> sampleAt(std::size_t sample) const
    {
        std::array<float, 3> values{};
        for (std::size_t axis = 0; axis < values.size(); ++axis) {
            std::uint32_t word = 0;
            for (const char digit : m_page.value_or("").substr(sample * digitsOfSample + 3 * axis, 3))
                word = word << 4 | ((digit & 15) + (digit > '9' ? 9 : 0));
            values.at(axis) =
                float((100 * signedBits(word, 12) - m_offsets.at(axis)) / m_gains.at(axis) * standardGravity);
        }
        return values;
    }

    LineReader m_lines;
    std::map<std::string, std::string> m_values;
    std::optional<std::string_view> m_page;
    std::array<double, 3> m_gains{};
    std::array<double, 3> m_offsets{};
    double m_rate = 0;
};

class GeneActivReader : public FileReader
{
public:
    QString name() const override { return "GENEActiv"; }
    bool recognises(const InputFile &file) const override { return file.head(40).contains("Device Identity"); }

protected:
    void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                  const Progress &progress) const override
    {
        intake.addRecording(
            {.name = file.baseName(), .person = options.person}, file.shownAs,
            [&](Recording &recording, SignalWriter &writer) {
                naming(file, [&] {
                    GeneActivFile content(file, progress);
                    DeviceSignal signal(recording, writer, content.stream(options), content.zone(), options);
                    Omissions damaged;
                    content.copyTo(signal, damaged);
                    damaged.report(
                        intake, file,
                        Tr::tr("Pages that are damaged or out of order, left out: %1, the first in line %2."));
                    signal.noteZone(intake, file);
                });
                return std::vector<NamedSegment>();
            });
    }
};

} // namespace

std::unique_ptr<Reader> makeGeneActivReader()
{
    return std::make_unique<GeneActivReader>();
}

} // namespace ks
