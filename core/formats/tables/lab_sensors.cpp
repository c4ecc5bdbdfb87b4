// The CSV exports of MbientLab, Xsens DOT and Shimmer sensors.
#include "core/formats/readers.h"
#include "core/formats/tables/table_import.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// A file for each sensor, named NAME_START_ADDRESS_Accelerometer_12.500Hz_FIRMWARE.csv. The second heading holds the
/// zone, as in "time (01:00)".
class MbientLabReader : public Reader
{
public:
    QString name() const override { return "MbientLab"; }
    bool takesOptions() const override { return true; }

    bool recognises(const InputFile &file) const override
    {
        const QByteArray head = file.head(300).toLower();
        return head.contains("epoc") && head.contains("x-axis") && matchName(file).hasMatch();
    }

    void read(const std::vector<InputFile> &files, const ImportOptions &options, Intake &intake,
              const Progress &progress) const override
    {
        std::map<QString, std::vector<TablePart>> recordings;
        for (const InputFile &file : files) {
            const QRegularExpressionMatch parts = matchName(file);
            TablePart part{file, options};
            part.options.rate = parts.captured(3).toDouble();
            part.adjust = [linear = parts.captured(2).startsWith("Linear")](TableLayout &layout) {
                layout.feeds.front().stream.details.withoutGravity = linear;
            };
            recordings[file.sibling(parts.captured(1)).path].push_back(part);
        }
        for (std::size_t done = 0; auto &[path, parts] : recordings) {
            if (parts.front().file.fileName().contains("_Accelerometer"))
                std::erase_if(parts, [](const TablePart &part) { return part.file.fileName().contains("_Linear"); });
            static const QRegularExpression zone(R"(\(([+-]?)(\d\d?:?\d\d)\))");
            const QRegularExpressionMatch offset = zone.match(QString::fromUtf8(parts.front().file.head(100)));
            importTables({.name = parts.size() == 1 ? parts.front().file.baseName() : QFileInfo(path).fileName(),
                          .person = options.person,
                          .deviceZone = offset.hasMatch()
                                            ? (offset.captured(1) == "-" ? u'-' : u'+') + offset.captured(2)
                                            : QString()},
                         parts, intake, progress.step(done++, recordings.size()));
        }
    }

private:
    static QRegularExpressionMatch matchName(const InputFile &file)
    {
        static const QRegularExpression pattern(
            R"(^(.+)_(Accelerometer|Gyroscope|Linear ?Acceleration)(?:_([\d.]+)Hz)?)");
        return pattern.match(file.fileName());
    }
};

/// A file for each sensor, named TAG_DATE_TIME_MS.csv. SampleTimeFine counts microseconds in 32 bits, and sensors that
/// were synchronised share it.
class XsensDotReader : public Reader
{
public:
    QString name() const override { return "Xsens DOT"; }
    bool takesOptions() const override { return true; }
    bool recognises(const InputFile &file) const override
    {
        return file.head().toLower().replace(" ", "").contains("sampletimefine");
    }

    void read(const std::vector<InputFile> &files, const ImportOptions &options, Intake &intake,
              const Progress &progress) const override
    {
        std::vector<std::vector<Sensor>> sessions;
        for (const InputFile &file : files) {
            const Sensor sensor = describe(file);
            const auto session = std::ranges::find_if(
                sessions, [&](const std::vector<Sensor> &known) { return known.front().ranWith(sensor); });
            (session == sessions.end() ? sessions.emplace_back() : *session).push_back(sensor);
        }
        for (std::size_t done = 0; const std::vector<Sensor> &session : sessions) {
            const Sensor &first = session.front();
            std::vector<TablePart> parts;
            for (const Sensor &sensor : session)
                parts.push_back(partOf(sensor, first, options, session.size() > 1));
            importTables({.name = session.size() == 1 ? first.file.baseName() : first.file.baseName().section(u'_', 1),
                          .person = options.person,
                          .deviceZone = first.zone},
                         parts, intake, progress.step(done++, sessions.size()));
        }
    }

private:
    struct Sensor
    {
        InputFile file;
        QString tickHeading = "SampleTimeFine";
        Micros firstTick = 0;
        std::optional<Micros> start;
        QString zone;
        double rate = 0;

