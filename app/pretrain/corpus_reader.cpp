#include "app/pretrain/corpus_reader.h"

#include "core/formats/arrays/arrays.h"
#include "core/formats/table.h"
#include "core/ml/encoder/motion_features.h"
#include "core/ml/runtime/batching.h"

namespace ks {
namespace {

/// The licensed data sets, and whether each is recorded continuously.
const std::map<QString, bool> licensedDataSets{{"dsads", false},   {"hapt", true},         {"har70plus", true},
                                               {"harth", true},    {"motionsense", false}, {"selfback", false},
                                               {"umafall", false}, {"wisdm", false}};

/// Reads the header of `table`, and returns the index of the column of each of `keys`.
std::vector<std::size_t> findColumns(Table &table, const QStringList &keys)
{
    std::vector<std::size_t> columns;
    const bool found = table.findHeader([&](const Header &header) {
        columns.clear();
        for (const QString &key : keys)
            columns.push_back(std::ranges::find(header, key, &Heading::key) - header.begin());
        return std::ranges::max(columns) < header.size();
    });
    if (!found)
        table.atLine([&] { throw Error("Expected the columns %1.", keys.join(", ")); });
    return columns;
}

void readCorpusFile(const QString &path, PretrainingRecording &recording)
{
    Table table({path, path}, {});
    const std::vector<std::size_t> columns = findColumns(table, {"time", "accx", "accy", "accz", "label"});
    std::vector<float> values;
    std::vector<std::uint8_t> labels;
    std::string labelName;
    std::uint8_t label = 0;
    double previousTime = 0;
    table.forEachRow([&] {
        const double time = table.requiredNumber(columns[0]);
        if (time - std::exchange(previousTime, time) > 1 && !labels.empty())
            recording.trialStarts.push_back(std::ssize(labels));
        for (const std::size_t column : {columns[1], columns[2], columns[3]})
            values.push_back(float(table.requiredNumber(column) / 1000));
        if (table.text(columns[4]) != labelName) {
            labelName = table.text(columns[4]);
            label = findCorpusLabel(toText(labelName));
        }
        labels.push_back(label);
    });
    recording.acceleration = torch::tensor(values).view({-1, 3});
    recording.labels = torch::tensor(labels, torch::kUInt8);
}

/// Reads an ICHI14 night: run-length encoded rows at 100 Hz, with 32 counts for 1 g. Sleep is labelled as lying.
PretrainingRecording readNight(const QString &path)
{
    constexpr std::int64_t decimation = 100 / std::int64_t(encoderRate);
    std::map<QString, torch::Tensor> fields;
    for (const Array &array : readArrays({path, path}))
        fields[array.name] = torch::tensor(array.values, torch::kFloat32);
    const torch::Tensor rows = torch::stack({fields.at("x"), fields.at("y"), fields.at("z"), fields.at("gt")}, 1)
                                   .repeat_interleave(fields.at("d").to(torch::kInt64), 0)
                                   .unfold(0, decimation, decimation);
    const torch::Tensor stages = rows.select(1, 3).select(1, 0);
    return {.dataSet = "ichi14",
            .region = BodyRegion::Wrist,
            .isNight = true,
            .acceleration = (rows.slice(1, 0, 3).mean(2) - 128) / 32,
            .labels = ((stages > 0) & (stages < 6)).to(torch::kUInt8) * findCorpusLabel("lying")};
}

} // namespace

std::vector<PretrainingRecording> readPretrainingCorpus(const QDir &directory)
{
    const QString manifestPath = directory.filePath("corpus/manifest.csv");
    Table manifest({manifestPath, manifestPath}, {});
    const std::vector<std::size_t> columns = findColumns(manifest, {"file", "dataset", "placement", "split"});
    std::vector<PretrainingRecording> corpus;
    QStringList paths;
    manifest.forEachRow([&] {
        const auto dataSet = licensedDataSets.find(toText(manifest.text(columns[1])));
        const std::optional<BodyRegion> region = findBodyRegion(toText(manifest.text(columns[2])));
        if (manifest.text(columns[3]) != "train" || dataSet == licensedDataSets.end() || !region)
            return;
        corpus.push_back({dataSet->first, *region, dataSet->second});
        paths << directory.filePath("corpus/" + toText(manifest.text(columns[0])));
    });
    inParallel(corpus.size(), [&](std::size_t index) { readCorpusFile(paths.at(qsizetype(index)), corpus[index]); });

    const QFileInfoList nights = QDir(directory.filePath("sleep")).entryInfoList({"*.npy"}, QDir::Files, QDir::Name);
    if (nights.isEmpty())
        throw Error("%1 holds no .npy file.", directory.filePath("sleep"));
    for (qsizetype index = 0; index < nights.size(); index += 2)
        corpus.push_back(readNight(nights[index].filePath()));
    return corpus;
}

} // namespace ks
