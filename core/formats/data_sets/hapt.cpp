// HAPT's RawData folder: acc_expNN_userNN.txt in g, gyro_expNN_userNN.txt in rad/s, and labels.txt.

#include "core/base/error.h"
#include "core/formats/readers.h"
#include "core/formats/table.h"

#include <QRegularExpression>

namespace ks {
namespace {

constexpr double haptRate = 50;
constexpr Micros haptPeriod = 20'000;
constexpr std::array haptTestPeople{2, 4, 9, 10, 12, 13, 18, 20, 24};

QRegularExpressionMatch matchSensorFile(const QString &fileName)
{
    static const QRegularExpression pattern(R"(^(?:acc|gyro)_(exp(\d{1,4})_user(\d{1,4}))\.txt$)");
    return pattern.match(fileName);
}

std::vector<std::array<float, 3>> readTriples(const InputFile &file, double scale, const Progress &progress)
{
    Table table(file, progress);
    table.findNumbers(3);
    std::vector<std::array<float, 3>> rows;
    table.forEachRow([&] {
        const auto axis = [&](std::size_t column) { return float(table.requiredNumber(column) * scale); };
        rows.push_back({axis(0), axis(1), axis(2)});
    });
    return rows;
}

/// Rows are experiment, person, activity, first and last sample; samples count from 1 and the last is included.
std::vector<NamedSegment> readHaptLabels(const InputFile &file, int experiment, std::size_t samples)
{
    // The starter ontology lists the activities in the order of their numbers.
    static const std::vector<StarterActivity> activities = starterOntology("hapt");
    Table table(file, {});
    table.findNumbers(5);
    std::vector<NamedSegment> labels;
    table.forEachRow([&] {
        if (table.requiredNumber(0) != experiment)
            return;
        const double activity = table.requiredNumber(2);
        const double first = table.requiredNumber(3);
        const double last = table.requiredNumber(4);
        if (activity < 1 || activity > double(activities.size()))
            throw Error(Tr::tr("HAPT has no activity %1."), activity);
        if (first < 1 || last < first || last > double(samples))
            throw Error(Tr::tr("Samples %1 to %2 are not within the %3 of experiment %4."), first, last, samples,
                        experiment);
        labels.push_back({{(Micros(first) - 1) * haptPeriod, Micros(last) * haptPeriod},
                          activities[std::size_t(activity) - 1].name});
    });
    return labels;
}

void readExperiment(const InputFile &eitherSensor, Intake &intake, const Progress &progress)
{
    const QRegularExpressionMatch name = matchSensorFile(eitherSensor.fileName());
    const InputFile accFile = eitherSensor.sibling(fill("acc_%1.txt", name.captured(1)));
    const InputFile gyroFile = eitherSensor.sibling(fill("gyro_%1.txt", name.captured(1)));
    const InputFile labelsFile = eitherSensor.sibling("labels.txt");
    for (const InputFile &file : {accFile, gyroFile}) {
        if (!QFileInfo::exists(file.path))
            throw Error(Tr::tr("%1 is missing. A HAPT recording needs both sensors' files."), file.shownAs);
    }
    const auto acc = readTriples(accFile, standardGravity, progress.part(0, 0.5));
    const auto gyro = readTriples(gyroFile, 1, progress.part(0.5, 1));
    if (acc.size() != gyro.size())
        throw Error(Tr::tr("%1, line %2: The file ends after %2 samples, but the other sensor's has %3."),
                    (acc.size() < gyro.size() ? accFile : gyroFile).shownAs, std::min(acc.size(), gyro.size()),
                    std::max(acc.size(), gyro.size()));

    const int person = name.captured(3).toInt();
    const Recording recording{.name = name.captured(1),
                              .person = toText(person),
                              .publishedTest = std::ranges::count(haptTestPeople, person) > 0};
    intake.addRecording(recording, accFile.shownAs, [&](Recording &, SignalWriter &writer) {
        const int stream = writer.addStream({.source = imuSource("waist"), .rate = haptRate});
        for (std::size_t row = 0; row < acc.size(); ++row)
            writer.append(stream, Micros(row) * haptPeriod,
                          std::array{acc[row][0], acc[row][1], acc[row][2], gyro[row][0], gyro[row][1], gyro[row][2]});
        if (QFileInfo::exists(labelsFile.path))
            return readHaptLabels(labelsFile, name.captured(2).toInt(), acc.size());
        intake.account().notes << fill(Tr::tr("%1 is missing, so the recordings have no labels."), labelsFile.shownAs);
        return std::vector<NamedSegment>();
    });
}

class HaptReader : public Reader
{
public:
    QString name() const override { return "HAPT"; }

    bool recognises(const InputFile &file) const override
    {
        if (file.fileName() == "labels.txt")
            return !file.chosen && !QFileInfo(file.path).dir().entryList({"acc_exp*_user*.txt"}).isEmpty();
        return matchSensorFile(file.fileName()).hasMatch();
    }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        std::map<QString, InputFile> experiments;
        for (const InputFile &file : files) {
            if (const auto name = matchSensorFile(file.fileName()); name.hasMatch())
                experiments.emplace(file.sibling(name.captured(1)).path, file);
        }
        intake.addOntology("hapt");
        for (std::size_t done = 0; const auto &[key, file] : experiments)
            readExperiment(file, intake, progress.step(done++, experiments.size()));
    }
};

} // namespace

std::unique_ptr<Reader> makeHaptReader()
{
    return std::make_unique<HaptReader>();
}

} // namespace ks
