#include "core/models/captioner/captioner_training.h"

#include "core/base/error.h"
#include "core/ml/runtime/tensors.h"
#include "core/models/captioner/clip_sampler.h"
#include "core/models/captioner/frames.h"
#include "core/models/captioner/readings.h"
#include "core/models/runtime/trainer.h"
#include "core/study/ontology_store.h"

namespace ks {
namespace {

constexpr std::size_t clipsInStep = 16;
/// The validation takes join the others at this share of the training, so that no label goes unused.
constexpr double validatedShare = 0.5;
constexpr std::int64_t unknownState = -100;

TrainingPlan planFor(const Corpus &corpus, const CaptionerCard &card, std::optional<int> steps)
{
    Micros total = 0;
    for (const std::vector<Take> *kind : {&corpus.takes, &corpus.written}) {
        for (const Take &take : *kind)
            total += take.length;
    }
    constexpr int epochs = 100;
    const auto epochSteps = int(epochs * total / card.clip / Micros(clipsInStep));
    if (!card.grounded)
        return {steps.value_or(std::max(epochSteps, epochs)), clipsInStep, 1e-4, 1e-3, false};
    // A step costs in proportion to the views and the length of its clips.
    const double cost = std::sqrt(double(card.inputs.views.size())) * std::max(1.0, toSeconds(card.clip) / 30);
    return {steps.value_or(std::clamp(3 * epochSteps, 300, int(8000 / cost))), clipsInStep, 4e-3, 0.05};
}

/// Every eighth person's takes or, with under four people, every eighth take. None if there are under four takes.
std::vector<const Take *> takesFor(const Corpus &corpus, bool validation)
{
    std::vector<const Take *> takes;
    for (std::size_t index = 0; const Take &take : corpus.takes) {
        const std::size_t unit = corpus.people.size() >= 4 ? take.person : index++;
        if ((unit % 8 == 3) == validation)
            takes.push_back(&take);
    }
    return takes;
}

/// Half of what nineteen in twenty of the activity's labels last, and at most three seconds.
Micros shortestAction(const Corpus &corpus, Id activity)
{
    std::vector<Micros> lengths;
    for (const Take &take : corpus.takes) {
        for (const Segment &label : take.labels) {
            if (label.activity == activity)
                lengths.push_back(label.span.length());
        }
    }
    std::ranges::sort(lengths);
    return lengths.empty() ? 0 : std::min(lengths[lengths.size() / 20] / 2, 3 * second);
}

CaptionerCard cardFor(JobContext &context, const Corpus &corpus)
{
    const JobDescription &job = context.job();
    const Wording wording = loadWording(context.study());
    CaptionerCard card{.inputs = corpus.inputs,
                       .clip = inWholePatches(fromSeconds(job.window.value_or(30))),
                       .activities = corpus.activities(context.ontology()),
                       .frame = wording.frame(),
                       .grounded = job.preset == Preset::Default,
                       .without = job.without};
    card.inputs.gyroscopeOptional = card.grounded;
    if (card.clip < 5 * second || card.clip > 2 * minute)
        throw Error(Tr::tr("The captioner's clips must be between 5 and 120 s long."));
    const LabelFilter filter = context.labelFilter();
    QStringList texts;
    for (const Take &take : corpus.written) {
        texts << take.text;
        for (const Id named : wording.actionsOf(take.text)) {
            if (std::ranges::count(card.activities, named, &Activity::id) == 0 && !filter({{{}, named}}).empty())
                card.activities.push_back(context.ontology().at(named));
        }
    }
    if (card.activities.size() < 2)
        throw Error(Tr::tr("A captioner needs labels or captions of at least two activities."));
    for (Activity &activity : card.activities) {
        activity = {activity.id, 0, activity.name, wording.patternOf(activity.id)};
        card.shortest.push_back(shortestAction(corpus, activity.id));
    }
    card.templateWords = Wording(card.frame, card.activities).words();
    card.writtenWords = Vocabulary::furtherWords(card.templateWords, texts);
    return card;
}

class CaptionLoss
{
public:
    CaptionLoss(const Corpus &corpus, Captioner &captioner, Random &random)
        : m_captioner(captioner), m_card(captioner.card()), m_random(random),
          m_all(corpus, pointersTo(corpus.takes), random, m_card.grounded),
          m_early(corpus, takesFor(corpus, false), random, m_card.grounded),
          m_validation(corpus, takesFor(corpus, true), random, false)
    {
        for (const Activity &activity : m_card.activities)
            m_states.emplace(activity.id, m_states.size() + 1);
        // A caption that outlasts the clip holds for its start only if it tells one thing.
        for (const Take &take : corpus.written) {
            if (take.length <= m_card.clip || captioner.wording().actionsOf(take.text).size() <= 1)
                m_written.push_back(&take);
        }
        if (m_all.isEmpty() && m_written.empty())
            throw Error(Tr::tr("Every written caption is longer than a clip. Train with longer clips."));
    }

