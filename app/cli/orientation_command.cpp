// Prints and corrects how the sensor of a recording was worn.
#include "app/cli/console.h"
#include "app/cli/job_options.h"
#include "core/report/mounting_report.h"
#include "core/study/model_selection.h"

namespace ks::cli {
namespace {

/// Without --to, the mark lasts 5 s, or until the end of the recording.
OrientationMark parseOrientationMark(const Arguments &arguments, const Recording &recording)
{
    constexpr Micros defaultDuration = 5 * second;
    const auto kind = choiceOf<OrientationMarkKind>(arguments.requiredText("mark"),
                                                    {"remounted", "unchanged", "standing", "sitting", "lying"});
    const std::optional<double> from = arguments.number("from", 0, toSeconds(recording.duration));
    const std::optional<double> to = arguments.number("to", 0, toSeconds(recording.duration));
    if (!from)
        throw UsageError(Tr::tr("--mark requires --from."));
    if (!to && kind == OrientationMarkKind::Unchanged)
        throw UsageError(Tr::tr("--mark unchanged requires --to."));
    const Micros start = fromSeconds(*from);
    return {{start, to ? fromSeconds(*to) : std::min(start + defaultDuration, recording.duration)}, kind};
}

QString formatMounting(const Recording &recording, const Mounting &mounting, const std::vector<OrientationMark> &marks)
{
    const auto formatSeconds = [](Micros time) { return QString::number(toSeconds(time), 'f', 1); };
    std::vector<QStringList> rows{{QString(), Tr::tr("From (s)"), Tr::tr("To (s)"), Tr::tr("Start time"),
                                   Tr::tr("Upright axis from"), Tr::tr("Walking used"), Tr::tr("Turned by")}};
    const auto formatTime = [&clock = recording.clock](Micros time) {
        return fill("%1 %2", clock.dateText(time), clock.timeText(time)).trimmed();
    };
    const auto appendRow = [&](const QString &title, Interval span, const QStringList &details) {
        rows.push_back(QStringList{title, formatSeconds(span.start), formatSeconds(span.end), formatTime(span.start)} +
                       details);
    };
    for (std::size_t index = 0; index < mounting.periods.size(); ++index) {
        const WearPeriod &period = mounting.periods[index];
        const std::optional<double> angle = computeAxisChange(mounting, index);
        appendRow(fill(Tr::tr("Period %1"), index + 1), period.span,
                  {formatAxisSource(period.source), hoursText(toSeconds(period.walkingDuration) / 3600),
                   angle ? fill("%1°", std::lround(*angle)) : QString("–")});
    }
    for (const OrientationMark &mark : marks)
        appendRow(fill(Tr::tr("Mark %1: %2"), mark.id, formatMarkKind(mark.kind)), mark.span, {});
    return fill(Tr::tr("Placement of %1: %2\n"), recording.name, formatPlacement(recording, mounting)) +
           formatTable(rows);
}

Output runOrientation(const Arguments &arguments)
{
    if (!arguments.has("mark") && (arguments.has("from") || arguments.has("to")))
        throw UsageError(Tr::tr("--from and --to require --mark."));
    Study study = Study::open(arguments.operands[0]);
    const Recording recording = findRecording(study, arguments.operands[1]);
    const std::optional<Id> removedId = arguments.wholeNumber("remove-mark", 1, 1e15);
    const std::optional<OrientationMark> added =
        arguments.has("mark") ? std::optional(parseOrientationMark(arguments, recording)) : std::nullopt;
    if (const BuiltinInput input = selectBuiltinInput(recording); input.streamIndex < 0)
        throw Error("%1", input.incompatibility);

    if (added || removedId) {
        History(study).edit(Tr::tr("Change the orientation marks"), [&] {
            if (removedId)
                removeOrientationMark(study, recording.id, *removedId);
            if (added)
                addOrientationMark(study, recording.id, *added);
        });
        runInForeground(createBuiltinRerunJob(study, recording).value_or(createApplyJob(study, {recording.name})));
    }
    const std::optional<Mounting> mounting = loadMounting(study, recording.id);
    if (!mounting)
        throw Error(Tr::tr("The built-in model has not run on \"%1\". Run kinescribe-cli classify first."),
                    recording.name);
    const std::vector<OrientationMark> marks = loadOrientationMarks(study, recording.id);
    Json json = createMountingJson(*mounting, marks);
    json.update(
        {{"recording", recording.name}, {"placement", recording.streams.at(mounting->streamIndex).source.placement}});
    return {json, formatMounting(recording, *mounting, marks)};
}

} // namespace

std::vector<Verb> createOrientationCommands()
{
    return {{"orientation",
             {"STUDY", "RECORDING"},
             Tr::tr("Show or correct the built-in model's placement and wear periods. A change runs the model again."),
             {{"mark", "KIND", Tr::tr("remounted, unchanged, or a known posture: standing, sitting or lying")},
              {"from", "S", Tr::tr("the start of the mark, in seconds from the start of the recording")},
              {"to", "S", Tr::tr("its end (default: 5 s later; unchanged requires it)")},
              {"remove-mark", "ID", Tr::tr("delete the mark with that id")}},
             runOrientation}};
}

} // namespace ks::cli
