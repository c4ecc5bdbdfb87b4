// UWash, in either of its forms. As collected, a person's folder has Others/accData.txt and gyrData.txt, and labels in
// video frames. As the authors' scripts leave it, a person has one table with a label column. Units are m/s² and deg/s.
#include "core/formats/readers.h"
#include "core/formats/tables/row_tidier.h"
#include "core/formats/tables/table_import.h"

#include <QRegularExpression>
#include <numbers>

namespace ks {
namespace {

QString gestureName(int number)
{
    static const std::vector<StarterActivity> gestures = starterOntology("uwash");
    if (number < 0 || number > std::ssize(gestures))
        throw Error(Tr::tr("%1 has no activity \"%2\"."), QString("UWash"), number);
    return number == 0 ? QString() : gestures[number - 1].name;
}

Json jsonAbove(const InputFile &sensor, const QString &name)
{
    const Json content = Json::parse(sensor.sibling("../../../../" + name).head(1 << 20), nullptr, false);
    return content.is_object() ? content : Json::object();
}

/// Rows are "x y z 2021-06-09T20:14:08.187", in local time.
Samples readWatchSensor(const InputFile &file, double scale)
{
    Table table(file, {});
    table.findRow(4, 0);
    TimestampParser stamps("UTC", true);
    Samples samples{.width = 3};
    RowTidier tidier(3, [&](Micros time, std::span<const float> values) { samples.append(time, values); });
    const auto axis = [&](std::size_t column) { return float(table.requiredNumber(column) * scale); };
    table.forEachRow([&] { tidier.add(stamps.parse(table.text(3)), std::array{axis(0), axis(1), axis(2)}); });
    tidier.finish();
    return samples;
}

/// The authors move each person's labels by some samples, to make up for the camera's clock.
std::vector<NamedSegment> readWashLabels(const InputFile &sensor, const QString &person, Micros start)
{
    std::vector<Micros> frames;
    LineReader lines(sensor.sibling("../time.txt").path, {});
    for (TimestampParser stamps("UTC", true); const auto line = lines.next();) {
        if (const QString text = toText(*line).trimmed(); !text.isEmpty())
            frames.push_back(stamps.parse(text.toStdString()));
    }
    const Json numbers = jsonAbove(sensor, "label_action.json");
    const Micros shift = start + jsonAbove(sensor, "offsets.json").value(person.toStdString(), 0) * second / 50;
    Table table(sensor.sibling("../data.csv"), {});
    const auto column = [&](const char *key) {
        return std::size_t(std::ranges::find(table.header(), QString::fromUtf8(key), &Heading::key) -
                           table.header().begin());
    };
    const auto timeAt = [&](const char *key) {
        const double frame = table.requiredNumber(column(key));
        if (frame < 1 || frame > double(frames.size()))
            throw Error(Tr::tr("time.txt has no frame %1."), frame);
        return frames[std::size_t(frame) - 1] - shift;
    };
    std::vector<NamedSegment> labels;
    if (table.findHeader([&](const Header &header) {
            return std::max({column("actionlabel"), column("videostartframe"), column("videoendframe")}) <
                   header.size();
        }))
        table.forEachRow([&] {
            const std::string action(table.text(column("actionlabel")));
            if (const QString name =
                    numbers.contains(action) ? gestureName(numbers[action].get<int>()) : toText(action);
                !name.isEmpty())
                labels.push_back({{timeAt("videostartframe"), timeAt("videoendframe")}, name});
        });
    return labels;
}

void readCollected(const InputFile &sensor, Recording described, Intake &intake)
{
    const std::array sensors{readWatchSensor(sensor, 1),
                             readWatchSensor(sensor.sibling("gyrData.txt"), std::numbers::pi / 180)};
    const Micros start = std::min(sensors[0].times.front(), sensors[1].times.front());
    setLocalClock(described, start, {}, {});
    intake.addRecording(described, sensor.shownAs, [&](Recording &, SignalWriter &writer) {
        for (const Samples &samples : sensors) {
            const bool isAccelerometer = &samples == sensors.data();
            const int stream =
                writer.addStream({.source = imuSource("wrist", isAccelerometer, !isAccelerometer), .details = {50}});
            for (std::size_t row = 0; row < samples.size(); ++row)
                writer.append(stream, samples.times[row] - start, samples.row(row));
        }
        return readWashLabels(sensor, described.name, start);
    });
}

class UwashReader : public Reader
{
public:
    QString name() const override { return "UWash"; }

    bool recognises(const InputFile &file) const override
    {
        // Other tables have this header too, but not times and labels that are written as floats.
        static const QRegularExpression table(
            R"(^acc_x,acc_y,acc_z,gyr_x,gyr_y,gyr_z,timestamp,label\r?\n.*,1[67]\d{11}\.0,\d\.0\r?\n)");
        return isCollected(file) || (file.path.endsWith(".csv") && QString::fromLatin1(file.head(400)).contains(table));
    }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        // Of a person's several forms, the table with moved labels is the last that the authors made.
        std::map<QString, InputFile> people;
        for (const InputFile &file : files) {
            const auto [known, isNew] =
                people.emplace(isCollected(file) ? file.shownAs.section(u'/', -3, -3) : file.baseName(), file);
            if (file.folderName() == "shift_source")
                known->second = file;
        }
        intake.addOntology("uwash");
        for (std::size_t done = 0; const auto &[person, file] : people) {
            const Progress part = progress.step(done++, people.size());
            part.report(0);
            const Recording recording{.name = person, .person = person, .publishedTest = done % 5 == 0};
            if (isCollected(file))
                readCollected(file, recording, intake);
            else
                importTables(recording,
                             {{.file = file,
                               .options = {.placement = "wrist", .rate = 50, .profile = {{}, "ms", "m/s2", "deg/s"}},
                               .activityOf = [](const QString &label) { return gestureName(label.toInt()); }}},
                             intake, part);
        }
    }

private:
    static bool isCollected(const InputFile &file)
    {
        return file.fileName() == "accData.txt" && file.folderName() == "Others";
    }
};

} // namespace

std::unique_ptr<Reader> makeUwashReader()
{
    return std::make_unique<UwashReader>();
}

} // namespace ks
