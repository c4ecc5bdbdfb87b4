#include "core/models/captioner/captioner_jobs.h"

#include "core/diary/sentences.h"
#include "core/models/captioner/captioner_training.h"
#include "core/models/captioner/evaluation.h"
#include "core/models/captioner/narration.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

Json captionRecordings(JobContext &context, const Progress &progress)
{
    Captioner &captioner = storedCaptioner(context);
    const Decoding decoding = captioner.decodingFor(context.job().decoding);
    const ModelInputs inputs = inputsFor(context, captioner);
    return context.applyTo(
        context.recordingsToRunOn(inputs), inputs, progress, [&](ViewReader &reader, const Progress &part) {
            const Tiling tiling = tileWhole(reader, captioner.card().clip);
            const std::vector<ClipCaption> said = captioner.caption(tiling.clips, decoding, false, part);
            std::vector<Caption> captions =
                groupIntoSentences(context.completed(joinActions(tiling, said), reader), unite(tiling.spans, {}));
            // Word by word no action has a time, so each clip keeps the decoder's own words, and repeats join.
            for (std::size_t index = 0; decoding != Decoding::Grounded && index < said.size(); ++index) {
                const Interval span = tiling.spans[index];
                if (!captions.empty() && captions.back().span.end == span.start &&
                    captions.back().text == said[index].text && said[index].told.size() == 1)
                    captions.back().span.end = span.end;
                else if (!said[index].text.isEmpty())
                    captions.push_back({span, {}, said[index].text});
            }
            context.store(reader.recording(),
                          [&] { storeCaptions(context.study(), context.run(), reader.recording().id, captions); });
        });
}

} // namespace

Json runCaptionerJob(JobContext &context, const Progress &progress)
{
    if (context.job().task == Task::Apply)
        return captionRecordings(context, progress);
    if (context.job().task == Task::Evaluate)
        return evaluateCaptioner(context, progress);
    const Corpus corpus = context.trainingCorpus(context.job().people, progress.part(0, 0.02));
    const Captioner captioner = trainCaptioner(context, corpus, progress.part(0.02, 1));
    return context.saveModel(captioner.toFile(), corpus, captioner.card().activities);
}

} // namespace ks
