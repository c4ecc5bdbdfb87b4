// The verbs that look into a study's recordings.

#include "app/cli/console.h"
#include "app/cli/verb.h"
#include "core/study/history.h"
#include "core/study/integrity.h"
#include "core/study/model_selection.h"
#include "core/study/ontology_store.h"
#include "core/study/run_store.h"
#include "core/study/segment_store.h"
#include "core/study/signal_reader.h"

namespace ks::cli {
namespace {

Json describeRecording(const Recording &recording, int segments)
{
    Json streams = Json::array();
    for (const Stream &stream : recording.streams)
        streams.push_back({{"kind", stream.source.kind},
                           {"placement", stream.source.placement},
                           {"samples", stream.samples},
                           {"channels", stream.source.width()},
                           {"channel_names", stream.source.channels},
                           {"rate", stream.rate},
                           {"rate_assumed", stream.rateAssumed},
                           {"nominal_rate", stream.details.nominalRate > 0 ? Json(stream.details.nominalRate) : Json()},
                           {"without_gravity", stream.details.withoutGravity},
                           {"subcarriers", stream.details.subcarriers}});
    const Clock &clock = recording.clock;
    return {{"name", recording.name},
            {"person", recording.person},
            {"duration", toSeconds(recording.duration)},
            {"start", clock.startUtc
                          ? Json(clock.wallTime(0).toString(Qt::ISODateWithMs).chopped(clock.zone.isEmpty() ? 1 : 0))
                          : Json()},
            {"zone", clock.zone.isEmpty() ? Json() : Json(clock.zone)},
            {"simulated", recording.simulated},
            {"segments", segments},
            {"streams", streams}};
}

Output describeStudy(const Arguments &arguments)
{
    const Study study = Study::open(arguments.operands[0]);
    std::map<Id, int> labels = labelCounts(study);
    Json json{{"recordings", Json::array()}, {"activities", Json::array()}, {"models", Json::array()}};
    std::vector<QStringList> rows{
        {Tr::tr("Recording"), Tr::tr("Person"), Tr::tr("Length"), Tr::tr("Labels"), Tr::tr("Signals")}};
    for (const Recording &recording : loadRecordings(study)) {
        json["recordings"].push_back(describeRecording(recording, labels[recording.id]));
        rows.push_back({recording.name, recording.person, durationText(recording.duration),
                        toText(labels[recording.id]), recording.signalsText()});
    }
    const Ontology ontology = loadOntology(study);
    for (const Activity &activity : ontology.inTreeOrder())
        json["activities"].push_back(
            {{"name", activity.name},
             {"parent", activity.parent == 0 ? Json() : Json(ontology.at(activity.parent).name)}});
    QString text = formatTable(rows);
    for (const ModelEntry &model : loadModels(study)) {
        json["models"].push_back(
            {{"name", model.name}, {"kind", model.kind}, {"people", model.people}, {"simulated", model.simulated}});
        text += fill(Tr::tr("Model: %1, a %2\n"), model.title(), kindName(model.kind));
    }
    return {json, text};
}

Output changeRecording(const Arguments &arguments)
{
    Study study = Study::open(arguments.operands[0]);
    Recording recording = findRecording(study, arguments.operands[1]);
    History history(study);
    if (arguments.has("remove")) {
        history.edit(fill(Tr::tr("Remove \"%1\""), recording.name), [&] { removeRecording(study, recording.id); });
        deleteSignalFileIfUnused(study, recording.signalFile);
        return {{{"removed", recording.name}}, fill(Tr::tr("Removed %1.\n"), recording.name)};
    }

    if (arguments.has("placement") && recording.streams.size() != 1)
        throw Error(Tr::tr("\"%1\" has several streams. Change their placements in the window."), recording.name);
    for (const auto &[option, field] : {std::pair("name", &recording.name),
                                        {"person", &recording.person},
                                        {"zone", &recording.clock.zone},
                                        {"placement", &recording.streams.front().source.placement}}) {
        if (arguments.has(option))
            *field = arguments.text(option).trimmed();
    }
    const Recording previous = findRecording(study, arguments.operands[1]);
    if (recording != previous)
        history.edit(fill(Tr::tr("Change \"%1\""), recording.name), [&] { updateRecording(study, recording); });
    recording = findRecording(study, recording.name);
    if (const auto rerun = createBuiltinRerunJob(study, recording); rerun && recording.streams != previous.streams)
        runInForeground(*rerun);

    const Ontology ontology = loadOntology(study);
    const Segments labels = loadSegments(study, recording.id, TierKind::Labels);
    Json json = describeRecording(recording, int(labels.size()));
    json["labels"] = Json::array();
    std::vector<QStringList> rows;
    for (const Segment &label : labels) {
        json["labels"].push_back({{"start", toSeconds(label.span.start)},
                                  {"end", toSeconds(label.span.end)},
                                  {"activity", segmentName(label, ontology)},
                                  {"origin", label.origin}});
        rows.push_back({recording.clock.spanText(label.span, second / 100), segmentName(label, ontology)});
    }
    return {json, fill(Tr::tr("%1, person %2: %3\n%4"), recording.name, recording.person, recording.signalsText(),
                       formatTable(rows))};
}

/// To `rows` if that is not null, and else to the text.
void addRows(const Samples &samples, Json *rows, QString &text)
{
    for (std::size_t row = 0; row < samples.size(); ++row) {
        std::vector<double> cells{toSeconds(samples.times[row])};
        std::ranges::copy(samples.row(row), std::back_inserter(cells));
        if (rows != nullptr)
            rows->push_back(cells);
        for (std::size_t cell = 0; rows == nullptr && cell < cells.size(); ++cell)
            text += QString::number(cells[cell], 'g', cell == 0 ? 14 : 9) + (cell + 1 == cells.size() ? u'\n' : u',');
    }
}

Output printSamples(const Arguments &arguments)
{
    const Study study = Study::open(arguments.operands[0]);
    SignalReader reader(study, findRecording(study, arguments.operands[1]));
    const Recording &recording = reader.recording();
    const auto position = int(arguments.wholeNumber("stream", 1, double(recording.streams.size())).value_or(1) - 1);
    const Stream &stream = recording.streams[position];
    const bool complex = arguments.has("complex");
    if (complex && !stream.hasPhase())
        throw Error(Tr::tr("That stream has no phase."));
    const auto time = [&](const char *option, Micros usual) {
        return std::min(fromSeconds(arguments.number(option, 0, 1e9).value_or(toSeconds(usual))), recording.duration);
    };
    const Interval wanted{time("from", 0), time("to", recording.duration)};

    QStringList header{"time (s)"};
    for (const QString &heading : stream.source.headings())
        header << (complex ? QStringList{heading + " re", heading + " im"} : QStringList{heading});
    Json json{{"columns", header}, {"rows", Json::array()}, {"idle", Json::array()}};
    for (const Interval slept : overlapping(reader.idle(position), wanted))
        json["idle"].push_back({toSeconds(slept.start), toSeconds(slept.end)});
    // The table goes out in pieces, since a week of it would not fit in memory.
    QString text = header.join(u',') + u'\n';
    for (Micros start = wanted.start; start < wanted.end; start += minute) {
        const Interval piece = wanted.clippedTo({start, start + minute});
        const Samples samples = complex ? reader.readComplex(position, piece) : reader.read(position, piece);
        addRows(samples, arguments.has("json") ? &json["rows"] : nullptr, text);
        if (!arguments.has("json"))
            print(stdout, std::exchange(text, {}));
    }
    return {json, text};
}

Output restoreBackup(const Arguments &arguments)
{
    const QString &folder = arguments.operands[0];
    try {
        requireSoundDatabase(Study::open(folder));
    } catch (const DamagedStudy &) {
        const QString backup = Study::soundBackup(folder);
        if (backup.isEmpty())
            throw Error(Tr::tr("It has no sound backup."));
        Study::restore(folder, backup);
        return {{{"backup", backup}}, backup + u'\n'};
    }
    throw Error(Tr::tr("The study's database is sound, so it was left as it is."));
}

Output checkWhole(const Arguments &arguments)
{
    const QStringList faults = checkStudy(Study::open(arguments.operands[0]));
    return {{{"faults", faults}},
            (faults.isEmpty() ? Tr::tr("The study is whole.") : faults.join(u'\n')) + u'\n',
            !faults.isEmpty()};
}

} // namespace

std::vector<Verb> studyVerbs()
{
    return {
        {"info", {"STUDY"}, Tr::tr("List a study's recordings and models."), {}, describeStudy},
        {"recording",
         {"STUDY", "RECORDING"},
         Tr::tr("Show a recording with its labels, change its description, or remove it."),
         {{"name", "NAME", Tr::tr("its new name")},
          {"person", "ID", Tr::tr("who was recorded")},
          {"zone", "ZONE", Tr::tr("the wearer's time zone")},
          {"placement", "NAME", Tr::tr("where the sensor was worn")},
          {"remove", nullptr, Tr::tr("delete it with its labels and results, for good")}},
         changeRecording},
        {"samples",
         {"STUDY", "RECORDING"},
         Tr::tr("Print one stream's samples as a table."),
         {{"stream", "N", Tr::tr("its position in the recording (default: 1)")},
          {"from", "S", Tr::tr("seconds from the start")},
          {"to", "S", Tr::tr("up to here")},
          {"complex", nullptr, Tr::tr("CSI as the capture's real and imaginary parts, not as amplitudes")}},
         printSamples},
        {"check", {"STUDY"}, Tr::tr("Verify a study's database and every block of its signals."), {}, checkWhole},
        {"restore", {"STUDY"}, Tr::tr("Replace a damaged study.db with its last sound backup."), {}, restoreBackup},
    };
}

} // namespace ks::cli
