// DSADS: aNN/pN/sNN.txt, five seconds a file. Each of five units has nine columns: acceleration in m/s², rotation in
// rad/s, and a magnetometer, which is left out because it gives the room away.

#include "core/base/error.h"
#include "core/formats/readers.h"
#include "core/formats/table.h"

#include <QRegularExpression>

namespace ks {
namespace {

constexpr Micros dsadsPeriod = 40'000;
constexpr Micros pieceLength = 5 * second;
constexpr std::size_t unitColumns = 9;
constexpr std::array dsadsPlacements{"torso", "right arm", "left arm", "right leg", "left leg"};

QRegularExpressionMatch matchPiece(const InputFile &file)
{
    static const QRegularExpression pattern(R"(/(a(0[1-9]|1\d))/(p(\d\d?))/s(0[1-9]|[1-9]\d)\.txt$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QFileInfo(file.path).absoluteFilePath());
}

/// Returns the span that the piece fills.
Interval copyPiece(const InputFile &file, Micros start, SignalWriter &writer)
{
    Table table(file, {});
    table.findNumbers(unitColumns * dsadsPlacements.size());
    Micros time = start;
    table.forEachRow([&] {
        if (time == start + pieceLength)
            throw Error(Tr::tr("A DSADS file has 125 rows, and this one has more."));
        for (std::size_t unit = 0; unit < dsadsPlacements.size(); ++unit) {
            std::array<float, 6> values{};
            for (std::size_t channel = 0; channel < values.size(); ++channel)
                values.at(channel) = float(table.requiredNumber(unit * unitColumns + channel));
            writer.append(int(unit), time, values);
        }
        table.requiredNumber(unitColumns * dsadsPlacements.size() - 1);
        time += dsadsPeriod;
    });
    return {start, time};
}

/// A missing piece is a gap.
void readPieces(const std::map<int, InputFile> &pieces, Intake &intake)
{
    static const std::vector<StarterActivity> activities = starterOntology("dsads");
    const auto &[firstNumber, firstFile] = *pieces.begin();
    const QRegularExpressionMatch name = matchPiece(firstFile);
    const int person = name.captured(4).toInt();
    const Recording recording{.name = fill("%1_%2", name.captured(3), name.captured(1)).toLower(),
                              .person = toText(person),
                              .publishedTest = person == 2 || person == 4};
    intake.addRecording(recording, firstFile.shownAs, [&, first = firstNumber](Recording &, SignalWriter &writer) {
        for (const char *placement : dsadsPlacements)
            writer.addStream({.source = imuSource(QString::fromUtf8(placement)), .rate = 1 / toSeconds(dsadsPeriod)});
        Intervals filled;
        for (const auto &[number, file] : pieces)
            filled.push_back(copyPiece(file, (number - first) * pieceLength, writer));
        std::vector<NamedSegment> labels;
        for (const Interval span : unite(filled, {}))
            labels.push_back({span, activities.at(name.captured(2).toInt() - 1).name});
        return labels;
    });
}

class DsadsReader : public Reader
{
public:
    QString name() const override { return "DSADS"; }
    bool recognises(const InputFile &file) const override { return matchPiece(file).hasMatch(); }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        std::map<QString, std::map<int, InputFile>> folders;
        for (const InputFile &file : files)
            folders[QFileInfo(file.path).absolutePath()].emplace(matchPiece(file).captured(5).toInt(), file);
        intake.addOntology("dsads");
        for (std::size_t done = 0; const auto &[folder, pieces] : folders) {
            progress.report(double(done++) / double(folders.size()));
            readPieces(pieces, intake);
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeDsadsReader()
{
    return std::make_unique<DsadsReader>();
}

} // namespace ks
