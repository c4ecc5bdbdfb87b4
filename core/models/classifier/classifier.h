#pragma once

#include "core/jobs/job_description.h"
#include "core/ml/runtime/model_file.h"
#include "core/models/classifier/population.h"
#include "core/models/data/inputs.h"
#include "core/models/encoders/encoder.h"
#include "core/models/runtime/device.h"
#include "core/signal/features.h"

namespace ks {

struct ClassifierCard
{
    ModelInputs inputs;
    Micros window = 0;
    std::vector<Activity> classes;
    EncoderKind encoder = EncoderKind::Network;
    int folds = 1;
    Preset preset = Preset::Default;
    KS_JSON_FIELDS(ClassifierCard, inputs, window, classes, encoder, folds, preset)
};

/// A window to embed, from any store of signal.
struct WindowRequest
{
    Id recording = 0;
    Interval span;
    const ViewSet *views = nullptr;
    /// Fills a view's rows.
    std::function<void(std::size_t, std::span<float>)> read;
};

/// The features of windows [batch, time, channels] on the CPU.
torch::Tensor featuresOf(const WindowFeatures &features, const torch::Tensor &windows);

/// What a trained classifier stores: an encoder and a population of examples for each view.
class Classifier
{
public:
    /// Without examples. The encoders are by view.
    Classifier(ClassifierCard card, std::vector<std::shared_ptr<Encoder>> encoders, torch::Device device);
    Classifier(const ModelFile &file, const Study &study, torch::Device device);
    ModelFile toFile() const;

    const ClassifierCard &card() const { return m_card; }
    const Population &population() const { return m_population; }
    /// The examples are sorted by class, and the windows are theirs.
    void setPopulation(std::vector<Example> examples, std::span<const WindowRequest> windows, const Progress &progress);

    /// From now on queries and examples are embedded with or without their gyroscopes.
    void use(Sensors sensors);

    std::vector<Query> embed(std::span<const WindowRequest> windows);
    /// An example as a query, embedded by that part of the encoder which has not seen its person.
    std::vector<Query> asStrangers(std::span<const int> examples) const;

    /// The cosines between examples, averaged over the views.
    torch::Tensor cosinesAmong(const std::vector<int> &examples) const;

    /// Hands over the similarities of the queries from a position on, a batch at a time and in order.
    void compare(std::span<const Query> queries,
                 const std::function<void(std::size_t, const std::vector<Similarities> &)> &visit);

private:
    struct Measured
    {
        std::vector<int> positions; ///< Of the windows that have the view.
        torch::Tensor features;
        torch::Tensor encoded;
    };

    struct View
    {
        std::shared_ptr<Encoder> encoder;
        WindowFeatures library;
        std::int64_t physicalCount = 0;
        std::map<Sensors, torch::Tensor> encodedExamples;
        /// For the sensors in use. The scale is 0 for a feature that they lack.
        torch::Tensor featureMean;
        torch::Tensor featureScale;
        torch::Tensor embeddings;
        torch::Tensor packedEmbeddings;
    };

    bool hasChoiceOfSensors(std::size_t view) const;
    Measured measure(std::size_t view, std::span<const WindowRequest> windows, Sensors sensors,
                     const Progress &progress);
    void addViewExamples(std::size_t view, const torch::Tensor &features, std::vector<int> examples);
    torch::Tensor exampleFeatures(std::size_t view) const;
    torch::Tensor embeddingsOf(std::size_t view, const torch::Tensor &encoded, const torch::Tensor &features) const;

    ClassifierCard m_card;
    torch::Device m_device;
    std::vector<View> m_views;
    Population m_population;
    Sensors m_sensors = Sensors::All;
    ShrinkingBatch m_batch;
};

} // namespace ks
