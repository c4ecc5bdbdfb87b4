#include "core/models/classifier/classifier.h"

#include "core/base/error.h"
#include "core/ml/runtime/linear.h"
#include "core/ml/runtime/tensors.h"
#include "core/models/encoders/encoders.h"
#include <mutex>
#include <ranges>

namespace ks {
namespace {

std::string viewPrefix(std::size_t view)
{
    return "view" + std::to_string(view) + '.';
}

std::string encodedName(std::size_t view, Sensors sensors)
{
    return viewPrefix(view) + "encoded_" + Json(sensors).get<std::string>();
}

torch::Tensor toTable(const std::vector<Example> &examples)
{
    std::vector<std::int64_t> cells;
    for (const Example &example : examples)
        cells.insert(cells.end(),
                     {example.classIndex, example.person, example.recording, example.span.start, example.span.end});
    return torch::tensor(cells).view({-1, 5});
}

std::vector<Example> toExamples(const torch::Tensor &table)
{
    const auto cells = table.accessor<std::int64_t, 2>();
    std::vector<Example> examples;
    for (std::int64_t row = 0; row < table.size(0); ++row)
        examples.push_back({int(cells[row][0]), int(cells[row][1]), cells[row][2], {cells[row][3], cells[row][4]}});
    return examples;
}

torch::Tensor toIndexTensor(const std::vector<int> &indices)
{
    return torch::tensor(std::vector<std::int64_t>(indices.begin(), indices.end()), torch::kInt64);
}

std::vector<float> copyOfRow(const torch::Tensor &rows, std::size_t row)
{
    return {rowOf(rows, row).begin(), rowOf(rows, row).end()};
}

} // namespace

torch::Tensor featuresOf(const WindowFeatures &features, const torch::Tensor &windows)
{
    torch::Tensor values = torch::empty({windows.size(0), features.count()});
    at::parallel_for(0, windows.size(0), 8, [&](std::int64_t first, std::int64_t end) {
        features.compute(valuesOf(windows.slice(0, first, end)), valuesOf(values.slice(0, first, end)));
    });
    return values;
}

Classifier::Classifier(ClassifierCard card, std::vector<std::shared_ptr<Encoder>> encoders, torch::Device device)
    : m_card(std::move(card)), m_device(device), m_batch(device.is_cuda() ? 2048 : 128)
{
    m_population.folds = m_card.folds;
    for (const Source &source : m_card.inputs.views) {
        const View &view = m_views.emplace_back(
            View{std::move(encoders[m_views.size()]),
                 {source, m_card.inputs.rate, WindowFeatures::Scope::Library},
                 WindowFeatures(source, m_card.inputs.rate, WindowFeatures::Scope::Physical).count()});
        view.encoder->to(device);
        view.encoder->eval();
    }
}

Classifier::Classifier(const ModelFile &file, const Study &study, torch::Device device)
    : Classifier(file.description.get<ClassifierCard>(),
                 restoreEncoders(file.description.get<ClassifierCard>().encoder, file, study), device)
{
    m_population.examples = toExamples(file.tensor("examples"));
    if (m_card.folds < 1 || std::ranges::any_of(
                                m_population.examples,
                                [this](const Example &example) {
                                    return example.classIndex < 0 || example.classIndex >= std::ssize(m_card.classes) ||
                                           example.person < 0;
                                }))
        throw Error(Tr::tr("The model's examples do not fit its activities."));
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        const torch::Tensor &rows = file.tensor(viewPrefix(view) + "examples");
        addViewExamples(view, file.tensor(viewPrefix(view) + "features"),
                        {rows.data_ptr<std::int64_t>(), rows.data_ptr<std::int64_t>() + rows.numel()});
        for (const Sensors sensors : {Sensors::All, Sensors::Accelerometer})
            m_views[view].encodedExamples[sensors] =
                file.tensor(encodedName(view, hasChoiceOfSensors(view) ? sensors : Sensors::All));
    }
    use(Sensors::All);
}

ModelFile Classifier::toFile() const
{
    ModelFile file{m_card, {{"examples", toTable(m_population.examples)}}};
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        file.put(encoderPrefix(m_card.encoder, view), *m_views[view].encoder);
        file.tensors[viewPrefix(view) + "features"] = exampleFeatures(view);
        file.tensors[viewPrefix(view) + "examples"] = toIndexTensor(m_population.views[view].examples);
        for (const auto &[sensors, encoded] : m_views[view].encodedExamples)
            file.tensors[encodedName(view, hasChoiceOfSensors(view) ? sensors : Sensors::All)] = encoded;
    }
    return file;
}

bool Classifier::hasChoiceOfSensors(std::size_t view) const
{
    return m_card.inputs.views[view].hasAccelerometer() && m_card.inputs.views[view].hasGyroscope();
}

