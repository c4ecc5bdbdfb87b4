#include "core/models/captioner/evaluation.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/metrics/detection.h"
#include "core/metrics/wordnet.h"
#include "core/models/captioner/captioner_training.h"
#include "core/models/captioner/clip_sampler.h"
#include "core/models/captioner/frames.h"
#include "core/models/captioner/narration.h"
#include "core/research/caption_quiz.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

/// Collects what captioners say about test clips.
class CaptionTest
{
public:
    explicit CaptionTest(JobContext &context) : m_context(context), m_job(context.job()) {}

    /// With the job's model, or one trained on everyone else.
    void testPeople(const QStringList &people, const Progress &progress)
    {
        std::vector<Recording> recordings = m_context.labelledRecordingsOf(people);
        const double trainingShare = m_job.model.isEmpty() ? 0.97 : 0;
        std::optional<Captioner> trained;
        if (m_job.model.isEmpty())
            trained.emplace(trainCaptioner(m_context, m_context.trainingCorpus(people, progress.part(0, 0.02)),
                                           progress.part(0.02, trainingShare)));
        m_captioner = trained ? &*trained : &storedCaptioner(m_context);
        const CaptionerCard &card = m_captioner->card();
        if (m_job.window && inWholePatches(fromSeconds(*m_job.window)) != card.clip)
            throw Error(Tr::tr("\"%1\" was trained on windows of %2 s."), m_job.model, toSeconds(card.clip));
        m_decoding = m_captioner->decodingFor(m_job.decoding);
        m_inputs = inputsFor(m_context, *m_captioner);
        // The references use the model's own phrases, so that rewording the study later does not change a score.
        std::vector<Activity> activities = card.activities;
        std::ranges::copy(m_context.ontology().inTreeOrder(), std::back_inserter(activities));
        m_wording = Wording(card.frame, activities);

        recordings = m_context.fitting(recordings, m_inputs);
        const Progress scoring = progress.part(trainingShare, 1);
        for (std::size_t done = 0; const Recording &recording : recordings) {
            scoring.report(0.7 * double(done++) / double(recordings.size()), Tr::tr("Scoring"));
            addNatural(recording);
        }
        addReordered(recordings, scoring.part(0.7, 1));
    }

    Json finish(const Progress &progress)
    {
        if (m_outcomes.front().empty())
            throw Error(Tr::tr("No clip of the test people holds a labelled action."));
        Json result{{"decoding", m_decoding}};
        for (const bool reordered : {false, true}) {
            const std::vector<CaptionOutcome> &outcomes = m_outcomes.at(reordered ? 1 : 0);
            Json &scores = result[setName(reordered)] = scoreCaptions(outcomes);
            if (m_job.askQuestions)
                scores["llm_question_score"] = questionScoreByLanguageModel(
                    *m_context.languageModel(), outcomes, m_wording, progress.step(reordered ? 1 : 0, 2));
        }
        for (const auto &[key, outcomes] : m_byPerson)
            result["people"][key.first.toStdString()][setName(key.second)] = scoreCaptions(outcomes);
        if (m_decoding == Decoding::Grounded)
            addDetection(result["natural"]);
        if (!hasWordNet())
            m_context.note(Tr::tr("WordNet is not installed, so METEOR matched no synonyms."));

        const Id run = m_context.run();
        m_context.study().db().transaction([&] { storeClips(m_context.study(), run, m_clips); });
        if (!m_job.predictionsFile.isEmpty())
            writeFile(m_job.predictionsFile, m_table.toUtf8());
        const auto bleu = [&](const char *set) {
            return QLocale().toString(result[set]["bleu4"].get<double>(), 'f', 3);
        };
        result["summary"] =
            fill(Tr::tr("BLEU-4 %1 on natural clips, %2 on reordered ones."), bleu("natural"), bleu("reordered"));
        return result;
    }

private:
    static const char *setName(bool reordered) { return reordered ? "reordered" : "natural"; }

