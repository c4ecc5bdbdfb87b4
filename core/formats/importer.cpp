#include "core/formats/importer.h"

#include "core/base/error.h"
#include "core/formats/archives.h"
#include "core/formats/labels/label_files.h"
#include "core/jobs/download.h"

namespace ks {
namespace {

/// As recordings, or as the labels of one.
void readPaths(const QStringList &paths, const ImportOptions &options, const std::optional<Recording> &labelled,
               Intake &intake, const Progress &progress)
{
    FileFinder finder(intake.scratchFolder());
    for (qsizetype index = 0; index < paths.size(); ++index)
        finder.add(paths[index], progress.part(0, 0.2).step(index, paths.size()));
    if (labelled) {
        for (const InputFile &file : finder.files())
            readLabelFile(file, *labelled, options.zone, intake, progress.part(0.2, 1));
        return;
    }
    readRecordings(finder.files(), options, intake, progress.part(0.2, 1));
    if (intake.account().formats.isEmpty())
        throw Error(Tr::tr("Found no recording in %1. The manual's page Files lists what Kinescribe reads."),
                    paths.join(", "));
}

} // namespace

void readRecordings(std::vector<InputFile> files, const ImportOptions &options, Intake &intake,
                    const Progress &progress)
{
    std::ranges::sort(files, {}, &InputFile::shownAs);
    ImportAccount &account = intake.account();
    const auto total = double(files.size());
    double done = 0;
    for (const auto &reader : allReaders()) {
        std::vector<InputFile> own;
        std::vector<InputFile> others;
        for (InputFile &file : files) {
            progress.report(done / total);
            (reader->recognises(file) ? own : others).push_back(std::move(file));
        }
        files = std::move(others);
        if (own.empty())
            continue;

        const Progress part = progress.part(done / total, (done + double(own.size())) / total);
        part.report(0, fill(Tr::tr("Reading %1"), reader->name()));
        intake.setDataSet(reader->takesOptions() ? QString() : reader->name());
        reader->read(own, options, intake, part);
        done += double(own.size());
        account.formats << reader->name();
        if (!reader->takesOptions() && (!options.person.isEmpty() || !options.placement.isEmpty() || options.rate != 0))
            account.notes << fill(Tr::tr("%1 keeps its own people, placement and rate."), reader->name());
    }
    if (!files.empty())
        account.notes << fill(
            Tr::tr("Skipped %Ln file(s) without a known kind of recording, such as %1.", nullptr, int(files.size())),
            files.front().shownAs);
    account.notes.removeDuplicates();
}

ImportAccount importPaths(const QString &studyFolder, const QStringList &paths, const ImportOptions &options,
                          const Progress &progress)
{
    if (!options.zone.isEmpty())
        parseZone(options.zone);
    std::optional<Recording> labelled;
    if (!options.labelsFor.isEmpty())
        labelled = findRecording(Study::open(studyFolder), options.labelsFor);

    return takeIn(studyFolder, [&](Intake &intake) {
        readPaths(paths, options, labelled, intake, progress.part(0, 0.95));
        progress.report(0.95, Tr::tr("Storing"));
    });
}

ImportAccount inspectPaths(const QStringList &paths, const ImportOptions &options, const Progress &progress)
{
    Intake intake;
    readPaths(paths, options, {}, intake, progress);
    return intake.account();
}

ImportAccount importPublicSet(const QString &studyFolder, const PublicSet &set, const Progress &progress)
{
    constexpr qint64 largest = qint64(2) << 30;
    const QString fileName = QUrl(set.url).fileName();
    const QString mirror = qEnvironmentVariable("KINESCRIBE_DATA_MIRROR");
    return takeIn(studyFolder, [&](Intake &intake) {
        const QString path = QDir(intake.scratchFolder()).filePath(fileName);
        download(QUrl(mirror.isEmpty() ? set.url : mirror + u'/' + fileName), path, largest, progress.part(0, 0.5));
        FileFinder finder(intake.scratchFolder());
        finder.add(path, progress.part(0.5, 0.6));
        // Publishers add tables of features and documents, which are nothing to look into.
        const auto readers = allReaders();
        const Reader &own = **std::ranges::find(readers, set.name, &Reader::name);
        std::erase_if(finder.files(), [&](const InputFile &file) { return !own.recognises(file); });
        if (finder.files().empty())
            throw Error(Tr::tr("The download holds no files of %1."), set.name);
        readRecordings(finder.files(), {}, intake, progress.part(0.6, 0.95));
        intake.account().notes << fill(Tr::tr("%1 was recorded and labelled by %2."), set.name, set.credit);
    });
}

std::optional<TablePreview> previewTable(const QString &path, ImportOptions &options)
{
    if (!QFileInfo(path).isFile())
        return {};
    const QTemporaryDir scratch;
    FileFinder finder(scratch.path());
    finder.add(path, {});
    const auto readers = allReaders();
    for (const InputFile &file : finder.files()) {
        const auto reader = std::ranges::find_if(readers, [&](const auto &one) { return one->recognises(file); });
        if (reader == readers.end())
            continue;
        const auto table = (*reader)->asTable(file, scratch.path(), options);
        return table ? std::optional(TablePreview::of(*table, options.profile)) : std::nullopt;
    }
    return {};
}

} // namespace ks