        bool ranWith(const Sensor &other) const
        {
            return start && other.start && std::abs(*start - *other.start) < 10 * second &&
                   std::abs(firstTick - other.firstTick) < 10 * second &&
                   QFileInfo(file.path).dir() == QFileInfo(other.file.path).dir() &&
                   file.baseName().section(u'_', 0, 0) != other.file.baseName().section(u'_', 0, 0);
        }
    };

    static Sensor describe(const InputFile &file)
    {
        static const QRegularExpression startPattern(
            R"(^(\d{4}-\d\d-\d\d)[_ ](\d\d:\d\d:\d\d)[_.](\d{3}) *GMT([+-][\d:]+)?)");
        const TablePreview preview = TablePreview::of(file, {});
        auto values = preambleValues(preview.preamble);
        Sensor sensor{.file = file, .rate = values["outputrate"].remove("Hz").toDouble()};
        const auto ticks =
            std::ranges::find(preview.header, QString("sampletimefine"), &Heading::key) - preview.header.begin();
        if (ticks < preview.firstRow.size()) {
            sensor.tickHeading = preview.header[ticks].text;
            sensor.firstTick = Micros(std::fmin(std::fabs(preview.columns[ticks].front()), UINT32_MAX));
        }
        const QRegularExpressionMatch start = startPattern.match(values["starttime"]);
        if (const auto local =
                localMicros(QDate::fromString(start.captured(1), Qt::ISODate),
                            QTime::fromString(start.captured(2) + u'.' + start.captured(3), Qt::ISODateWithMs))) {
            sensor.zone = "UTC" + start.captured(4);
            sensor.start = instantOf(*local, parseZone(sensor.zone));
        }
        return sensor;
    }

    static TablePart partOf(const Sensor &sensor, const Sensor &first, ImportOptions options, bool isOneOfSeveral)
    {
        options.profile = {{{sensor.tickHeading, "time"}}, "us", "m/s2", "deg/s"};
        options.rate = sensor.rate;
        if (isOneOfSeveral || options.placement.isEmpty())
            options.placement = sensor.file.baseName().section(u'_', 0, 0);
        // Each reading of the table counts the clock's wraps anew.
        return {sensor.file, options, [first, own = sensor.firstTick, last = sensor.firstTick](TimeValue time) mutable {
                    last = time.time == own ? own : last + std::int32_t(std::uint32_t(time.time - last));
                    return TimeValue{first.start.value_or(0) + last - first.firstTick, first.start.has_value()};
                }};
    }
};

/// Headings such as Shimmer_40AC_Accel_LN_X_CAL, over a row of units. A device has a low-noise and a wide-range
/// accelerometer; the first of them goes with the gyroscope.
class ShimmerReader : public FileReader
{
public:
    QString name() const override { return "Shimmer"; }

    bool recognises(const InputFile &file) const override
    {
        const QByteArray head = file.head().toLower().replace(' ', '_');
        return head.contains("_accel_ln_x_cal") || head.contains("_accel_wr_x_cal");
    }

protected:
    void readFile(const InputFile &file, const ImportOptions &options, Intake &intake,
                  const Progress &progress) const override
    {
        static const QRegularExpression channel("_(accel_ln|accel_wr|gyro)_([xyz])_cal$");
        TablePart part{file, options};
        const bool hasLowNoise = file.head().toLower().replace(' ', '_').contains("_accel_ln_x_cal");
        for (const Heading &heading : TablePreview::of(file, {}).header) {
            const QRegularExpressionMatch parts = channel.match(heading.text.toLower().replace(u' ', u'_'));
            const bool isSecond = hasLowNoise && parts.captured(1) == "accel_wr";
            if (parts.hasMatch())
                part.options.profile.columns.emplace(
                    heading.text, (parts.captured(1) == "gyro" ? QString("gyro_") : "acc_") + parts.captured(2) +
                                      (isSecond ? fill("@%1 wide range", options.placement) : QString()));
        }
        importTables({.name = file.baseName(), .person = options.person}, {part}, intake, progress);
    }
};

} // namespace

std::unique_ptr<Reader> makeMbientLabReader()
{
    return std::make_unique<MbientLabReader>();
}

std::unique_ptr<Reader> makeXsensDotReader()
{
    return std::make_unique<XsensDotReader>();
}

std::unique_ptr<Reader> makeShimmerReader()
{
    return std::make_unique<ShimmerReader>();
}

} // namespace ks
