// WiFiTAD: an array of 100 packets a second for each recording, in validation_npy (the training split) or test_npy,
// and tables of labels in packets. The files do not say who was recorded.
#include "core/formats/arrays/arrays.h"
#include "core/formats/data_sets/array_streams.h"
#include "core/formats/readers.h"
#include "core/formats/table.h"
#include <ranges>

namespace ks {
namespace {

constexpr Micros wifiTadPeriod = 10'000;

std::multimap<QString, NamedSegment> readWifiTadLabels(const InputFile &file)
{
    Table table(file, {});
    if (!table.findHeader([](const Header &header) {
            return header.size() >= 5 && header[0].key == "video" && header[3].key == "start";
        }))
        throw Error(Tr::tr("%1, line 1: Expected the header video,type,type_idx,start,end."), file.shownAs);
    std::multimap<QString, NamedSegment> labels;
    const auto time = [&](std::size_t column) {
        return Micros(std::clamp(table.requiredNumber(column), 0.0, 1e9)) * wifiTadPeriod;
    };
    table.forEachRow(
        [&] { labels.emplace(toText(table.text(0)), NamedSegment{{time(3), time(4)}, toText(table.text(1))}); });
    return labels;
}

class WifiTadReader : public Reader
{
public:
    QString name() const override { return "WiFiTAD"; }
    bool recognises(const InputFile &file) const override
    {
        return isSignal(file) || file.path.endsWith("_Annotation_ours.csv");
    }

    void read(const std::vector<InputFile> &files, const ImportOptions & /*options*/, Intake &intake,
              const Progress &progress) const override
    {
        if (std::ranges::none_of(files, isSignal))
            throw Error(Tr::tr("%1 holds labels of WiFiTAD, but its folders validation_npy and test_npy are missing."),
                        files.front().shownAs);
        std::multimap<QString, NamedSegment> labels;
        for (const InputFile &file : files) {
            if (!isSignal(file))
                labels.merge(readWifiTadLabels(file));
        }
        intake.addOntology("wifitad");
        intake.account().notes << Tr::tr("WiFiTAD does not say who was recorded. Each recording counts as a person, "
                                         "but the same volunteers are on both sides of its split.");
        if (labels.empty())
            intake.account().notes << Tr::tr("The folder annotations is missing, so the recordings have no labels.");
        for (std::size_t done = 0; const InputFile &file : files) {
            progress.report(double(done++) / double(files.size()));
            if (!isSignal(file))
                continue;
            const std::vector<Array> arrays = readArrays(file);
            if (arrays.size() != 1 || arrays.front().shape.size() < 2 || arrays.front().values.empty())
                throw Error(Tr::tr("%1 holds no array of packets."), file.shownAs);
            const std::size_t width = arrays.front().values.size() / arrays.front().shape.front();
            intake.addRecording(
                {.name = file.baseName(), .publishedTest = file.folderName() == "test_npy"}, file.shownAs,
                [&](Recording &, SignalWriter &writer) {
                    addArrayStream(writer,
                                   {.source = csiSource(
                                        "office", int(std::min<std::size_t>(width, SignalWriter::mostChannels + 1))),
                                    .rate = 1 / toSeconds(wifiTadPeriod)},
                                   arrays.front().values, width, 0);
                    const auto [first, end] = labels.equal_range(file.baseName());
                    const auto own = std::ranges::subrange(first, end) | std::views::values;
                    return std::vector(own.begin(), own.end());
                });
        }
    }

private:
    static bool isSignal(const InputFile &file)
    {
        return file.path.endsWith(".npy") && (file.folderName() == "validation_npy" || file.folderName() == "test_npy");
    }
};

} // namespace

std::unique_ptr<Reader> makeWifiTadReader()
{
    return std::make_unique<WifiTadReader>();
}

} // namespace ks