void Classifier::setPopulation(std::vector<Example> examples, std::span<const WindowRequest> windows,
                               const Progress &progress)
{
    m_population.examples = std::move(examples);
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        const Progress part = progress.step(view, m_views.size());
        const Measured whole = measure(view, windows, Sensors::All, part.part(0, 0.6));
        addViewExamples(view, whole.features, whole.positions);
        m_views[view].encodedExamples = {
            {Sensors::All, whole.encoded},
            {Sensors::Accelerometer, hasChoiceOfSensors(view)
                                         ? measure(view, windows, Sensors::Accelerometer, part.part(0.6, 1)).encoded
                                         : whole.encoded}};
    }
    use(Sensors::All);
}

void Classifier::addViewExamples(std::size_t view, const torch::Tensor &features, std::vector<int> examples)
{
    const std::span<float> values = valuesOf(features);
    // Settings are stored under this name, so it is the same in every language.
    const QString &placement = m_card.inputs.views[view].placement;
    ViewExamples added{placement.isEmpty() ? QString("no placement") : placement,
                       m_views[view].library.names(),
                       m_views[view].library.knees(),
                       {values.begin(), values.end()},
                       std::move(examples)};
    if (added.features.size() != added.examples.size() * added.featureNames.size())
        throw Error(Tr::tr("The model was made with other features. Train it again."));
    for (int classIndex = 0; classIndex <= std::ssize(m_card.classes); ++classIndex) {
        const auto first = std::ranges::lower_bound(
            added.examples, classIndex, {}, [&](int example) { return m_population.examples.at(example).classIndex; });
        added.classStart.push_back(int(first - added.examples.begin()));
    }
    m_population.views.push_back(std::move(added));
}

torch::Tensor Classifier::exampleFeatures(std::size_t view) const
{
    const ViewExamples &examples = m_population.views[view];
    return torch::from_blob(const_cast<float *>(examples.features.data()),
                            {std::ssize(examples.examples), examples.featureNames.size()});
}

void Classifier::use(Sensors sensors)
{
    if (std::exchange(m_sensors, sensors) == sensors && m_views.front().embeddings.defined())
        return;
    for (std::size_t index = 0; index < m_views.size(); ++index) {
        View &view = m_views[index];
        const torch::Tensor physical = exampleFeatures(index).narrow(1, 0, view.physicalCount);
        view.featureMean = physical.mean(0);
        view.featureScale = 1 / (physical.std(0, false) + 1e-3);
        for (std::int64_t feature = 0;
             sensors == Sensors::Accelerometer && hasChoiceOfSensors(index) && feature < view.physicalCount;
             ++feature) {
            if (WindowFeatures::needsGyroscope(view.library.names()[feature]))
                valuesOf(view.featureScale)[feature] = 0;
        }
        view.embeddings = embeddingsOf(index, view.encodedExamples.at(sensors), physical).to(m_device);
        view.packedEmbeddings = packedWeight(view.embeddings);
    }
}

torch::Tensor Classifier::embeddingsOf(std::size_t view, const torch::Tensor &encoded,
                                       const torch::Tensor &features) const
{
    const View &own = m_views[view];
    const double share = own.encoder->physicalShare();
    const torch::Tensor physical =
        ((features.narrow(1, 0, own.physicalCount) - own.featureMean) * own.featureScale).clamp(-8, 8);
    return torch::cat({encoded.flatten(1) * std::sqrt((1 - share) / double(encoded.size(1))),
                       torch::nn::functional::normalize(physical) * std::sqrt(share)},
                      1);
}

Classifier::Measured Classifier::measure(std::size_t view, std::span<const WindowRequest> windows, Sensors sensors,
                                         const Progress &progress)
{
    const torch::NoGradGuard noGradients;
    Measured measured;
    for (int position = 0; position < std::ssize(windows); ++position) {
        if (std::ranges::binary_search(*windows[position].views, view))
            measured.positions.push_back(position);
    }
    const View &own = m_views[view];
    const std::size_t total = measured.positions.size();
    measured.features = torch::empty({std::int64_t(total), own.library.count()});
    std::map<std::size_t, torch::Tensor> encoded;
    std::mutex shared;
    const auto measureBatch = [&](std::size_t first, std::size_t count) {
        const torch::Tensor signal = torch::empty(
            {std::int64_t(count), m_card.inputs.samplesIn(m_card.window), m_card.inputs.views[view].width()});
        std::unique_lock lock(shared);
        progress.report(double(first) / double(total));
        for (std::size_t row = 0; row < count; ++row)
            windows[measured.positions[first + row]].read(view, rowOf(signal, row));
        lock.unlock();
        if (sensors == Sensors::Accelerometer && hasChoiceOfSensors(view))
            signal.narrow(2, 3, 3).zero_();
        const torch::Tensor values = measured.features.narrow(0, std::int64_t(first), std::int64_t(count));
        values.copy_(featuresOf(own.library, signal));
        const torch::Tensor embedded = own.encoder->encode(signal, values.narrow(1, 0, own.physicalCount)).cpu();
        lock.lock();
        encoded[first] = embedded;
    };
    // Mantis is large enough to keep all threads busy with one batch, and has a cache for one thread.
    constexpr std::size_t windowsInBatch = 32;
    if (isMantis(m_card.encoder))
        m_batch.cover(total, measureBatch);
    else
        inBatches(m_device, total, windowsInBatch, measureBatch);
    const auto parts = encoded | std::views::values;
    measured.encoded = encoded.empty() ? torch::empty({0, 1, 0}) : torch::cat(std::vector(parts.begin(), parts.end()));
    return measured;
}

