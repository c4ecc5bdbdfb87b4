#include "core/models/classifier/classifier_training.h"

#include "core/base/error.h"
#include "core/ml/runtime/tensors.h"
#include "core/models/data/augment.h"
#include "core/models/encoders/encoders.h"
#include "core/models/encoders/network_encoder.h"
#include "core/models/runtime/trainer.h"

namespace ks {
namespace {

/// A labelled window of the corpus.
struct Spot
{
    const Take *take = nullptr;
    Interval label;
    Micros centre = 0;
    int classIndex = 0;
};
using SpotsByClass = std::vector<std::vector<Spot>>;

Micros defaultWindow(const Corpus &corpus)
{
    const bool hasImu = std::ranges::count(corpus.inputs.views, StreamKind::Imu, &Source::kind) > 0;
    return hasImu ? fromSeconds(2.56) : 5 * second;
}

/// Half-overlapping windows inside each label. A label of at least half a window gets one around its centre.
/// Activities without any are taken out of `classes`.
SpotsByClass findSpots(const Corpus &corpus, std::vector<Activity> &classes, Micros window)
{
    std::map<Id, std::vector<Spot>> byActivity;
    for (const Take &take : corpus.takes) {
        for (const Segment &label : take.labels) {
            if (label.span.length() < window / 2)
                continue;
            const Micros steps = std::max<Micros>(label.span.length() - window, 0) / (window / 2);
            for (Micros step = 0; step <= steps; ++step)
                byActivity[label.activity].push_back(
                    {&take, label.span, label.span.centre() + (2 * step - steps) * window / 4});
        }
    }
    std::erase_if(classes, [&](const Activity &activity) { return !byActivity.contains(activity.id); });
    SpotsByClass spots;
    for (const Activity &activity : classes) {
        for (Spot &spot : byActivity[activity.id])
            spot.classIndex = int(spots.size());
        spots.push_back(std::move(byActivity[activity.id]));
    }
    return spots;
}

class ClassifierTrainer
{
public:
    ClassifierTrainer(const Corpus &corpus, const ClassifierCard &card, SpotsByClass spots, JobContext &context)
        : m_corpus(corpus), m_card(card), m_spots(std::move(spots)), m_trainer(context, {card, corpus.fingerprint()}),
          m_random(m_trainer.random())
    {
    }

    /// The embedding learns to point at its class's direction, so that cosine retrieval finds the class.
    void trainMember(const std::shared_ptr<WindowNetwork> &network, std::size_t view, int fold, int steps,
                     torch::Device device, const Progress &progress)
    {
        const SpotsByClass pools = poolsFor(view, fold);
        if (pools.empty())
            return;
        const Source &source = m_card.inputs.views[view];
        const WindowFeatures physical(source, m_card.inputs.rate, WindowFeatures::Scope::Physical);
        SpotsByClass strangers = m_spots;
        for (std::vector<Spot> &pool : strangers)
            std::erase_if(pool, [&](const Spot &spot) {
                return m_card.folds == 1 || spot.take->person % m_card.folds != fold || spot.take->signal[view].empty();
            });
        std::erase_if(strangers, [](const auto &pool) { return pool.empty(); });

        torch::nn::Module trained;
        trained.register_module("network", network);
        const torch::Tensor directions = trained.register_parameter("directions", m_firstDirections.clone());
        trained.to(device);
        const auto lossOn = [&](const SpotsByClass &drawnFrom, std::size_t size) {
            namespace functional = torch::nn::functional;
            const torch::Tensor windows =
                torch::empty({std::int64_t(size), m_card.inputs.samplesIn(m_card.window), source.width()});
            std::vector<std::int64_t> classes;
            for (std::size_t row = 0; row < size; ++row) {
                const Spot &spot = m_random.pick(m_random.pick(drawnFrom));
                cutVaried(spot, view, rowOf(windows, row));
                classes.push_back(spot.classIndex);
            }
            // Some windows lose their gyroscope, so that the network can do without one.
            if (source.hasAccelerometer() && source.hasGyroscope())
                windows.narrow(0, 0, windows.size(0) / 5).narrow(2, 3, 3).zero_();
            constexpr double sharpness = 10;
            const torch::Tensor cosines = network->forward(network->prepared(windows), featuresOf(physical, windows))
                                              .mm(functional::normalize(directions).t());
            return functional::cross_entropy(sharpness * cosines.to(torch::kFloat32), torch::tensor(classes).to(device),
                                             functional::CrossEntropyFuncOptions().label_smoothing(0.05));
        };
        const Objective objective{[&](std::size_t size, double) { return lossOn(pools, size); },
                                  [&](double) {
                                      return strangers.empty() ? std::nullopt
                                                               : std::optional(lossOn(strangers, 192).item<double>());
                                  }};
        m_trainer.train(trained, {.steps = steps, .batch = 96, .learningRate = 4e-3, .weightDecay = 0.05}, objective,
                        progress);
    }

