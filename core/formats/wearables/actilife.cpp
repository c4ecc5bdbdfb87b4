// ActiLife's exports. Raw CSV has ten lines of settings, then acceleration in g at an even rate, in which ActiLife has
// filled the device's sleep with its last sample or with zeros. Epoch exports hold counts, and are refused.
#include "core/formats/readers.h"
#include "core/formats/tables/headings.h"
#include "core/formats/tables/table_layout.h"
#include "core/formats/wearables/device_signal.h"

#include <QRegularExpression>
#include <numeric>

namespace ks {
namespace {

bool isAgd(const InputFile &file)
{
    return file.path.endsWith(".agd", Qt::CaseInsensitive);
}

/// The first line names the format of the dates.
Micros startOf(const QString &title, std::map<QString, QString> &settings)
{
    static const QRegularExpression formatPattern(R"(date format (\S+))", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression notLetters("[^dmy]+");
    static const QRegularExpression notDigits(R"(\D+)");
    const QStringList fields = formatPattern.match(title).captured(1).toLower().split(notLetters);
    const QStringList numbers = settings["startdate"].split(notDigits);
    std::map<QChar, int> date;
    for (qsizetype index = 0; index < std::min(fields.size(), numbers.size()); ++index)
        date[numbers.front().size() == 4 ? QString("ymd").at(index % 3) : (fields[index] + u' ').at(0)] =
            numbers[index].toInt();
    const auto start = localMicros({date[u'y'] + (date[u'y'] < 100 ? 2000 : 0), date[u'm'], date[u'd']},
                                   QTime::fromString(settings["starttime"], "H:mm:ss"));
    if (!start)
        throw Error(Tr::tr("The start \"%1 %2\" does not fit the date format in the first line."),
                    settings["startdate"], settings["starttime"]);
    return *start;
}

/// Passes samples on a second at a time, except for a second that only repeats the sample before it.
class SleepFilter
{
public:
    SleepFilter(DeviceSignal &signal, Micros start, int rate) : m_signal(signal), m_start(start), m_rate(rate) {}

    void add(const std::array<float, 3> &sample)
    {
        m_second.push_back(sample);
        if (std::ssize(m_second) == m_rate)
            flush();
    }

    void flush()
    {
        const auto all = [this](const std::array<float, 3> &value) {
            return std::ranges::count(m_second, value) == std::ssize(m_second);
        };
        if (m_second.empty())
            return;
        if (all({}) || (std::ssize(m_second) == m_rate && all(m_before))) {
            m_signal.sleptUntil(m_start + second);
            m_slept += second;
        } else {
            for (std::size_t index = 0; index < m_second.size(); ++index)
                m_signal.add(m_start + Micros(index) * second / m_rate, m_second[index]);
        }
        m_before = m_second.back();
        m_second.clear();
        m_start += second;
    }

    Micros slept() const { return m_slept; }

private:
    DeviceSignal &m_signal;
    Micros m_start;
    int m_rate;
    std::vector<std::array<float, 3>> m_second;
    std::array<float, 3> m_before{};
    Micros m_slept = 0;
};

class ActiLifeReader : public FileReader
{
public:
    QString name() const override { return "ActiLife"; }

    bool recognises(const InputFile &file) const override
    {
        const QByteArray head = file.head(300).toLower();
        return isAgd(file) || head.contains("file created by actigraph");
    }

protected:
    void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                  const Progress &progress) const override
    {
        static const QRegularExpression ratePattern(R"(at (\d{1,4}) Hz)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression setting(R"((start (?:date|time))\W+([\d:/.-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression longEpoch(R"(epoch period[^\r\n]*\d:\d\d:\d\d(?<!0:00:00))",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QString head = QString::fromUtf8(file.head(2000));
        const int rate = ratePattern.match(head).captured(1).toInt();
        if (isAgd(file) || rate == 0 || head.contains(longEpoch)) {
            const QString reason =
                Tr::tr("It holds ActiGraph counts, which sum the movement of each epoch. Acceleration cannot be "
                       "recovered from them. Import the .gt3x file or a raw CSV export.");
            if (file.chosen)
                throw Error("%1: %2", file.shownAs, reason);
            intake.note(file.shownAs, reason);
            return;
        }
        std::map<QString, QString> settings;
        for (const QRegularExpressionMatch &match : setting.globalMatch(head))
            settings.emplace(match.captured(1).toLower().remove(u' '), match.captured(2));
        Micros start = 0;
        naming(file, [&] { start = startOf(head, settings); });

        const TableProfile none;
        const std::unique_ptr<Table> table = openTable(file, none, progress);
        // Without a header they are in order, after the timestamp if there is one.
        const Header &header = table->header();
        std::array<std::size_t, 3> axes{};
        std::iota(axes.begin(), axes.end(), header.size() > 3 ? 1 : 0);
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (const QString role = meaningOf(header[column]).role; role.startsWith("acc_"))
                axes.at(role.back().unicode() - u'x') = column;
        }
        intake.addRecording(
            {.name = file.baseName(), .person = options.person}, file.shownAs,
            [&](Recording &recording, SignalWriter &writer) {
                DeviceSignal signal(recording, writer,
                                    {.source = imuSource(options.placement, true, false),
                                     .rate = double(rate),
                                     .details = {double(rate)}},
                                    {}, options);
                SleepFilter filter(signal, start, rate);
                const auto axis = [&](std::size_t column) {
                    return float(table->requiredNumber(column) * standardGravity);
                };
                table->forEachRow([&] { filter.add({axis(axes[0]), axis(axes[1]), axis(axes[2])}); });
                filter.flush();
                if (filter.slept() > 0)
                    intake.note(file.shownAs, fill(Tr::tr("For %1 the rows only repeat one sample, as ActiLife writes "
                                                          "while the device sleeps. That time is marked as sleep."),
                                                   durationText(filter.slept())));
                signal.noteZone(intake, file);
                return std::vector<NamedSegment>();
            });
    }
};

} // namespace

std::unique_ptr<Reader> makeActiLifeReader()
{
    return std::make_unique<ActiLifeReader>();
}

} // namespace ks
