#include "core/exports/export.h"

#include "core/base/error.h"
#include "core/exports/writers.h"
#include "core/study/ontology_store.h"
#include "core/study/tier_store.h"

#include <QRegularExpression>

namespace ks {

const std::vector<ExportFormat> &exportFormats()
{
    static const std::vector<ExportFormat> formats{
        {"segments-csv", Tr::tr("Segments as a table"), "csv", false, writeSegmentsCsv},
        {"eaf", Tr::tr("ELAN, with all tiers"), "eaf", true, writeEafFile},
        {"label-studio", "Label Studio", "json", false, writeLabelStudio},
        {"audacity", Tr::tr("Audacity labels"), "txt", true, writeAudacity},
        {"bids-events", Tr::tr("BIDS events"), "tsv", true, writeBidsEvents},
        {"activitynet", "ActivityNet", "json", false, writeActivityNet},
        {"motion-bids", Tr::tr("Motion-BIDS, with the signals"), {}, false, writeMotionBids},
        {"samples-csv", Tr::tr("Samples, each with its label"), "csv", true, writeLabelledSamples},
        {"npz", Tr::tr("Labelled windows for training"), "npz", false, writeWindows},
        {"coco", Tr::tr("The diary as COCO captions"), "json", false, writeCoco},
        {"webvtt", Tr::tr("The diary as WebVTT subtitles"), "vtt", true, writeWebVtt}};
    return formats;
}

QString fileNameFor(const QString &name, QSet<QString> &taken)
{
    const QString plain = QString(name).replace(QRegularExpression(R"(^\.|[^\p{L}\p{N} ._-])"), "_").left(60);
    QString free = plain;
    for (int number = 2; taken.contains(free.toCaseFolded()); ++number)
        free = fill("%1-%2", plain, number);
    taken << free.toCaseFolded();
    return free;
}

QStringList exportStudy(Study &study, const ExportRequest &request, const Progress &progress)
{
    const auto format = std::ranges::find(exportFormats(), request.format, &ExportFormat::name);
    if (format == exportFormats().end())
        throw Error(Tr::tr("There is no format \"%1\"."), request.format);
    Exported all{study, request, {}, {}, progress};
    study.db().snapshot([&] {
        all.ontology = loadOntology(study);
        std::vector<Recording> recordings =
            request.recordings.isEmpty() ? loadRecordings(study) : std::vector<Recording>();
        for (const QString &name : request.recordings)
            recordings.push_back(findRecording(study, name));
        for (const Recording &recording : recordings) {
            const std::vector<Tier> tiers = loadAllTiers(study, recording.id);
            const auto chosen =
                std::ranges::find(tiers, request.tier.isEmpty() ? labelsTierName : request.tier, &Tier::title);
            if (chosen != tiers.end())
                all.parts.push_back({recording, tiers, *chosen});
        }
    });
    if (all.parts.empty())
        throw Error(request.tier.isEmpty() ? Tr::tr("The study has no recordings.")
                                           : Tr::tr("None of the recordings has that tier."));
    if (!format->oneEach || (all.parts.size() == 1 && !QFileInfo(request.path).isDir())) {
        format->write(all, request.path);
        return {request.path};
    }
    if (!QDir().mkpath(request.path))
        throw Error(Tr::tr("Cannot create the folder %1."), request.path);
    QStringList paths;
    QSet<QString> taken;
    for (const Exported::Part &part : all.parts) {
        const Progress own = progress.step(paths.size(), all.parts.size());
        paths << QDir(request.path).filePath(fileNameFor(part.recording.name, taken) + u'.' + format->suffix);
        format->write({study, request, all.ontology, {part}, own}, paths.back());
    }
    return paths;
}

} // namespace ks
