// CSI-HAR: user_N_sample_N_ACTION_A.csv, one action a file and 52 amplitudes a packet, without header or clock.

#include "core/formats/readers.h"
#include "core/formats/table.h"

#include <QRegularExpression>

namespace ks {
namespace {

constexpr int csiHarSubcarriers = 52;
constexpr int csiHarTestPerson = 3;
constexpr Micros assumedPeriod = 10'000;

QRegularExpressionMatch matchAmplitudeFile(const InputFile &file)
{
    static const QRegularExpression pattern(R"(^user_(\d{1,4})_sample_\d+_([a-z _]+)_A\.csv$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(file.fileName());
}

void readAmplitudes(const InputFile &file, Intake &intake, const Progress &progress)
{
    const QRegularExpressionMatch name = matchAmplitudeFile(file);
    const int person = name.captured(1).toInt();
    // File names say "lie down" where the folders say "liedown".
    const QString activity = nameKey(name.captured(2)).remove(u' ');
    const Recording recording{.name = QFileInfo(file.path).completeBaseName(),
                              .person = toText(person),
                              .publishedTest = person == csiHarTestPerson};
    intake.addRecording(recording, file.shownAs, [&](Recording &, SignalWriter &writer) {
        const int stream = writer.addStream({.source = csiSource("room", csiHarSubcarriers),
                                             .rate = 1 / toSeconds(assumedPeriod),
                                             .rateAssumed = true});
        Table table(file, progress);
        table.findNumbers(csiHarSubcarriers);
        Micros time = 0;
        std::array<float, csiHarSubcarriers> packet{};
        table.forEachRow([&] {
            for (std::size_t column = 0; column < packet.size(); ++column)
                packet.at(column) = float(table.requiredNumber(column));
            writer.append(stream, time, packet);
            time += assumedPeriod;
        });
        return std::vector<NamedSegment>{{{0, time}, activity}};
    });
}

class CsiHarReader : public Reader
{
public:
    QString name() const override { return "CSI-HAR"; }
    bool recognises(const InputFile &file) const override { return matchAmplitudeFile(file).hasMatch(); }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        intake.addOntology("csi-har");
        intake.account().notes << Tr::tr("CSI-HAR has no clock: 100 packets a second are assumed.");
        for (std::size_t index = 0; index < files.size(); ++index)
            readAmplitudes(files[index], intake, progress.step(index, files.size()));
    }
};

} // namespace

std::unique_ptr<Reader> makeCsiHarReader()
{
    return std::make_unique<CsiHarReader>();
}

} // namespace ks