std::vector<Query> Classifier::embed(std::span<const WindowRequest> windows)
{
    std::vector<Query> queries;
    for (const WindowRequest &window : windows)
        queries.push_back({window.recording, window.span, std::vector<ViewQuery>(m_views.size())});
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        if (m_population.views[view].examples.empty())
            continue;
        const Measured measured = measure(view, windows, m_sensors, {});
        const torch::Tensor embeddings = embeddingsOf(view, measured.encoded, measured.features);
        for (std::size_t row = 0; row < measured.positions.size(); ++row)
            queries[measured.positions[row]].views[view] = {copyOfRow(embeddings, row),
                                                            copyOfRow(measured.features, row)};
    }
    return queries;
}

std::vector<Query> Classifier::asStrangers(std::span<const int> examples) const
{
    std::vector<Query> queries;
    for (const int example : examples)
        queries.push_back({m_population.examples[example].recording, m_population.examples[example].span,
                           std::vector<ViewQuery>(m_views.size())});
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        const ViewExamples &own = m_population.views[view];
        const torch::Tensor embeddings = m_views[view].embeddings.cpu();
        const torch::Tensor &encoded = m_views[view].encodedExamples.at(m_sensors);
        const std::int64_t members = encoded.size(1);
        const std::int64_t width = encoded.size(2);
        for (std::size_t position = 0; position < examples.size(); ++position) {
            const auto found = std::ranges::lower_bound(own.examples, examples[position]);
            if (found == own.examples.end() || *found != examples[position])
                continue;
            const int row = int(found - own.examples.begin());
            ViewQuery &query = queries[position].views[view];
            query = {copyOfRow(embeddings, row), {own.featuresOf(row).begin(), own.featuresOf(row).end()}};
            const int unseenBy = m_population.examples[examples[position]].person % int(members);
            for (std::int64_t index = 0; index < members * width; ++index)
                query.embedding[index] *= index / width == unseenBy ? float(members) : 0;
        }
    }
    return queries;
}

torch::Tensor Classifier::cosinesAmong(const std::vector<int> &examples) const
{
    torch::Tensor sum = torch::zeros({std::ssize(examples), std::ssize(examples)}, m_device);
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        const std::vector<int> &stored = m_population.views[view].examples;
        const torch::Tensor rows = torch::zeros({std::ssize(examples), m_views[view].embeddings.size(1)}, m_device);
        for (std::int64_t position = 0; position < std::ssize(examples); ++position) {
            if (const auto found = std::ranges::lower_bound(stored, examples[position]);
                found != stored.end() && *found == examples[position])
                rows[position].copy_(m_views[view].embeddings[found - stored.begin()]);
        }
        sum += rows.mm(rows.t());
    }
    return sum / std::ssize(m_views);
}

void Classifier::compare(std::span<const Query> queries,
                         const std::function<void(std::size_t, const std::vector<Similarities> &)> &visit)
{
    m_batch.cover(queries.size(), [&](std::size_t first, std::size_t count) {
        std::vector<torch::Tensor> cosines(m_views.size());
        std::vector<Similarities> similarities(count, Similarities(m_views.size()));
        for (std::size_t view = 0; view < m_views.size(); ++view) {
            const torch::Tensor &embeddings = m_views[view].embeddings;
            const torch::Tensor batch = torch::zeros({std::int64_t(count), embeddings.size(1)});
            std::vector<std::size_t> present;
            for (std::size_t row = 0; row < count; ++row) {
                if (const std::vector<float> &embedding = queries[first + row].views[view].embedding;
                    !embedding.empty())
                    std::ranges::copy(embedding, rowOf(batch, present.emplace_back(row)).begin());
            }
            if (!present.empty())
                cosines[view] = quickLinear(batch.to(m_device), m_views[view].packedEmbeddings).cpu();
            for (const std::size_t row : present)
                similarities[row][view] = rowOf(cosines[view], row);
        }
        visit(first, similarities);
    });
}

} // namespace ks
