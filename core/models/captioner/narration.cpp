#include "core/models/captioner/narration.h"

#include "core/base/error.h"
#include "core/models/captioner/frames.h"
#include "core/models/captioner/readings.h"
#include "core/study/ontology_revision.h"

namespace ks {

Captioner &storedCaptioner(JobContext &context)
{
    static std::unique_ptr<Captioner> kept;
    static QString keptKey;
    const QString key = context.modelKey() + context.study().db().value<QString>(
                                                 "SELECT group_concat(activity || '>' || successor) FROM merges");
    if (key != keptKey) {
        ModelFile file = context.readModel(context.modelPath());
        for (Json &activity : file.description.at("activities"))
            activity["id"] = successorOf(context.study(), activity.at("id").get<Id>());
        kept = std::make_unique<Captioner>(file, context.device());
        keptKey = key;
    }
    return *kept;
}

ModelInputs inputsFor(const JobContext &context, const Captioner &captioner)
{
    ModelInputs inputs = captioner.card().inputs;
    inputs.placements = context.job().placements;
    inputs.ignoresGyroscope = context.job().sensors == Sensors::Accelerometer;
    if (inputs.ignoresGyroscope && !inputs.gyroscopeOptional)
        throw Error(Tr::tr("A captioner of the paper's recipe needs all the sensors that it learnt from."));
    return inputs;
}

void Tiling::add(ViewReader &reader, const Stretch &stretch, Micros start, Micros length)
{
    spans.push_back({start, start + length});
    clips.push_back({length, stretch.views,
                     [&reader, start](std::size_t view, std::span<float> rows) { reader.read(view, start, rows); }});
}

Tiling tileWhole(ViewReader &reader, Micros clip)
{
    Tiling tiling;
    for (const Stretch &stretch : reader.stretches()) {
        for (Micros start = stretch.span.start; stretch.span.end - start >= second; start = tiling.spans.back().end) {
            const Micros rest = stretch.span.end - start;
            tiling.add(reader, stretch, start, inWholePatches(rest <= clip ? rest : std::min(clip, rest / 2)));
        }
    }
    return tiling;
}

Segments joinActions(const Tiling &tiling, const std::vector<ClipCaption> &captions)
{
    Segments pieces;
    for (std::size_t index = 0; index < captions.size(); ++index) {
        const Micros offset = tiling.spans[index].start;
        for (Segment action : captions[index].timed) {
            action.span = {offset + action.span.start, offset + action.span.end};
            appendMerging(pieces, action);
        }
    }
    Segments actions;
    for (Segment &piece : pieces) {
        if (piece.span.length() < second)
            continue;
        if (piece.confidence < leastActionConfidence)
            piece = {.span = piece.span, .confidence = piece.confidence, .finding = Finding::Unsure};
        const Micros pause = actions.empty() ? 0 : piece.span.start - actions.back().span.end;
        Micros heard = 0;
        for (const Interval clip : overlapping(tiling.spans, {piece.span.start - pause, piece.span.start}))
            heard += clip.clippedTo({piece.span.start - pause, piece.span.start}).length();
        appendMerging(actions, piece, heard == pause ? 2 * second : 0);
    }
    return actions;
}

} // namespace ks
