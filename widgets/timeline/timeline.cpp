#include "widgets/timeline/timeline.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/keyboard_tool.h"
#include "widgets/timeline/overview_strip.h"
#include "widgets/timeline/pointer_tool.h"
#include "widgets/timeline/views_dialog.h"
#include <QToolButton>

namespace ks {

Timeline::Timeline(Document &document, Commands &commands)
    : m_document(document), m_labeller(new Labeller(document, this)), m_plot(new TimelinePlot(document, m_viewport)),
      m_name(plainLabel()), m_simulated(plainLabel(Tr::tr("Simulated"))), m_description(lineLabel()),
      m_selection(plainLabel())
{
    m_name->setFont(scaledFont(font(), 1.2, QFont::DemiBold));
    m_name->setMaximumWidth(360);
    m_simulated->setObjectName("simulatedBadge");
    m_simulated->setToolTip(Tr::tr("Kinescribe generated this recording. No person was measured."));
    auto *heading = new QHBoxLayout;
    heading->setContentsMargins(2, 2, 2, 4);
    heading->setSpacing(10);
    for (QLabel *label : {m_name, m_simulated, m_description, m_selection}) {
        label->setWordWrap(false);
        heading->addWidget(label, label == m_description ? 1 : 0);
    }

    QToolButton *play = commands.buttonFor(Command::Play);
    const auto showPlaying = [this, action = commands[Command::Play]] {
        const QString verb = m_player->isPlaying() ? Tr::tr("Pause") : Tr::tr("Play");
        action->setIconText(m_player->speed() == 1 ? verb
                                                   : fill("%1 ×%2", verb, QLocale().toString(m_player->speed())));
    };
    connect(m_player, &Player::changed, this, showPlaying);
    showPlaying();
    heading->addWidget(play);
    heading->addWidget(commands.buttonFor(Command::Views));

    auto *scroller = new QScrollArea;
    scroller->setWidget(m_plot);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(scroller);
    layout->addWidget(new OverviewStrip(document, m_viewport));
    setFocusProxy(m_plot);

    connect(&document, &Document::recordingOpened, this, &Timeline::showRecording);
    connect(&document, &Document::selectionChanged, this, &Timeline::showSelection);
    connect(&document, &Document::revealed, &m_viewport, &Viewport::reveal);
    bindCommands(commands);
    showRecording();
}

Timeline::~Timeline()
{
    // It refers to the viewport, which as a member goes before the child widgets.
    delete m_plot;
}

QWidget *Timeline::canvas() const
{
    return m_plot;
}

std::vector<TimeScale> Timeline::rows() const
{
    std::vector<TimeScale> scales;
    for (const Track *track : m_plot->tracks())
        scales.push_back({m_viewport.range(), track->rect()});
    return scales;
}

void Timeline::bindCommands(Commands &commands)
{
    const auto zoom = [this](double factor) {
        const Interval seen = m_document.selection().clippedTo(m_viewport.range());
        m_viewport.zoom(factor, (seen.empty() ? m_viewport.range() : seen).centre());
    };
    commands.bind(Command::ZoomIn, this, [zoom] { zoom(0.5); });
    commands.bind(Command::ZoomOut, this, [zoom] { zoom(2); });
    commands.bind(Command::ZoomToAll, this, [this] { m_viewport.show(m_viewport.extent()); });
    commands.bind(Command::ZoomToSelection, this, [this] { m_viewport.frame(m_document.selection()); });
    commands.bind(Command::Views, this, [this] {
        askForViews(this, m_document.current().recording, m_plot->views(),
                    [this](const ViewSettings &views) { m_plot->setViews(views); });
    });
    commands.bind(Command::Earlier, m_plot, [this] { m_viewport.pan(-m_viewport.range().length() / 4); });
    commands.bind(Command::Later, m_plot, [this] { m_viewport.pan(m_viewport.range().length() / 4); });
    commands.bind(Command::GoToStart, m_plot, [this] { m_viewport.pan(-m_viewport.extent().length()); });
    commands.bind(Command::GoToEnd, m_plot, [this] { m_viewport.pan(m_viewport.extent().length()); });
    commands.bind(Command::PreviousLabel, this, [this] { selectNeighbour(false); });
    commands.bind(Command::NextLabel, this, [this] { selectNeighbour(true); });
    commands.bind(Command::SelectVisible, m_plot, [this] { m_document.select(m_viewport.range()); });
    commands.bind(Command::LabelSelection, this, [this] {
        m_labeller->labelSelection(m_plot->mapToGlobal(rows().front().rectOf(m_document.selection()).bottomLeft()));
    });
    commands.bind(Command::DeleteLabel, m_plot, [this] { m_labeller->deleteSelectedLabel(); });
    auto *tool = new PointerTool(*m_plot, m_document, m_viewport, *m_labeller);
    auto *keys = new KeyboardTool(*this, m_document, commands);
    commands.bind(Command::Deselect, m_plot, [this, tool, keys] {
        keys->stopMarking();
        if (!tool->abandonDrag())
            m_document.select({});
    });

    const auto enable = [this, &commands] {
        for (const Command command : {Command::ZoomToSelection, Command::LabelSelection})
            commands[command]->setEnabled(!m_document.selection().empty());
        commands[Command::DeleteLabel]->setEnabled(m_document.selectedMark().has_value());
    };
    connect(&m_document, &Document::selectionChanged, this, enable);
    enable();
}

void Timeline::showRecording()
{
    const Recording &recording = m_document.current().recording;
    constexpr int fewestSamplesInView = 8;
    Micros period = second;
    QStringList parts{fill(Tr::tr("Person %1"), recording.person), durationText(recording.duration)};
    if (recording.clock.startUtc)
        parts << fill(Tr::tr("from %1, %2 (%3)"), recording.clock.dateText(0), recording.clock.timeText(0, minute),
                      recording.clock.zone.isEmpty() ? Tr::tr("the device's clock") : recording.clock.zone);
    else
        parts << Tr::tr("no wall-clock time");
    for (const Stream &stream : recording.streams) {
        period = std::min(period, stream.period());
        parts << stream.rateText();
    }
    parts.removeDuplicates();
    if (std::exchange(m_shown, recording.id) != recording.id) {
        m_player->setPlaying(false);
        m_viewport.reset(recording.extent(), fewestSamplesInView * period);
    }
    m_name->setText(recording.name);
    m_simulated->setVisible(recording.simulated);
    m_description->setText(parts.join(" · "));
    m_description->setToolTip(plainTip(recording.signalsText()));
}

void Timeline::showSelection()
{
    const Interval span = m_document.selection();
    const Clock &clock = m_document.current().recording.clock;
    m_selection->setText(span.empty()
                             ? QString()
                             : fill("%1 (%2)", clock.spanText(span, span.length() / 100), durationText(span.length())));
}

void Timeline::selectNeighbour(bool forwards)
{
    const Interval selection = m_document.selection();
    const Interval range = m_viewport.range();
    const Interval from = selection.empty() ? Interval{range.end, range.start} : selection;
    const Interval side = forwards ? Interval{from.end, m_viewport.extent().end} : Interval{0, from.start};
    // Overlapping marks are taken in the order of their starts.
    std::vector<Mark> found =
        m_document.marksIn(forwards && !selection.empty() ? Interval{from.start, side.end} : side);
    std::erase_if(found,
                  [&](const Mark &mark) { return forwards && !selection.empty() && mark.span.start <= from.start; });
    if (!found.empty())
        m_document.reveal((forwards ? found.front() : found.back()).span);
}

} // namespace ks