    torch::Tensor training(std::size_t size, double done)
    {
        std::vector<LabelledClip> drawn;
        if (!m_all.isEmpty())
            drawn = draw(validates(done) ? m_early : m_all, size);
        addWritten(drawn, size);
        if (m_card.grounded && m_random.chance(0.6)) {
            ViewSet &views = drawn.front().clip.views;
            m_random.shuffle(views);
            views.resize(m_random.between(1, std::ssize(views)));
        }
        return lossOf(drawn);
    }

    std::optional<double> validation(double done)
    {
        return validates(done) ? std::optional(lossOf(draw(m_validation, 3 * clipsInStep)).item<double>())
                               : std::nullopt;
    }

private:
    bool validates(double done) const
    {
        return m_card.grounded && done < validatedShare && !m_validation.isEmpty() && !m_early.isEmpty();
    }

    std::vector<LabelledClip> draw(ClipSampler &sampler, std::size_t size)
    {
        std::vector<const Take *> takes{&sampler.drawTake()};
        while (takes.size() < size)
            takes.push_back(&sampler.drawTake(takes.front()));
        // The batch is as long as its shortest natural clip, so short takes alternate with full-length spliced batches.
        const auto isNatural = [&](std::size_t row) {
            return !m_card.grounded || (row % 2 == 0 && takes[row]->thorough);
        };
        Micros length = m_card.clip;
        for (std::size_t row = 0; row < size; ++row)
            length = isNatural(row) ? std::min(length, inWholePatches(takes[row]->length)) : length;
        const bool allSpliced = m_card.grounded && length < m_card.clip && m_random.chance(0.75);
        std::vector<LabelledClip> clips;
        for (std::size_t row = 0; row < size; ++row)
            clips.push_back(isNatural(row) && !allSpliced
                                ? sampler.natural(*takes[row], length)
                                : sampler.spliced(*takes[row], allSpliced ? m_card.clip : length));
        return clips;
    }

    /// People's captions take up to a quarter of the batch, or all of it where there are no labels.
    void addWritten(std::vector<LabelledClip> &drawn, std::size_t size)
    {
        if (m_written.empty())
            return;
        const Take *like = drawn.empty() ? m_random.pick(m_written) : drawn.front().take;
        const Micros length = drawn.empty() ? m_card.clip : drawn.front().clip.length;
        std::vector<const Take *> fitting;
        std::ranges::copy_if(m_written, std::back_inserter(fitting), [&](const Take *take) {
            return take->views == like->views && std::min(take->length, m_card.clip) <= length;
        });
        const std::size_t rows = drawn.empty() ? size : std::min(size / 4, fitting.size());
        drawn.resize(size - rows);
        while (drawn.size() < size)
            drawn.push_back(m_all.repeated(*m_random.pick(fitting), length));
    }

