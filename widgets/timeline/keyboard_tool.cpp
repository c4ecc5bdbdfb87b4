#include "widgets/timeline/keyboard_tool.h"

#include "core/annotation/movement.h"
#include "core/base/error.h"
#include "widgets/common/controls.h"

#include <QSettings>

namespace ks {

Micros snapped(const Document &document, Micros time, Micros reach)
try {
    const OpenRecording &current = document.current();
    return current.reader ? changePointNear(*current.reader, time, reach).value_or(time) : time;
} catch (const Error &) {
    return time; // The timeline shows the damage.
}

KeyboardTool::KeyboardTool(Timeline &timeline, Document &document, Commands &commands)
    : QObject(&timeline), m_timeline(timeline), m_document(document), m_commands(commands),
      m_viewport(timeline.viewport())
{
    bindPlaying();
    bindEditing();
    bindDigits();
    bindTiers();
    connect(&m_viewport, &Viewport::playheadMoved, this, &KeyboardTool::followPlayhead);
    connect(&document, &Document::recordingOpened, this, &KeyboardTool::stopMarking);
    connect(&document, &Document::revealed, this, [this](Interval span) {
        stopMarking();
        m_viewport.movePlayhead(span.start);
    });
    // A label ends one segment and begins the next, so that a key for each keeps up with the playing.
    connect(&timeline.labeller(), &Labeller::labelled, this, [this](Interval span) {
        if (m_markedFrom) {
            m_markedFrom = span.end;
            followPlayhead();
        }
    });
}

void KeyboardTool::bindPlaying()
{
    Player &player = m_timeline.player();
    m_commands.bind(Command::Play, m_timeline.canvas(), [&player] { player.setPlaying(!player.isPlaying()); });
    m_commands.bind(Command::Faster, &m_timeline, [&player] { player.setSpeed(2 * player.speed()); });
    m_commands.bind(Command::Slower, &m_timeline, [&player] { player.setSpeed(player.speed() / 2); });
    m_commands.bind(Command::StepBack, m_timeline.canvas(), [&player] { player.step(-1); });
    m_commands.bind(Command::StepForward, m_timeline.canvas(), [&player] { player.step(1); });
    m_commands.bind(Command::PreviousBoundary, &m_timeline, [this] { goToBoundary(false); });
    m_commands.bind(Command::NextBoundary, &m_timeline, [this] { goToBoundary(true); });
    m_commands.bind(Command::NextGap, &m_timeline, [this] { goToGap(); });
}

void KeyboardTool::bindEditing()
{
    Labeller &labeller = m_timeline.labeller();
    m_commands.bind(Command::MarkSpan, &m_timeline, [this] { toggleMarking(); });
    m_commands.bind(Command::Chain, &m_timeline, [this] {
        const Micros from = m_document.selection().empty() ? m_viewport.playhead() : m_document.selection().end;
        m_markedFrom = from;
        m_viewport.movePlayhead(std::max(m_viewport.playhead(), from));
    });
    m_commands.bind(Command::LabelByName, &m_timeline, [this] {
        m_timeline.player().setPlaying(false);
        pickActivity(m_document, &m_timeline, [this](Id activity) { labelAs(activity); });
    });
    m_commands.bind(Command::Split, &m_timeline, [this, &labeller] { labeller.splitAt(m_viewport.playhead()); });
    m_commands.bind(Command::Join, &m_timeline, [&labeller] { labeller.joinWithNext(); });
    for (const auto &[command, steps] : {std::pair(Command::StartEarlier, Interval{-1, 0}),
                                         {Command::StartLater, {1, 0}},
                                         {Command::EndEarlier, {0, -1}},
                                         {Command::EndLater, {0, 1}}})
        m_commands.bind(command, m_timeline.canvas(), [this, &labeller, by = steps] {
            const Micros step = m_viewport.range().length() / 300;
            if (const Interval span = m_document.selection(); !span.empty())
                labeller.resizeSelection({span.start + by.start * step, span.end + by.end * step});
        });
    m_commands.bind(Command::SnapSelection, &m_timeline, [this, &labeller] {
        const Interval span = m_document.selection();
        const Micros reach = std::min(m_viewport.range().length() / 30, span.length() / 3);
        if (!span.empty())
            labeller.resizeSelection({snapped(m_document, span.start, reach), snapped(m_document, span.end, reach)});
    });
    QAction *snapping = m_commands[Command::SnapEdges];
    snapping->setCheckable(true);
    snapping->setChecked(QSettings().value("snap", true).toBool());
    m_commands.bind(Command::SnapEdges, &m_timeline,
                    [snapping] { QSettings().setValue("snap", snapping->isChecked()); });
}

void KeyboardTool::bindDigits()
{
    for (std::size_t index = 0; index < digitCount; ++index)
        m_commands.bind(digitCommand(index), &m_timeline,
                        [this, index] { labelAs(digitActivities(m_document.ontology()).at(index).id); });
    const auto name = [this] {
        const std::vector<Activity> activities = digitActivities(m_document.ontology());
        for (std::size_t index = 0; index < digitCount; ++index) {
            QAction *action = m_commands[digitCommand(index)];
            const bool used = index < activities.size();
            const QString text =
                used ? fill(Tr::tr("Label as \"%1\""), activities[index].name) : fill(Tr::tr("Activity %1"), index + 1);
            action->setVisible(used);
            action->setEnabled(used);
            action->setText(plainEntry(text));
            action->setData(text);
        }
    };
    connect(&m_document, &Document::ontologyChanged, this, name);
    name();
}

void KeyboardTool::bindTiers()
{
    for (const auto &[command, step] : {std::pair(Command::TierAbove, -1), {Command::TierBelow, 1}})
        m_commands.bind(command, m_timeline.canvas(), [this, by = step] {
            std::vector<Id> tiers{0};
            std::ranges::transform(m_document.current().tiers, std::back_inserter(tiers), &Tier::id);
            m_document.activateTier(tiers[std::clamp<std::ptrdiff_t>(
                std::ranges::find(tiers, m_document.target().id) - tiers.begin() + by, 0, std::ssize(tiers) - 1)]);
        });
    m_commands.bind(Command::AddTier, &m_timeline, [this] { askForTier(); });
    m_commands.bind(Command::RemoveTier, &m_timeline, [this] {
        const Tier tier = m_document.target();
        m_document.edit(fill(Tr::tr("Remove \"%1\""), tier.title()), [&](Study &study) { removeTier(study, tier.id); });
    });
    const auto enable = [this] { m_commands[Command::RemoveTier]->setEnabled(m_document.activeTier() != nullptr); };
    connect(&m_document, &Document::tiersChanged, this, enable);
    enable();
}

void KeyboardTool::toggleMarking()
{
    const bool isPoint = m_document.target().form == TierForm::Points;
    if (!m_markedFrom && !isPoint) {
        m_markedFrom = m_viewport.playhead();
        followPlayhead();
        return;
    }
    stopMarking();
    if (isPoint)
        m_document.select(Interval{m_viewport.playhead(), m_viewport.playhead() + 1}.clippedTo(m_viewport.extent()));
    m_commands[Command::LabelSelection]->trigger();
}

void KeyboardTool::followPlayhead()
{
    if (m_markedFrom)
        m_document.select(
            {std::min(*m_markedFrom, m_viewport.playhead()), std::max(*m_markedFrom, m_viewport.playhead())});
}

void KeyboardTool::labelAs(Id activity)
{
    if (m_document.target().form == TierForm::Points &&
        (m_timeline.player().isPlaying() || m_document.selection().empty()))
        m_document.select(Interval{m_viewport.playhead(), m_viewport.playhead() + 1}.clippedTo(m_viewport.extent()));
    m_timeline.labeller().label(activity);
}

void KeyboardTool::goToBoundary(bool forwards)
{
    const Micros now = m_viewport.playhead();
    Micros next = forwards ? m_viewport.extent().end : 0;
    for (const Mark &mark : m_document.marksIn(forwards ? Interval{now, next} : Interval{0, now})) {
        for (const Micros edge : {mark.span.start, mark.span.length() > 1 ? mark.span.end : mark.span.start})
            next = std::min(now, next) < edge && edge < std::max(now, next) ? edge : next;
    }
    m_viewport.movePlayhead(next);
}

void KeyboardTool::goToGap()
{
    const Interval rest{m_document.selection().empty() ? m_viewport.playhead() : m_document.selection().end,
                        m_viewport.extent().end};

    const Intervals gaps = subtract({rest}, spansOf(m_document.marksIn(rest)));
    if (const auto gap = std::ranges::find_if(gaps, [](Interval span) { return span.length() >= second / 10; });
        gap != gaps.end())
        m_document.reveal(*gap);
}

void KeyboardTool::askForTier()
{
    auto *dialog = new FormDialog(&m_timeline, Tr::tr("New tier"), Tr::tr("Add"));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&Name"), "name");
    QLineEdit *annotator = addLine(dialog->form(), Tr::tr("&Annotator"), "annotator");
    annotator->setText(annotatorName());
    auto *form = new QComboBox;
    form->setObjectName("form");
    form->addItems({Tr::tr("Activities, one at a time"), Tr::tr("Activities that may overlap"), Tr::tr("Point events"),
                    Tr::tr("Free text"), Tr::tr("Captions, one at a time")});
    dialog->form()->addRow(Tr::tr("&Holds"), form);
    dialog->onAccept([=, this] {
        const Tier tier{0, name->text().simplified(), annotator->text().simplified(), TierForm(form->currentIndex())};
        Id added = 0;
        m_document.commit(fill(Tr::tr("Add the tier \"%1\""), tier.title()),
                          [&](Study &study) { added = addTier(study, m_document.current().recording.id, tier); });
        m_document.activateTier(added);
    });
    dialog->open();
}

} // namespace ks
