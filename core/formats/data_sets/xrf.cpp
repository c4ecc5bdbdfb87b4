// XRF V2: VOLUNTEER_SCENE_GROUP.h5 in each of the folders imu, wifi and AirPodsPro, and the published split in
// test.csv. The five kinds of walking are one activity, as in the benchmark.
#include "core/formats/arrays/arrays.h"
#include "core/formats/data_sets/array_streams.h"
#include "core/formats/readers.h"
#include "core/formats/table.h"
#include "core/formats/tables/headings.h"
#include "core/formats/tables/table_layout.h"

#include <QRegularExpression>
#include <QSet>

namespace ks {
namespace {

constexpr double xrfRate = 50;

/// One sequence's files, by folder.
using XrfFiles = std::map<QString, InputFile>;

const Array &arrayOf(const std::vector<Array> &arrays, const QString &name,
                     const std::function<bool(const std::vector<std::size_t> &)> &fits)
{
    const auto found = std::ranges::find(arrays, name, &Array::name);
    if (found == arrays.end() || found->shape.empty() || !fits(found->shape))
        throw Error(Tr::tr("It has no data set \"%1\" of the published shape."), name);
    return *found;
}

/// The files name no units. Acceleration is judged by gravity; such sensors give rotation in deg/s.
void addXrfImus(const std::vector<Array> &arrays, SignalWriter &writer)
{
    const QStringList placements{"glasses", "left wrist", "right wrist", "left pocket", "right pocket"};
    const Array &data =
        arrayOf(arrays, "data", [](const auto &shape) { return shape.size() == 3 && shape[0] == 5 && shape[2] == 6; });
    for (std::size_t device = 0; device < 5; ++device) {
        const auto rows = std::span(data.values).subspan(device * data.shape[1] * 6, data.shape[1] * 6);
        std::array<std::vector<double>, 3> axes;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (index % 6 < 3)
                axes.at(index % 6).push_back(rows[index]);
        }
        const QString unit = unitByGravity({axes[0], axes[1], axes[2]});
        addArrayStream(writer, {.source = imuSource(placements[qsizetype(device)]), .rate = xrfRate}, rows, 6, 0,
                       std::array{accelerationScale(unit.isEmpty() ? QString("g") : unit), rotationScale("deg/s")});
    }
}

/// Gravity and the rest of the acceleration in g, then rotation in rad/s.
void addXrfEarbuds(const std::vector<Array> &arrays, SignalWriter &writer)
{
    std::vector<double> rows =
        arrayOf(arrays, "data", [](const auto &shape) { return shape.size() == 2 && shape[1] == 9; }).values;
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index] += index % 9 / 3 == 1 ? rows[index - 3] : 0;
    addArrayStream(writer, {.source = imuSource("earbuds"), .rate = xrfRate / 2}, rows, 9, 3,
                   std::array<double, 2>{standardGravity, 1});
}

void addXrfLinks(const std::vector<Array> &arrays, SignalWriter &writer)
{
    constexpr std::size_t width = 90;
    const Array &amplitudes = arrayOf(arrays, "amp", [](const auto &shape) {
        return shape.size() == 4 && shape[1] == 3 && shape[2] == 3 && shape[3] == 30;
    });
    for (std::size_t receiver = 0; receiver < 3; ++receiver)
        addArrayStream(writer, {.source = csiSource(fill("receiver %1", receiver + 1), width), .rate = xrfRate},
                       amplitudes.values, 3 * width, receiver * width);
}

std::vector<NamedSegment> xrfLabels(const std::vector<Array> &arrays, double rate)
{
    static const std::vector<StarterActivity> activities = starterOntology("xrf");
    const Array &table = arrayOf(arrays, "label", [](const auto &shape) { return shape.size() == 2 && shape[1] == 4; });
    std::vector<NamedSegment> labels;
    for (std::size_t row = 0; row < table.shape[0]; ++row) {
        const auto cells = std::span(table.values).subspan(4 * row + 1, 3);
        if (!std::ranges::all_of(cells, [](double cell) { return cell >= 0 && cell < 1e9; }) || cells[0] > 33)
            throw Error(Tr::tr("Its label %1 has no known action, or no time."), row + 1);
        const auto action = std::size_t(cells[0]);
        labels.push_back({{fromSeconds(cells[1] / rate), fromSeconds(cells[2] / rate)},
                          activities.at(action > 28 ? action - 4 : std::min<std::size_t>(action, 24)).name});
    }
    return labels;
}

std::vector<NamedSegment> copySequence(const XrfFiles &files, SignalWriter &writer)
{
    std::vector<NamedSegment> labels;
    for (const auto &[folder, add] :
         {std::pair("imu", &addXrfImus), {"airpodspro", &addXrfEarbuds}, {"wifi", &addXrfLinks}}) {
        const auto file = files.find(QString::fromUtf8(folder));
        if (file == files.end())
            continue;
        const std::vector<Array> arrays = readArrays(file->second, {"data", "amp", "label"});
        naming(file->second, [&, adding = add] {
            adding(arrays, writer);
            labels = labels.empty() ? xrfLabels(arrays, adding == &addXrfEarbuds ? xrfRate / 2 : xrfRate) : labels;
        });
    }
    return labels;
}

class XrfReader : public Reader
{
public:
    QString name() const override { return "XRF V2"; }

    bool recognises(const InputFile &file) const override
    {
        static const QRegularExpression sequence(R"(/(imu|wifi|airpodspro)/\d\d?_\d_\d\d?\.h5$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        return QFileInfo(file.path).absoluteFilePath().contains(sequence) ||
               (file.fileName() == "test.csv" && file.head(200).contains("volunteer_id"));
    }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        std::map<QString, XrfFiles> sequences;
        QSet<QString> tested;
        for (const InputFile &file : files) {
            if (file.path.endsWith(".csv"))
                tested += testedIn(file);
            else
                sequences[file.baseName()].emplace(file.folderName().toLower(), file);
        }
        intake.addOntology("xrf");
        intake.account().notes << Tr::tr(
            "XRF V2 names no units. Acceleration is judged by gravity, and the five IMUs' rotation is taken as deg/s.");
        if (tested.isEmpty())
            intake.account().notes << Tr::tr(
                "Without the benchmark's test.csv in the same import, the published split is unknown.");
        for (std::size_t done = 0; const auto &[sequence, own] : sequences) {
            progress.report(double(done++) / double(sequences.size()));
            intake.addRecording(
                {.name = sequence, .person = sequence.section(u'_', 0, 0), .publishedTest = tested.contains(sequence)},
                own.begin()->second.shownAs,
                [&files = own](Recording &, SignalWriter &writer) { return copySequence(files, writer); });
        }
    }

private:
    static QSet<QString> testedIn(const InputFile &file)
    {
        Table table(file, {});
        std::size_t column = 0;
        QSet<QString> names;
        if (table.findHeader([&](const Header &header) {
                return (column = std::ranges::find(header, QString("filename"), &Heading::key) - header.begin()) <
                       header.size();
            }))
            table.forEachRow([&] { names << toText(table.text(column)).section(u'.', 0, 0); });
        return names;
    }
};

} // namespace

std::unique_ptr<Reader> makeXrfReader()
{
    return std::make_unique<XrfReader>();
}

} // namespace ks