    torch::Tensor lossOf(const std::vector<LabelledClip> &drawn)
    {
        std::vector<Clip> clips;
        std::ranges::transform(drawn, std::back_inserter(clips), &LabelledClip::clip);
        const auto encoded = m_captioner.network()->encode(stackClips(clips, m_card.inputs));
        torch::Tensor captionLoss = captionLossOf(drawn, encoded.memory);
        if (!m_card.grounded)
            return captionLoss;
        constexpr double smoothing = 0.05;
        const torch::Tensor states = frameStates(drawn, encoded.frames).to(encoded.frames.device());
        return 0.5 * captionLoss + torch::cross_entropy_loss(encoded.frames.flatten(0, 1), states.flatten(), {},
                                                             at::Reduction::Sum, unknownState, smoothing) /
                                       states.numel();
    }

    torch::Tensor captionLossOf(const std::vector<LabelledClip> &drawn, const torch::Tensor &memory)
    {
        Decoder &decoder = m_captioner.network()->decoder();
        std::vector<Sentence> templated;
        torch::Tensor sum = torch::zeros({}, memory.device());
        std::size_t words = 0;
        for (std::int64_t row = 0; row < std::ssize(drawn); ++row) {
            const auto &[clip, labels, take, pieces] = drawn[row];
            const Sentence sentence = m_captioner.vocabulary().encode(
                take->text.isEmpty() ? m_captioner.wording().sentence(actionsIn(labels, {0, clip.length}), &m_random)
                                     : take->text);
            words += sentence.size() - 1;
            if (take->text.isEmpty())
                templated.push_back(sentence);
            else
                sum = sum + decoder->score(firstPlaying(memory, drawn, row).unsqueeze(0), {sentence}).sum();
        }
        if (!templated.empty())
            sum = sum + decoder->score(memory.narrow(0, 0, std::ssize(templated)), templated).sum();
        return -sum / double(words);
    }

    /// A row's patches or frames, up to where its written take repeats.
    static torch::Tensor firstPlaying(const torch::Tensor &batch, const std::vector<LabelledClip> &drawn,
                                      std::int64_t row)
    {
        return batch[row].slice(0, 0, batch.size(1) * inWholePatches(drawn[row].take->length) / drawn[row].clip.length);
    }

    /// A written caption has no times, so its actions are laid where the head finds them likeliest.
    torch::Tensor frameStates(const std::vector<LabelledClip> &drawn, const torch::Tensor &frames) const
    {
        torch::Tensor states = torch::full({frames.size(0), frames.size(1)}, unknownState);
        for (std::int64_t row = 0; row < states.size(0); ++row) {
            const std::span cells(states[row].data_ptr<std::int64_t>(), states.size(1));
            std::vector<std::int64_t> sequence;
            for (const Id activity : m_captioner.wording().actionsOf(drawn[row].take->text))
                sequence.push_back(m_states.at(activity));
            if (!sequence.empty()) {
                const torch::Tensor own = firstPlaying(frames, drawn, row).detach().cpu().contiguous();
                std::ranges::copy(alignStates(valuesOf(own), own.size(1), sequence), cells.begin());
            }
            for (std::size_t frame = 0; drawn[row].take->text.isEmpty() && frame < cells.size(); ++frame) {
                const Segment *label = itemAt(drawn[row].labels, Micros(frame) * frameLength + frameLength / 2);
                cells[frame] = label != nullptr ? m_states.at(label->activity) : 0;
            }
        }
        return states;
    }

    Captioner &m_captioner;
    const CaptionerCard &m_card;
    Random &m_random;
    ClipSampler m_all;
    ClipSampler m_early;
    ClipSampler m_validation;
    std::vector<const Take *> m_written;
    std::map<Id, std::int64_t> m_states;
};

} // namespace

Captioner trainCaptioner(JobContext &context, const Corpus &corpus, const Progress &progress)
{
    const CaptionerCard card = cardFor(context, corpus);
    torch::manual_seed(context.job().seed);
    Captioner captioner(card, context.device());
    Trainer trainer(context, {card, corpus.fingerprint()});
    CaptionLoss loss(corpus, captioner, trainer.random());
    trainer.train(*captioner.network(), planFor(corpus, card, context.job().trainingSteps),
                  {[&](std::size_t size, double done) { return loss.training(size, done); },
                   [&](double done) { return loss.validation(done); }},
                  progress);
    return captioner;
}

} // namespace ks
