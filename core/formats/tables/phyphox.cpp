// phyphox: a folder with a table for each sensor, timed in seconds of the experiment, and meta/time.csv with the wall
// clock of each start after a pause.
#include "core/formats/readers.h"
#include "core/formats/tables/headings.h"
#include "core/formats/tables/table_import.h"

namespace ks {
namespace {

struct Starts
{
    std::map<Micros, Micros> wallByExperiment;
    QString zone;
};

Starts readStarts(const InputFile &file)
{
    Starts starts;
    Table table(file, {});
    if (!table.findHeader([](const Header &header) { return header.size() == 4 && header.front().key == "event"; }))
        return starts;
    table.forEachRow([&] {
        if (toText(table.text(0)).toUpper() != "START" || !isEpochTime(table.requiredNumber(2) * second))
            return;
        starts.wallByExperiment[fromSeconds(std::clamp(table.requiredNumber(1), 0.0, 1e9))] =
            fromSeconds(table.requiredNumber(2));
        starts.zone = toText(table.text(3)).section(u' ', -1);
    });
    return starts;
}

/// The best table of each sensor.
std::vector<TablePart> chooseParts(const std::vector<InputFile> &tables, const ImportOptions &options, Intake &intake)
{
    // Acceleration, then rotation: each with how good it is.
    std::array<std::pair<int, const InputFile *>, 2> best{};
    for (const InputFile &file : tables) {
        const TableLayout layout = Table(file, {}).findHeader(isSignalHeader)
                                       ? TableLayout::of(TablePreview::of(file, {}), options)
                                       : TableLayout();
        for (const TableLayout::Feed &feed : layout.feeds) {
            auto &own = best.at(feed.stream.source.hasAccelerometer() ? 0 : 1);
            if (const int quality = feed.stream.details.withoutGravity ? 1 : 2; quality > own.first)
                own = {quality, &file};
        }
    }
    std::vector<TablePart> parts;
    for (const InputFile &file : tables) {
        if (&file == best[0].second || &file == best[1].second)
            parts.insert(&file == best[0].second ? parts.begin() : parts.end(), {file, options});
        else
            intake.note(file.shownAs, Tr::tr("Skipped, as another sensor or a poorer table of the same one."));
    }
    return parts;
}

class PhyphoxReader : public Reader
{
public:
    QString name() const override { return "phyphox"; }
    bool takesOptions() const override { return true; }

    bool recognises(const InputFile &file) const override
    {
        return file.path.endsWith(".csv") && (file.sibling("meta/time.csv").exists() ||
                                              (file.folderName() == "meta" && file.sibling("time.csv").exists()));
    }

    void read(const std::vector<InputFile> &files, const ImportOptions &options, Intake &intake,
              const Progress &progress) const override
    {
        std::map<QString, std::vector<InputFile>> folders;
        for (const InputFile &file : files) {
            if (file.sibling("meta/time.csv").exists())
                folders[QFileInfo(file.path).absolutePath()].push_back(file);
        }
        if (folders.empty())
            throw Error(Tr::tr("%1 holds no table of an accelerometer or a gyroscope."), files.front().shownAs);
        for (std::size_t done = 0; const auto &[folder, tables] : folders) {
            const Starts starts = readStarts(tables.front().sibling("meta/time.csv"));
            std::vector<TablePart> parts = chooseParts(tables, options, intake);
            if (parts.empty())
                throw Error(Tr::tr("%1 holds no table of an accelerometer or a gyroscope."),
                            tables.front().folderName());
            for (TablePart &part : parts)
                part.retime = [&walls = starts.wallByExperiment](TimeValue time) {
                    if (walls.empty())
                        return time;
                    const auto next = walls.upper_bound(time.time);
                    const auto &[experiment, wall] = next == walls.begin() ? *next : *std::prev(next);
                    return TimeValue{wall + time.time - experiment, true};
                };
            const bool alone = tables.size() == 1 && tables.front().chosen;
            importTables({.name = alone ? tables.front().baseName() : tables.front().folderName(),
                          .person = options.person,
                          .deviceZone = starts.zone},
                         parts, intake, progress.step(done++, folders.size()));
        }
    }
};

} // namespace

std::unique_ptr<Reader> makePhyphoxReader()
{
    return std::make_unique<PhyphoxReader>();
}

} // namespace ks
