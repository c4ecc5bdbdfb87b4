// USC-HAD: SubjectN/aNtN.mat, whose matrix sensor_readings has acceleration in g and rotation in deg/s at 100 Hz.
// Person and activity come from the path, since some files' own fields are wrong.

#include "core/base/error.h"
#include "core/formats/arrays/arrays.h"
#include "core/formats/reader.h"
#include "core/formats/readers.h"

#include <QRegularExpression>

#include <numbers>

namespace ks {
namespace {

constexpr Micros uscPeriod = 10'000;
constexpr std::size_t uscChannels = 6;

QRegularExpressionMatch matchTrial(const InputFile &file)
{
    static const QRegularExpression pattern(R"(/(subject(\d{1,4}))/(a([1-9]|1[0-2])t\d+)\.mat$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QFileInfo(file.path).absoluteFilePath());
}

std::vector<double> readSensorMatrix(const InputFile &file)
{
    std::vector<Array> arrays = readArrays(file, {"sensor_readings"});
    if (arrays.size() != 1 || arrays.front().shape.size() != 2 || arrays.front().shape.back() != uscChannels)
        throw Error(Tr::tr("%1 holds no matrix \"sensor_readings\" of six columns."), file.shownAs);
    return std::move(arrays.front().values);
}

void readTrial(const InputFile &file, Intake &intake)
{
    static const std::vector<StarterActivity> activities = starterOntology("usc-had");
    const QRegularExpressionMatch name = matchTrial(file);
    const int person = name.captured(2).toInt();
    const std::vector<double> matrix = readSensorMatrix(file);
    const Recording recording{.name = fill("%1_%2", name.captured(1), name.captured(3)),
                              .person = toText(person),
                              .publishedTest = person == 13 || person == 14};
    intake.addRecording(recording, file.shownAs, [&](Recording &, SignalWriter &writer) {
        const int stream = writer.addStream({.source = imuSource("hip"), .rate = 1 / toSeconds(uscPeriod)});
        const std::size_t rows = matrix.size() / uscChannels;
        std::array<float, uscChannels> values{};
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t channel = 0; channel < uscChannels; ++channel)
                values.at(channel) = float(matrix[row * uscChannels + channel] *
                                           (channel < 3 ? standardGravity : std::numbers::pi / 180));
            writer.append(stream, Micros(row) * uscPeriod, values);
        }
        return std::vector<NamedSegment>{
            {{0, Micros(rows) * uscPeriod}, activities.at(name.captured(4).toInt() - 1).name}};
    });
}

class UscHadReader : public Reader
{
public:
    QString name() const override { return "USC-HAD"; }
    bool recognises(const InputFile &file) const override { return matchTrial(file).hasMatch(); }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        intake.addOntology("usc-had");
        for (std::size_t done = 0; const InputFile &file : files) {
            progress.report(double(done++) / double(files.size()));
            readTrial(file, intake);
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeUscHadReader()
{
    return std::make_unique<UscHadReader>();
}

} // namespace ks
