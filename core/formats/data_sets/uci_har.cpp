// UCI-HAR: for train and test, a file for each channel with a window of 128 samples a row, and the person and activity
// of each row. Windows that overlap by half are joined again, and a gap parts those that do not.
#include "core/formats/label_runs.h"
#include "core/formats/readers.h"
#include "core/formats/table.h"

#include <QRegularExpression>
#include <set>

namespace ks {
namespace {

constexpr std::size_t uciWindow = 128;
constexpr Micros uciPeriod = 20'000;

std::vector<double> readNumbers(const InputFile &file, std::size_t columns, const Progress &progress)
{
    Table table(file, progress);
    table.findNumbers(columns);
    std::vector<double> numbers;
    table.forEachRow([&] {
        for (std::size_t column = 0; column < columns; ++column)
            numbers.push_back(table.requiredNumber(column));
    });
    return numbers;
}

struct UciSplit
{
    std::vector<double> people;
    std::vector<double> activities;
    std::vector<std::vector<double>> channels;

    bool continues(std::size_t row) const
    {
        const auto first = channels.front().begin() + std::ptrdiff_t(row * uciWindow);
        return row > 0 && people[row] == people[row - 1] && std::equal(first - uciWindow / 2, first, first);
    }

    std::vector<NamedSegment> copyPerson(double person, SignalWriter &writer) const
    {
        static const std::vector<StarterActivity> names = starterOntology("hapt");
        const int stream = writer.addStream({.source = imuSource("waist"), .rate = 1 / toSeconds(uciPeriod)});
        LabelRuns labels;
        Micros time = 0;
        for (std::size_t row = 0; row < people.size(); ++row) {
            if (people[row] != person)
                continue;
            const bool joins = continues(row) && activities[row] == activities[row - 1];
            time += joins || time == 0 ? 0 : 2 * second;
            for (std::size_t sample = joins ? uciWindow / 2 : 0; sample < uciWindow; ++sample, time += uciPeriod) {
                std::array<float, 6> values{};
                for (std::size_t channel = 0; channel < values.size(); ++channel)
                    values.at(channel) =
                        float(channels[channel][row * uciWindow + sample] * (channel < 3 ? standardGravity : 1));
                writer.append(stream, time, values);
                labels.add(time, names[std::size_t(activities[row]) - 1].name);
            }
        }
        return labels.finish();
    }
};

UciSplit readSplit(const InputFile &subjects, const QString &split, const Progress &progress)
{
    UciSplit read{readNumbers(subjects, 1, {}), readNumbers(subjects.sibling(fill("y_%1.txt", split)), 1, {})};
    for (const char *channel :
         {"total_acc_x", "total_acc_y", "total_acc_z", "body_gyro_x", "body_gyro_y", "body_gyro_z"})
        read.channels.push_back(
            readNumbers(subjects.sibling(fill("Inertial Signals/%1_%2.txt", std::string_view(channel), split)),
                        uciWindow, progress.step(read.channels.size(), 6)));
    if (read.activities.size() != read.people.size() ||
        std::ranges::any_of(read.activities, [](double activity) { return activity < 1 || activity > 6; }) ||
        std::ranges::any_of(read.channels,
                            [&](const auto &channel) { return channel.size() != uciWindow * read.people.size(); }))
        throw Error(Tr::tr("%1: The files beside it have other numbers of rows, or an activity beyond 1 to 6."),
                    subjects.shownAs);
    return read;
}

class UciHarReader : public Reader
{
public:
    QString name() const override { return "UCI-HAR"; }

    bool recognises(const InputFile &file) const override
    {
        static const QRegularExpression pattern(R"(_(train|test)\.txt$)");
        return file.path.contains(pattern) &&
               (file.sibling("Inertial Signals").exists() || file.folderName() == "Inertial Signals");
    }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        std::map<QString, InputFile> splits;
        for (const InputFile &file : files) {
            const QString split = file.baseName().section(u'_', -1);
            splits.emplace(
                split,
                file.sibling(fill(
                    file.folderName() == "Inertial Signals" ? QString("../subject_%1.txt") : "subject_%1.txt", split)));
        }
        intake.addOntology("hapt");
        for (std::size_t done = 0; const auto &[split, subjects] : splits) {
            const UciSplit content = readSplit(subjects, split, progress.step(done++, splits.size()));
            for (const double person : std::set(content.people.begin(), content.people.end()))
                intake.addRecording({.name = fill("%1_subject%2", split, person),
                                     .person = toText(person),
                                     .publishedTest = split == "test"},
                                    subjects.shownAs, [&](Recording &, SignalWriter &writer) {
                                        return content.copyPerson(person, writer);
                                    });
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeUciHarReader()
{
    return std::make_unique<UciHarReader>();
}

} // namespace ks
