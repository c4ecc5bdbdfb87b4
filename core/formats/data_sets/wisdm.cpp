// WISDM 2019's raw files: data_PERSON_accel|gyro_watch|phone.txt, with rows "person,letter,nanoseconds,x,y,z;" in m/s²
// and rad/s. The two sensors are joined on their timestamps, and each activity becomes a recording.

#include "core/base/error.h"
#include "core/formats/readers.h"
#include "core/formats/table.h"

#include <QRegularExpression>

namespace ks {
namespace {

constexpr std::string_view activityLetters = "ABCDEFGHIJKLMOPQRS";

QRegularExpressionMatch matchRawFile(const InputFile &file)
{
    static const QRegularExpression pattern(R"(^data_(\d{1,6})_(accel|gyro)_(watch|phone)\.txt$)");
    return pattern.match(file.fileName());
}

/// By position in activityLetters. Of rows that do not advance in time, the first stays.
std::map<std::size_t, Samples> readSensor(const InputFile &file, const Progress &progress)
{
    Table table(file, progress);
    table.findRow(6, ';');
    std::map<std::size_t, std::map<Micros, std::array<float, 3>>> rows;
    table.forEachRow([&] {
        const std::size_t activity =
            table.text(1).size() == 1 ? activityLetters.find(table.text(1)) : std::string_view::npos;
        if (activity == std::string_view::npos)
            throw Error(Tr::tr("WISDM has no activity \"%1\"."), table.text(1));
        const auto axis = [&](std::size_t column) { return float(table.requiredNumber(column)); };
        auto &own = rows[activity];
        own.emplace_hint(own.end(), std::llround(table.requiredNumber(2) / 1000),
                         std::array{axis(3), axis(4), axis(5)});
    });
    std::map<std::size_t, Samples> sensor;
    for (const auto &[activity, own] : rows) {
        Samples &samples = sensor[activity] = {.width = 3};
        for (const auto &[time, values] : own) {
            samples.times.push_back(time);
            samples.values.insert(samples.values.end(), values.begin(), values.end());
        }
    }
    return sensor;
}

/// The rotation is interpolated to the accelerometer's instants. Where the gyroscope has no samples, there is a gap.
Samples joined(const Samples &acceleration, const Samples &rotation)
{
    constexpr Micros farthest = second / 4;
    Samples both{.width = 6};
    std::size_t after = 0;
    for (std::size_t row = 0; row < acceleration.size(); ++row) {
        const Micros time = acceleration.times[row];
        while (after + 1 < rotation.size() && rotation.times[after] < time)
            ++after;
        const std::size_t before = after > 0 && rotation.times[after] > time ? after - 1 : after;
        const Micros sinceBefore = std::abs(time - rotation.times[before]);
        const Micros untilAfter = std::abs(rotation.times[after] - time);
        if (std::min(sinceBefore, untilAfter) > farthest)
            continue;
        const float share = before == after ? 0 : float(sinceBefore) / float(sinceBefore + untilAfter);
        both.times.push_back(time);
        std::ranges::copy(acceleration.row(row), std::back_inserter(both.values));
        for (int axis = 0; axis < 3; ++axis)
            both.values.push_back(std::lerp(rotation.row(before)[axis], rotation.row(after)[axis], share));
    }
    return both;
}

/// One person's files of one device. Either may be absent.
struct DeviceFiles
{
    std::optional<InputFile> accel;
    std::optional<InputFile> gyro;
};

void readDevice(const DeviceFiles &files, Intake &intake, const Progress &progress)
{
    static const std::vector<StarterActivity> activities = starterOntology("wisdm");
    if (!files.accel) {
        intake.account().notes << Tr::tr("Gyroscope files without their accelerometer file were skipped.");
        return;
    }
    const QRegularExpressionMatch name = matchRawFile(*files.accel);
    const int person = name.captured(1).toInt();
    const auto rotations =
        files.gyro ? readSensor(*files.gyro, progress.part(0, 0.5)) : std::map<std::size_t, Samples>();
    for (const auto &[activity, acceleration] : readSensor(*files.accel, progress.part(0.5, 1))) {
        const Samples both = rotations.contains(activity) ? joined(acceleration, rotations.at(activity)) : Samples();
        const Samples &samples = both.size() > 1 ? both : acceleration;
        if (samples.size() < 2)
            continue;
        if (samples.width == 3)
            intake.account().notes << Tr::tr(
                "Some recordings have no gyroscope data, and hold the accelerometer alone.");
        const QString &activityName = activities.at(activity).name;
        const Recording described{.name = fill("%1_%2_%3", person, name.captured(3), activityName),
                                  .person = toText(person),
                                  .publishedTest = person >= 1643 && person <= 1650};
        intake.addRecording(described, files.accel->shownAs, [&](Recording &, SignalWriter &writer) {
            const int stream = writer.addStream(
                {.source = imuSource(name.captured(3) == "watch" ? QString("wrist") : QString("pocket"), true,
                                     samples.width == 6)});
            for (std::size_t row = 0; row < samples.size(); ++row)
                writer.append(stream, samples.times[row] - samples.times.front(), samples.row(row));
            return std::vector<NamedSegment>{
                {{0, samples.times.back() - samples.times.front() + second}, activityName}};
        });
    }
}

class WisdmReader : public Reader
{
public:
    QString name() const override { return "WISDM"; }
    bool recognises(const InputFile &file) const override { return matchRawFile(file).hasMatch(); }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        // The phone has a clock of its own, and mixed in it would halve the watch's share of every score.
        const bool anyWatch =
            std::ranges::any_of(files, [](const InputFile &file) { return matchRawFile(file).captured(3) == "watch"; });
        std::map<QString, DeviceFiles> people;
        for (const InputFile &file : files) {
            const QRegularExpressionMatch name = matchRawFile(file);
            if (anyWatch && name.captured(3) == "phone")
                intake.account().notes << Tr::tr(
                    "The phone's files were skipped. To have them, import the folder raw/phone by itself.");
            else
                (name.captured(2) == "accel" ? people[name.captured(1)].accel : people[name.captured(1)].gyro) = file;
        }
        intake.addOntology("wisdm");
        for (std::size_t done = 0; const auto &[person, own] : people)
            readDevice(own, intake, progress.step(done++, people.size()));
    }
};

} // namespace

std::unique_ptr<Reader> makeWisdmReader()
{
    return std::make_unique<WisdmReader>();
}

} // namespace ks
