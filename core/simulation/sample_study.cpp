#include "core/simulation/sample_study.h"

#include "core/simulation/sensors.h"

namespace ks {
namespace {

/// Monday 2 March 2026, 07:00 in Berlin.
constexpr Micros firstMorning = 1'772'431'200 * second;
/// The sensors are off to be charged on the second morning.
constexpr Interval charging{day + 3 * hour, day + 3 * hour + 50 * minute};

std::vector<NamedSegment> labelsOf(const Script &script)
{
    const std::vector<StarterActivity> activities = starterOntology("household");
    std::vector<NamedSegment> labels;
    for (const Scene &scene : script)
        labels.push_back({scene.span, activities.at(std::size_t(scene.doing)).name});
    return labels;
}

void writeStreams(const Simulation &simulation, const Script &script, SignalWriter &writer, const Progress &progress)
{
    const Physique physique(simulation.seed);
    const std::size_t streams =
        (simulation.waist ? 1 : 0) + (simulation.wrist ? 1 : 0) + (simulation.subcarriers > 0 ? 1 : 0);
    const auto sinkFor = [&](const Source &source) -> SampleSink {
        const int stream = writer.addStream({.source = source, .rate = simulation.rate});
        return [&, stream, nextReport = Micros(0)](Micros time, std::span<const float> values) mutable {
            if (time >= nextReport) {
                progress.step(stream, streams).report(double(time) / double(simulation.duration));
                nextReport += minute;
            }
            if (!simulation.daily || !charging.contains(time))
                writer.append(stream, time, values);
        };
    };
    if (simulation.waist)
        simulateImu(script, physique, Mount::Waist, simulation.rate, sinkFor(imuSource("waist")));
    if (simulation.wrist)
        simulateImu(script, physique, Mount::Wrist, simulation.rate, sinkFor(imuSource("wrist")));
    if (simulation.subcarriers > 0)
        simulateCsi(script, physique, simulation.subcarriers, simulation.rate,
                    sinkFor(csiSource("living room", simulation.subcarriers)));
}

} // namespace

Script Simulation::script() const
{
    Random random(seed);
    return daily ? dailyLife(duration, random) : householdSession(duration, random);
}

ImportAccount addSimulations(const QString &studyFolder, const std::vector<Simulation> &simulations,
                             const Progress &progress)
{
    return takeIn(studyFolder, [&](Intake &intake) {
        progress.report(0, Tr::tr("Simulating"));
        intake.addOntology("household");
        intake.account().formats << Tr::tr("simulated");
        for (std::size_t done = 0; const Simulation &simulation : simulations) {
            Recording recording{.name = simulation.name, .person = simulation.person, .simulated = true};
            if (simulation.daily) {
                recording.deviceZone = "Europe/Berlin";
                recording.clock = {firstMorning, recording.deviceZone};
            }
            intake.addRecording(recording, simulation.name, [&](Recording &, SignalWriter &writer) {
                const Script script = simulation.script();
                writeStreams(simulation, script, writer, progress.step(done++, simulations.size()));
                return simulation.daily ? std::vector<NamedSegment>() : labelsOf(script);
            });
        }
    });
}

std::vector<Simulation> sampleSessions()
{
    std::vector<Simulation> sessions;
    for (std::uint32_t number = 1; number <= 5; ++number)
        sessions.push_back({.name = fill("session-%1", number),
                            .person = fill("S%1", number),
                            .seed = number,
                            .duration = 12 * minute,
                            .subcarriers = 30});
    return sessions;
}

Simulation sampleDays()
{
    return {.name = "three-days", .person = "S6", .seed = 6, .duration = 3 * day, .daily = true};
}

Simulation benchmarkDays(Micros duration, double rate)
{
    return {.name = "benchmark",
            .person = "S7",
            .seed = 7,
            .duration = duration,
            .daily = true,
            .rate = rate,
            .wrist = false};
}

JobDescription sampleTraining(const QString &studyFolder, ModelKind kind)
{
    // Simulated activities are easy to tell apart, so a short training is enough.
    return {.task = Task::Train,
            .kind = kind,
            .study = studyFolder,
            .model = kind == ModelKind::Classifier ? QString("sample-classifier") : QString("sample-captioner"),
            .trainingSteps = kind == ModelKind::Classifier ? 100 : 400};
}

} // namespace ks