    /// Whole clips from the start of each stretch, or all of a shorter one; those without an action are left out.
    void addNatural(const Recording &recording)
    {
        const Micros clip = m_captioner->card().clip;
        const Segments labels =
            m_context.labelFilter()(loadSegments(m_context.study(), recording.id, TierKind::Labels));
        ViewReader reader(m_context.study(), recording, m_inputs);
        Tiling tiling;
        for (const Stretch &stretch : reader.stretches()) {
            const Micros length = std::min(clip, inWholePatches(stretch.span.length()));
            const Micros step = m_context.stepOr(length);
            for (Micros start = stretch.span.start; length >= second && start + length <= stretch.span.end;
                 start += step) {
                if (!actionsIn(labels, {start, start + length}).empty())
                    tiling.add(reader, stretch, start, length);
            }
        }
        for (std::size_t index = 0; const ClipCaption &said : m_captioner->caption(tiling.clips, m_decoding, true)) {
            const Interval span = tiling.spans[index++];
            note(recording, span, actionsIn(labels, span), said, {false, {{recording.id, span.start, span.end}}});
        }
        if (m_decoding == Decoding::Grounded) {
            const Tiling whole = tileWhole(reader, clip);
            m_detections.push_back({labels, joinActions(whole, m_captioner->caption(whole.clips, m_decoding, false))});
        }
    }

    /// Until there are as many as natural clips.
    void addReordered(const std::vector<Recording> &recordings, const Progress &progress)
    {
        const Micros length = m_captioner->card().clip;
        const Corpus corpus = Corpus::load(m_context.study(), recordings, m_inputs, m_context.labelFilter(), false, {});
        Random random(m_job.seed);
        ClipSampler sampler(corpus, pointersTo(corpus.takes), random, false);
        std::vector<LabelledClip> drawn;
        std::vector<Clip> clips;
        while (clips.size() + m_outcomes.back().size() < m_outcomes.front().size())
            clips.push_back(drawn.emplace_back(sampler.spliced(sampler.drawTake(), length)).clip);
        for (std::size_t index = 0; const ClipCaption &said : m_captioner->caption(clips, m_decoding, true, progress)) {
            const LabelledClip &clip = drawn[index++];
            note(*std::ranges::find(recordings, clip.take->recording, &Recording::id), {0, length},
                 actionsIn(clip.labels, {0, length}), said, {true, clip.pieces});
        }
    }

    void note(const Recording &recording, Interval span, const std::vector<Id> &actions, const ClipCaption &said,
              ScoredClip clip)
    {
        clip = {clip.reordered, clip.pieces, m_wording.sentence(actions), said.text, said.attention};
        const CaptionOutcome outcome{{m_wording.canonicalWords(clip.truth), actions},
                                     {m_wording.canonicalWords(said.text), said.told}};
        m_outcomes.at(clip.reordered ? 1 : 0).push_back(outcome);
        if (m_job.eachPerson)
            m_byPerson[{recording.person, clip.reordered}].push_back(outcome);
        m_table += csvRow(QString::fromUtf8(setName(clip.reordered)), recording.name, recording.person,
                          toSeconds(span.start), toSeconds(span.end), clip.truth, joinWords(outcome.predicted.words));
        m_clips.push_back(std::move(clip));
    }

    void addDetection(Json &scores) const
    {
        double mean = 0;
        for (int percent = 30; percent <= 95; percent += 5) {
            const double precision = meanAveragePrecision(m_detections, percent / 100.0);
            scores["segment_map_by_tiou"][QString::number(percent / 100.0, 'f', 2).toStdString()] = precision;
            mean += percent <= 70 && percent % 10 == 0 ? precision / 5 : 0;
        }
        scores["segment_map"] = mean;
    }

    JobContext &m_context;
    const JobDescription &m_job;
    Captioner *m_captioner = nullptr;
    Decoding m_decoding = Decoding::Grounded;
    ModelInputs m_inputs;
    Wording m_wording;
    std::array<std::vector<CaptionOutcome>, 2> m_outcomes; ///< Natural, then reordered.
    std::map<std::pair<QString, bool>, std::vector<CaptionOutcome>> m_byPerson;
    std::vector<Detections> m_detections;
    std::vector<ScoredClip> m_clips;
    QString m_table = "clips,recording,person,start,end,truth,prediction\n";
};

} // namespace

Json evaluateCaptioner(JobContext &context, const Progress &progress)
{
    CaptionTest test(context);
    const QStringList people = context.job().people;
    const double share = context.job().askQuestions ? 0.7 : 1;
    if (!context.job().eachPerson)
        test.testPeople(people, progress.part(0, share));
    for (qsizetype turn = 0; context.job().eachPerson && turn < people.size(); ++turn)
        test.testPeople({people[turn]}, progress.part(0, share).step(turn, people.size()));
    return test.finish(progress.part(share, 1));
}

} // namespace ks
