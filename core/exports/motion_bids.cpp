// Motion-BIDS: a subject for each person, a run for each recording, and a tracking system for each IMU. It has no kind
// of channel for CSI. Dates are left out, since they would identify people.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/output.h"
#include "core/exports/writers.h"

#include <ranges>

namespace ks {
namespace {

void writeTrackingSystem(const Exported &what, const Exported::Part &part, int number, const QString &stem)
{
    const Stream &stream = part.recording.streams[number];
    const QString point =
        stream.source.placement.isEmpty() ? QString("n/a") : csvField(stream.source.placement.simplified());
    QString channels = "name\tcomponent\ttype\ttracked_point\tunits\nlatency\tn/a\tLATENCY\tn/a\ts\n";
    for (const QString &channel : stream.source.channels)
        channels +=
            fill(channel.startsWith("acc") ? QString("%1\t%2\tACCEL\t%3\tm/s^2\n") : "%1\t%2\tGYRO\t%3\trad/s\n",
                 channel, channel.last(1), point);
    writeFile(stem + "_channels.tsv", channels.toUtf8());
    writeFile(stem + "_events.tsv", bidsEvents(part, what.ontology));
    const double nominal = stream.details.nominalRate > 0 ? stream.details.nominalRate : stream.rate;
    writeFile(stem + "_motion.json", Json{{"TaskName", "activity"},
                                          {"SamplingFrequency", nominal},
                                          {"SamplingFrequencyEffective", stream.rate},
                                          {"TaskDescription", part.recording.name}}
                                         .dump(1));
    OutputFile motion(stem + "_motion.tsv");
    forEachMinute(what, part.recording, number, [&](const Samples &samples) {
        std::string rows;
        for (std::size_t row = 0; row < samples.size(); ++row, rows += '\n')
            appendNumbers(rows, samples.times[row], samples.row(row), '\t');
        motion.write(rows);
    });
    motion.commit();
}

} // namespace

void writeMotionBids(const Exported &what, const QString &path)
{
    const QDir root(path);
    const auto hasImu = [](const Exported::Part &part) {
        return std::ranges::any_of(part.recording.streams,
                                   [](const Stream &stream) { return stream.source.kind == StreamKind::Imu; });
    };
    if (std::ranges::none_of(what.parts, hasImu))
        throw Error(Tr::tr("Motion-BIDS holds IMU signals, and these recordings have none."));
    if (root.exists() && !root.isEmpty())
        throw Error(Tr::tr("%1 already holds other files. Name a new or empty folder."), path);
    OutputFolder folder(path);
    QStringList people;
    std::map<QString, int> runs;
    QString participants = "participant_id\tcode\n";
    for (const Exported::Part &part : what.parts | std::views::filter(hasImu)) {
        const QString &person = part.recording.person;
        const bool isNew = !people.contains(person);
        people << (isNew ? QStringList{person} : QStringList());
        const QString subject = "sub-" + toText(people.indexOf(person) + 1).rightJustified(3, u'0');
        participants += isNew ? fill("%1\t%2\n", subject, csvField(person.simplified())) : QString();
        root.mkpath(subject + "/motion");
        const int run = ++runs[person];
        for (int stream = 0; stream < std::ssize(part.recording.streams); ++stream) {
            if (part.recording.streams[stream].source.kind == StreamKind::Imu)
                writeTrackingSystem(
                    what, part, stream,
                    root.filePath(fill("%1/motion/%1_task-activity_tracksys-imu%2_run-%3", subject, stream + 1, run)));
        }
    }
    writeFile(root.filePath("participants.tsv"), participants.toUtf8());
    writeFile(root.filePath("participants.json"),
              Json{{"code", {{"Description", "The person's code in the study"}}}}.dump(1));
    writeFile(root.filePath("dataset_description.json"),
              Json{{"Name", what.study.name()}, {"BIDSVersion", "1.9.0"}, {"DatasetType", "raw"}}.dump(1));
    folder.keep();
}

} // namespace ks