    void fillPopulation(Classifier &classifier, std::size_t mostOfClass, const Progress &progress)
    {
        Random random(0);
        std::vector<Example> examples;
        std::vector<WindowRequest> windows;
        for (std::vector<Spot> pool : m_spots) {
            random.shuffle(pool);
            pool.resize(std::min(pool.size(), mostOfClass));
            for (const Spot &spot : pool) {
                const Take *take = spot.take;
                const Micros start = spot.centre - m_card.window / 2;
                examples.push_back({spot.classIndex,
                                    take->person,
                                    take->recording,
                                    {take->start + start, take->start + start + m_card.window}});
                windows.push_back({.views = &take->views, .read = [=, this](std::size_t view, std::span<float> rows) {
                                       m_corpus.cut(*take, view, start, 1, rows);
                                   }});
            }
        }
        classifier.setPopulation(std::move(examples), windows, progress);
    }

private:
    /// Without the fold's people, except for an activity that nobody else has shown.
    SpotsByClass poolsFor(std::size_t view, int fold) const
    {
        const auto inFold = [&](const Spot &spot) { return spot.take->person % m_card.folds == fold; };
        SpotsByClass pools = m_spots;
        for (std::vector<Spot> &pool : pools) {
            std::erase_if(pool, [&](const Spot &spot) { return spot.take->signal[view].empty(); });
            if (!std::ranges::all_of(pool, inFold))
                std::erase_if(pool, inFold);
        }
        std::erase_if(pools, [](const auto &pool) { return pool.empty(); });
        return pools;
    }

    /// The window shifted within its label, at another pace, and augmented.
    void cutVaried(const Spot &spot, std::size_t view, std::span<float> rows)
    {
        const Micros window = m_card.window;
        const Micros room = std::max(spot.label.length() - window, window / 4) / 2;
        const Micros centre = std::clamp(spot.centre + m_random.between(-window / 4, window / 4),
                                         spot.label.centre() - room, spot.label.centre() + room);
        const double tempo = randomTempo(m_card.inputs.views[view].kind, m_random);
        m_corpus.cut(*spot.take, view, centre - Micros(double(window) * tempo / 2), tempo, rows);
        augment(m_card.inputs.views[view], rows, m_random);
    }

    const Corpus &m_corpus;
    const ClassifierCard &m_card;
    SpotsByClass m_spots;
    torch::Tensor m_firstDirections = 0.1 * torch::randn({std::ssize(m_spots), WindowNetwork::width});
    Trainer m_trainer;
    Random &m_random;
};

} // namespace

Classifier trainClassifier(JobContext &context, const Corpus &corpus, const Progress &progress)
{
    const JobDescription &job = context.job();
    const torch::Device device = context.device();
    const std::vector<Activity> labelledActivities = corpus.activities(context.ontology());
    constexpr int usualFolds = 3;
    ClassifierCard card{
        corpus.inputs,
        job.window ? fromSeconds(*job.window) : defaultWindow(corpus),
        labelledActivities,
        job.encoder.value_or(job.preset == Preset::Paper ? EncoderKind::Mantis8M : EncoderKind::Network),
        corpus.people.size() >= usualFolds ? usualFolds : 1,
        job.preset};
    card.inputs.gyroscopeOptional = true;
    if (card.window < second || card.window > minute)
        throw Error(Tr::tr("The classifier's window must be between 1 and 60 s."));
    SpotsByClass spots = findSpots(corpus, card.classes, card.window);
    if (card.classes.size() < 2)
        throw Error(Tr::tr("A classifier needs labels of at least two activities, each at least %1 s long."),
                    toSeconds(card.window / 2));

    for (const Activity &activity : labelledActivities) {
        if (std::ranges::count(card.classes, activity.id, &Activity::id) == 0)
            context.note(
                fill(Tr::tr("\"%1\" was left out: its labels are shorter than half a window."), activity.name));
    }

    Micros labelled = 0;
    for (const std::vector<Spot> &pool : spots)
        labelled += std::ssize(pool) * card.window / 2;
    const std::size_t views = card.inputs.views.size();
    const int steps =
        job.trainingSteps.value_or(int(std::clamp(toSeconds(labelled) / 3, 150.0, 2000.0) / std::pow(views, 0.75)));

    const std::vector<std::shared_ptr<Encoder>> encoders =
        makeEncoders(card.encoder, card.inputs, card.folds, job.weights, context.study());
    ClassifierTrainer trainer(corpus, card, std::move(spots), context);
    const double trainingShare = card.encoder == EncoderKind::Network ? 0.95 : 0;
    for (std::size_t part = 0; card.encoder == EncoderKind::Network && part < views * card.folds; ++part) {
        const Progress own = progress.part(0, trainingShare).step(part, views * card.folds);

        const int fold = int(part % card.folds);
        trainer.trainMember(dynamic_cast<NetworkEncoder &>(*encoders[part / card.folds]).member(fold),
                            part / card.folds, fold, steps, device, own);
    }
    progress.report(trainingShare, Tr::tr("Storing examples"));
    Classifier classifier(card, encoders, device);
    // Mantis takes a hundred times as long for a window.
    trainer.fillPopulation(classifier, isMantis(card.encoder) ? 200 : 1000, progress.part(trainingShare, 1));
    return classifier;
}

} // namespace ks
