#include "widgets/annotation/alignment_dialog.h"

#include "core/annotation/movement.h"
#include "core/base/error.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace ks {
namespace {

/// The video is source 0, since the first stream is what the others are aligned to.
Alignment alignmentOf(const OpenRecording &current, int source)
{
    return source == 0 ? current.video.alignment : current.recording.streams[source].details.alignment;
}

QDoubleSpinBox *addSeconds(QFormLayout *form, const QString &label, const char *name, Micros value)
{
    auto *box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(3);
    box->setRange(-4e7, 4e7);
    box->setSingleStep(0.02);
    box->setSuffix(Tr::tr(" s"));
    box->setValue(toSeconds(value));
    form->addRow(label, box);
    return box;
}

std::pair<Micros, Micros> correlate(const Document &document, Interval range, const VideoPanel &video, int source)
{
    const OpenRecording &current = document.current();
    if (!current.reader || range.length() > 10 * minute)
        throw Error(Tr::tr("Select at most ten minutes around a shake or a jump."));
    const std::vector<float> movement =
        source == 0 ? video.movement(range) : movementOf(*current.reader, source, range);
    if (source == 0 && std::ranges::all_of(movement, [](float value) { return std::isnan(value); }))
        throw Error(Tr::tr("Play this stretch once, so that the video's movement is known."));
    return proposeAnchor(*current.reader, 0, range, movement, alignmentOf(current, source));
}

void storeAlignment(Document &document, int source, const Alignment &alignment)
{
    Recording recording = document.current().recording;
    const VideoLink video{document.current().video.path, alignment};
    document.commit(fill(Tr::tr("Align: %1"), alignment.text()), [&](Study &study) {
        if (source == 0) {
            setVideo(study, recording.id, video);
        } else {
            recording.streams[source].details.alignment = alignment;
            updateRecording(study, recording);
        }
    });
}

} // namespace

void askForAlignment(Document &document, Timeline &timeline, const VideoPanel &video)
{
    const OpenRecording &current = document.current();
    if (current.video.path.isEmpty() && current.recording.streams.size() < 2) {
        Q_EMIT document.problem(Tr::tr("There is nothing to align: the recording has one stream and no video."));
        return;
    }
    timeline.player().setPlaying(false);
    const Interval selection = document.selection();
    const Micros playhead = timeline.viewport().playhead();
    auto *dialog = new FormDialog(&timeline, Tr::tr("Align streams and video"), Tr::tr("Apply"));
    QFormLayout *form = dialog->form();
    form->addRow(
        quietLabel(fill(Tr::tr("Say where one moment shows in the source and in the first stream (%1). One anchor "
                               "gives the offset, and a second one far away the drift. The files stay as they are."),
                        current.recording.streams.front().source.placementText())));
    QComboBox *sources = narrowChooser("source", Tr::tr("Source"));
    if (!current.video.path.isEmpty())
        sources->addItem(Tr::tr("Video"), 0);
    for (int stream = 1; stream < std::ssize(current.recording.streams); ++stream)
        sources->addItem(current.recording.streams[stream].text(), stream);
    form->addRow(Tr::tr("&Source"), sources);
    QDoubleSpinBox *shown = addSeconds(form, Tr::tr("&Now shown at"), "shownAt", playhead);
    QDoubleSpinBox *belongs =
        addSeconds(form, Tr::tr("&Belongs at"), "belongsAt", selection.empty() ? playhead : selection.start);
    auto *propose = new QPushButton(Tr::tr("Propose by correlation"));
    propose->setObjectName("propose");
    propose->setAutoDefault(false);
    form->addRow({}, propose);
    auto *afresh = new QCheckBox(Tr::tr("Forget the earlier anchors"));
    form->addRow({}, afresh);
    QLabel *state = plainLabel();
    state->setObjectName("alignmentState");
    form->addRow(state);

    const auto present = [sources, &document] {
        return alignmentOf(document.current(), sources->currentData().toInt());
    };
    const auto describe = [=] {
        state->setText(fill(Tr::tr("Anchors so far: %1; %2."), present().anchors.size(), present().text()));
    };
    QObject::connect(sources, &QComboBox::currentIndexChanged, state, describe);
    describe();
    QObject::connect(propose, &QPushButton::clicked, state,
                     [=, &document, &video, range = selection.empty() ? timeline.viewport().range() : selection] {
                         try {
                             const auto [own, time] = correlate(document, range, video, sources->currentData().toInt());
                             shown->setValue(toSeconds(present().toRecording(own)));
                             belongs->setValue(toSeconds(time));
                             describe();
                         } catch (const Error &problem) {
                             state->setText(messageOf(problem));
                         }
                     });
    dialog->onAccept([=, &document] {
        auto anchors = afresh->isChecked() ? decltype(Alignment::anchors)() : present().anchors;
        const Micros own = present().toOwn(fromSeconds(shown->value()));
        // A new anchor corrects one close by.
        std::erase_if(anchors, [own](const auto &anchor) { return std::abs(anchor.first - own) < 10 * second; });
        anchors.emplace_back(own, fromSeconds(belongs->value()));
        storeAlignment(document, sources->currentData().toInt(), Alignment::through(anchors));
    });
    dialog->open();
}

} // namespace ks
