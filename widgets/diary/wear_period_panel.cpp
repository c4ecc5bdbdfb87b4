#include "widgets/diary/wear_period_panel.h"

#include "core/report/mounting_report.h"
#include "core/study/model_selection.h"
#include "widgets/common/controls.h"
#include "widgets/diary/linked_table_view.h"

#include <QMenu>
#include <QToolButton>

namespace ks {
namespace {

/// Indexed by OrientationMarkKind, and followed by the command that removes marks.
constexpr std::array markCommands{Command::MarkRemounted, Command::MarkUnchanged, Command::MarkStanding,
                                  Command::MarkSitting,   Command::MarkLying,     Command::RemoveOrientationMark};

} // namespace

WearPeriodPanel::WearPeriodPanel(Clinic &summaryController, const Commands &commands)
    : m_document(summaryController.document())
{
    setAccessibleName(Tr::tr("Wear periods"));
    auto *buttons = new QHBoxLayout;
    QLabel *hint = lineLabel();
    hint->setText(Tr::tr("Mark the selection:"));
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    buttons->addWidget(hint, 1);
    for (std::size_t index = 0; index < markCommands.size(); ++index) {
        const Command command = markCommands.at(index);
        buttons->addWidget(commands.buttonFor(command));
        commands.bind(command, this, [this, command, index, stepName = commands[command]->data().toString()] {
            if (command == Command::RemoveOrientationMark)
                removeSelectedMarks();
            else
                addMark(OrientationMarkKind(index), stepName);
        });
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(
        new LinkedTableView(summaryController, "wearPeriods", accessibleName(),
                            Tr::tr("Wear periods appear once the built-in model has found the activities."),
                            [](const VisitSummary &summary) { return createWearPeriodTable(summary, {}); }));
    column->addLayout(buttons);

    commands.bind(Command::ShowWearPeriods, this, [this] { bringForward(this); });
    const auto updateEnabled = [this, &commands] {
        for (const Command command : markCommands)
            commands[command]->setEnabled(!m_document.selection().empty());
    };
    connect(&m_document, &Document::selectionChanged, this, updateEnabled);
    updateEnabled();
}

void WearPeriodPanel::addMark(OrientationMarkKind kind, const QString &stepName)
{
    const Recording recording = m_document.current().recording;
    const Interval span = m_document.selection().clippedTo(recording.extent());
    const auto add = [&](Study &study) {
        if (!createBuiltinRerunJob(study, recording))
            throw Error(Tr::tr("Orientation marks correct the built-in model, which is not the source of this "
                               "recording's activities. Run it with Models › Classify."));
        addOrientationMark(study, recording.id, {span, kind});
    };
    m_document.edit(stepName, add, span);
}

void WearPeriodPanel::removeSelectedMarks()
{
    const Id recording = m_document.current().recording.id;
    const Interval selection = m_document.selection();
    const auto remove = [&](Study &study) {
        std::vector<OrientationMark> marks = loadOrientationMarks(study, recording);
        // A click on a mark's row selects exactly its span, and then marks that overlap it stay.
        const bool hasExactMatch = std::ranges::count(marks, selection, &OrientationMark::span) > 0;
        std::erase_if(marks, [&](const OrientationMark &mark) {
            return hasExactMatch ? mark.span != selection : !mark.span.overlaps(selection);
        });
        if (marks.empty())
            throw Error(Tr::tr("The selection contains no orientation mark."));
        for (const OrientationMark &mark : marks)
            removeOrientationMark(study, recording, mark.id);
    };
    m_document.edit(Tr::tr("Remove mark"), remove, selection);
}

AxisBanner::AxisBanner(Clinic &summaryController, const Commands &commands)
    : Banner("axis"), m_summaryController(summaryController), m_commands(commands)
{
    connect(&summaryController, &Clinic::summaryChanged, this, &AxisBanner::refresh);
}

void AxisBanner::refresh()
{
    const auto summary = m_summaryController.summary();
    Intervals periods;
    for (const Visit::Part &part : summary ? std::span(summary->visit.parts) : std::span<const Visit::Part>())
        periods = unite(periods, findPeriodsWithoutAxis(part));
    if (periods.empty()) {
        setContent({});
        return;
    }
    setContent(fill(Tr::tr("For %1 no walking shows which way is up, so postures are unsure. Select some seconds there "
                           "in which the person stood, or else sat upright."),
                    hoursText(toSeconds(lengthOf(periods)) / 3600)),
               Tr::tr("Mark a known posture…"), [this, periods] { openPostureMenu(periods); });
}

void AxisBanner::openPostureMenu(const Intervals &periods)
{
    Document &document = m_summaryController.document();
    const auto summary = m_summaryController.summary();
    const Interval selection =
        summary ? summary->visit.spanOf({document.current().recording.id, document.selection()}) : Interval();
    if (selection.empty() || overlapping(periods, selection).empty()) {
        m_summaryController.openEvidence(Tr::tr("No upright axis. Drag across a posture that you know"), periods);
        document.select({});
        return;
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(
        {m_commands[Command::MarkStanding], m_commands[Command::MarkSitting], m_commands[Command::MarkLying]});
    menu->popup(mapToGlobal(rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
}

} // namespace ks
