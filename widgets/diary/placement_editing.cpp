#include "widgets/diary/placement_editing.h"

#include "core/report/mounting_report.h"
#include "widgets/common/controls.h"

namespace ks {
namespace {

/// Returns whether the placement is still unknown. It may have been set since the model's last run.
bool isPlacementGuessed(const Recording &recording, const Mounting &mounting)
{
    return mounting.guessConfidence && !findBodyRegion(recording.streams.at(mounting.streamIndex).source.placement);
}

/// The JSON name of each region is also an entry of the placement catalogue.
QString getRegionPlacement(BodyRegion region)
{
    return Json(region).get<QString>();
}

} // namespace

void commitPlacement(Document &document, StreamReference target, const QString &placement)
{
    if (placement.trimmed().isEmpty())
        throw Error(Tr::tr("Choose or type a placement."));
    const auto found = std::ranges::find(document.recordings(), target.recording, &Recording::id);
    if (found == document.recordings().end())
        throw Error(Tr::tr("The recording has been removed."));
    Recording recording = *found;
    // A gyroscope in a separate stream belongs to the same sensor.
    const QString previous = recording.streams.at(target.streamIndex).source.placement;
    for (Stream &stream : recording.streams) {
        if (stream.source.kind == StreamKind::Imu && stream.source.placement == previous)
            stream.source.placement = placement;
    }
    document.commit(Tr::tr("Set the placement"), [&](Study &study) { updateRecording(study, recording); });
}

PlacementBanner::PlacementBanner(Clinic &summaryController, const Commands &commands)
    : Banner("guess"), m_summaryController(summaryController)
{
    commands.bind(Command::ConfirmPlacement, this,
                  [this] { m_summaryController.document().reporting([this] { openPlacementDialog(); }); });
    connect(&summaryController, &Clinic::summaryChanged, this, &PlacementBanner::refresh);
}

void PlacementBanner::refresh()
{
    const auto summary = m_summaryController.summary();
    for (const Visit::Part &part : summary ? std::span(summary->visit.parts) : std::span<const Visit::Part>()) {
        if (!part.mounting || !isPlacementGuessed(part.recording, *part.mounting))
            continue;
        const auto confirm = [this, target = StreamReference{part.recording.id, part.mounting->streamIndex}] {
            m_summaryController.document().reporting(
                [&] { commitPlacement(m_summaryController.document(), target, placement()); });
        };
        setContent(summary->visit.parts.size() == 1
                       ? fill(Tr::tr("Placement: %1."), formatPlacement(part))
                       : fill(Tr::tr("Placement of %1: %2."), part.recording.name, formatPlacement(part)),
                   Tr::tr("Confirm placement"), confirm, getRegionPlacement(part.mounting->region));
        return;
    }
    setContent({});
}

void PlacementBanner::openPlacementDialog()
{
    Document &document = m_summaryController.document();
    const Recording recording = document.current().recording;
    const std::optional<Mounting> mounting = loadMounting(document.study(), recording.id);
    const auto accelerometer = std::ranges::find_if(recording.streams, &Source::hasAccelerometer, &Stream::source);
    if (accelerometer == recording.streams.end())
        throw Error(Tr::tr("Open a recording that has an accelerometer."));
    const int streamIndex = mounting ? mounting->streamIndex : int(accelerometer - recording.streams.begin());

    auto *dialog = new FormDialog(window(), Tr::tr("Placement"), Tr::tr("Confirm"));
    auto *box = new PlacementBox("placement");
    dialog->form()->addRow(Tr::tr("P&lacement"), box);
    box->setPlacement(recording.streams.at(streamIndex).source.placement);
    if (mounting && isPlacementGuessed(recording, *mounting)) {
        box->setPlacement(getRegionPlacement(mounting->region));
        dialog->form()->addRow({}, quietLabel(formatPlacement(recording, *mounting)));
    }
    dialog->onAccept([&document, box, target = StreamReference{recording.id, streamIndex}] {
        commitPlacement(document, target, box->placement());
    });
    box->setFocus();
    dialog->open();
}

} // namespace ks
