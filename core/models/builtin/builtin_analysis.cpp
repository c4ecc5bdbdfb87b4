#include "core/models/builtin/builtin_analysis.h"

#include "core/diary/wear.h"
#include "core/models/builtin/acceleration_source.h"
#include "core/study/builtin_model.h"

namespace ks {
namespace {

Mounting estimateMounting(const Study &study, const AccelerationSource &source, int streamIndex,
                          const BuiltinAnalysis &analysis)
{
    const Recording &recording = source.recording();
    const auto &probabilities = analysis.encoded.regionProbabilities;
    const auto *const likeliest = std::ranges::max_element(probabilities);
    const std::optional<BodyRegion> namedRegion = findBodyRegion(recording.streams[streamIndex].source.placement);
    const BodyRegion region = namedRegion.value_or(BodyRegion(likeliest - probabilities.data()));
    return {streamIndex, region, namedRegion ? std::nullopt : std::optional(*likeliest),
            findWearPeriods(analysis.encoded.frames, recording.extent(), source.findRemovals(analysis.nonWear), region,
                            loadOrientationMarks(study, recording.id))};
}

} // namespace

ActivityModel &loadBuiltinModel(torch::Device device)
{
    static std::map<c10::DeviceType, ActivityModel> models;
    if (!models.contains(device.type()))
        models.try_emplace(device.type(), ModelFile::read(":/models/activity.safetensors"), device);
    return models.at(device.type());
}

std::vector<Recording> selectBuiltinRecordings(JobContext &context)
{
    return context.selectCompatible(context.listRequestedRecordings(), [&](const Recording &recording) {
        const BuiltinInput input = selectBuiltinInput(recording, context.job().placements);
        if (input.streamIndex < 0)
            return input.incompatibility;
        SignalReader reader(context.study(), recording);
        return showsGravity(reader, input.streamIndex)
                   ? QString()
                   : fill(Tr::tr("The built-in model cannot read \"%1\": its mean acceleration is outside 0.6 to 3 g, "
                                 "so the unit is wrong or gravity was removed."),
                          recording.name);
    });
}

BuiltinAnalysis analyzeRecording(JobContext &context, const Recording &recording, const Progress &progress,
                                 std::optional<Interval> range)
{
    const Study &study = context.study();
    ActivityModel &model = loadBuiltinModel(context.device());
    const std::optional<Mounting> storedMounting = range ? loadMounting(study, recording.id) : std::nullopt;
    const int streamIndex = storedMounting ? storedMounting->streamIndex
                                           : selectBuiltinInput(recording, context.job().placements).streamIndex;
    AccelerationSource source(study, recording, streamIndex);
    BuiltinAnalysis analysis{source.covered(), source.detectNonWear(progress.part(0, 0.05))};
    const Intervals usable =
        partsIn(subtract(analysis.covered, analysis.nonWear), range && storedMounting ? *range : recording.extent());
    if (!usable.empty())
        analysis.encoded = model.encode(source.createReader(), usable, progress.part(0.05, 0.8));
    const auto classify = [&] {
        analysis.mounting = storedMounting ? *storedMounting : estimateMounting(study, source, streamIndex, analysis);
        analysis.memory = loadBuiltinMemory(study, model, context.recordings(), recording, analysis.mounting);
        progress.report(0.8);
        if (!usable.empty())
            analysis.intervals =
                model.classify(analysis.encoded, createWearContext(study, recording.id, analysis.mounting),
                               EpisodeMemory(analysis.memory.confirmed, analysis.mounting.region));
    };
    classify();
    if (!storedMounting && markMissedWalking(analysis.intervals, analysis.encoded.frames))
        classify();
    progress.report(1);
    return analysis;
}

} // namespace ks
