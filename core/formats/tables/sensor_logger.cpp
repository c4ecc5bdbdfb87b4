// The Sensor Logger app: a folder with a table "time,seconds_elapsed,z,y,x" for each sensor, in Unix nanoseconds.
#include "core/formats/readers.h"
#include "core/formats/tables/table_import.h"

#include <QRegularExpression>

namespace ks {
namespace {

bool isLoggerTable(const InputFile &file)
{
    return file.head(200).split('\n').front().toLower().contains("seconds_elapsed");
}

std::map<QString, QString> readMetadata(const InputFile &file)
{
    std::map<QString, QString> values;
    if (!file.exists())
        return values;
    Table table(file, {});
    if (table.findHeader(
            [](const Header &header) { return std::ranges::count(header, QString("platform"), &Heading::key) > 0; }))
        table.forEachRow(
            [&] {
                for (std::size_t column = 0; column < std::min(table.header().size(), table.fieldCount()); ++column)
                    values[table.header()[column].key] = toText(table.text(column));
            },
            1);
    return values;
}

TablePart sensorPart(const InputFile &file, const QString &sensor, ImportOptions options,
                     std::map<QString, QString> &metadata)
{
    options.profile = {
        {{"time", "time"}, {"x", sensor + "_x"}, {"y", sensor + "_y"}, {"z", sensor + "_z"}}, "ns", "m/s2", "rad/s"};
    const double periodMs =
        metadata["sampleratems"].split(u'|').value(metadata["sensors"].split(u'|').indexOf(file.baseName())).toDouble();
    options.rate = periodMs > 0 ? 1000 / periodMs : 0;
    // Unless the app standardises it, iOS gives acceleration with the opposite sign, and the uncalibrated kind in g.
    const bool native =
        sensor == "acc" && metadata["platform"].toLower() == "ios" && metadata["standardisation"].toLower() != "true";
    if (native && file.baseName().endsWith("Uncalibrated"))
        options.profile.accelerationUnit = "g";
    return {.file = file,
            .options = options,
            .adjust = [native, linear = file.baseName() == "Accelerometer"](TableLayout &layout) {
                layout.feeds.front().stream.details.withoutGravity = linear;
                for (auto &[column, scale] : layout.feeds.front().columnsAndScales)
                    scale *= native ? -1 : 1;
            }};
}

class SensorLoggerReader : public Reader
{
public:
    QString name() const override { return "Sensor Logger"; }
    bool takesOptions() const override { return true; }

    bool recognises(const InputFile &file) const override
    {
        static const QRegularExpression sensor("^(TotalAcceleration|(Accelerometer|Gyroscope)(Uncalibrated)?)$");
        if (file.baseName() == "Metadata")
            return file.head().contains("recording epoch time");
        return file.baseName().contains(sensor) && isLoggerTable(file);
    }

    void read(const std::vector<InputFile> &files, const ImportOptions &options, Intake &intake,
              const Progress &progress) const override
    {
        std::map<QString, std::map<QString, InputFile>> folders;
        for (const InputFile &file : files)
            folders[QFileInfo(file.path).absolutePath()].emplace(file.baseName(), file);
        for (std::size_t done = 0; const auto &[folder, tables] : folders) {
            const InputFile &any = tables.begin()->second;
            auto metadata = readMetadata(any.sibling("Metadata.csv"));
            std::vector<TablePart> parts;
            // Those with gravity come first.
            for (const auto &[sensor, names] :
                 {std::pair<QString, QStringList>("acc",
                                                  {"TotalAcceleration", "AccelerometerUncalibrated", "Accelerometer"}),
                  {"gyro", {"Gyroscope", "GyroscopeUncalibrated"}}}) {
                if (const auto best = std::ranges::find_if(
                        names, [&own = tables](const QString &table) { return own.contains(table); });
                    best != names.end())
                    parts.push_back(sensorPart(tables.at(*best), sensor, options, metadata));
            }
            if (parts.empty())
                throw Error(Tr::tr("%1 has no table of an accelerometer or a gyroscope beside it."), any.shownAs);
            if (metadata.empty() && tables.contains("AccelerometerUncalibrated") &&
                !tables.contains("TotalAcceleration"))
                throw Error(Tr::tr("%1 needs its Metadata.csv, since its unit and sign depend on the phone."),
                            parts.front().file.shownAs);
            intake.note(any.folderName(),
                        metadata.empty()
                            ? Tr::tr("Without Metadata.csv the phone is unknown. An iPhone's acceleration may have the "
                                     "opposite sign.")
                            : fill(Tr::tr("Read %1."),
                                   parts.front().file.fileName() +
                                       (parts.size() > 1 ? ", " + parts.back().file.fileName() : QString())));
            importTables({.name = any.chosen && tables.size() == 1 ? any.baseName() : any.folderName(),
                          .person = options.person,
                          .deviceZone = metadata["recordingtimezone"]},
                         parts, intake, progress.step(done++, folders.size()));
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeSensorLoggerReader()
{
    return std::make_unique<SensorLoggerReader>();
}

} // namespace ks
