// kinescribe-bench-models MODE FILE: times one of the classifier's kernels on the tensors of a safetensors file.

#include "core/ml/runtime/adam.h"
#include "core/ml/runtime/cpu.h"
#include "core/ml/runtime/linear.h"
#include "core/ml/runtime/tensors.h"
#include "core/models/classifier/classifier.h"
#include "core/models/classifier/retrieval.h"
#include "core/models/encoders/front_end.h"
#include "core/models/encoders/mantis.h"
#include "core/models/encoders/network_encoder.h"
#include "core/models/runtime/device.h"

#include <QElapsedTimer>

#include <iostream>

namespace {

using namespace ks;
using Tensors = std::map<std::string, torch::Tensor>;

/// The best of three, as for the peers.
double secondsOf(const std::function<void()> &work)
{
    double best = INFINITY;
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, double(timer.nsecsElapsed()) / 1e9);
    }
    return best;
}

/// As a classifier does it: one product for a batch of queries, and then only a mask at each node.
Json timeRetrieval(const Tensors &tensors)
{
    const torch::Tensor &examples = tensors.at("examples");
    const torch::Tensor &queries = tensors.at("queries");
    const torch::Tensor packed = packedWeight(examples);
    std::vector<int> classes(20);
    std::iota(classes.begin(), classes.end(), 0);
    ViewExamples view;
    for (int member = 0; member <= 20; ++member)
        view.classStart.push_back(int(member * examples.size(0) / 20));
    std::vector<std::vector<int>> rows(queries.size(0));
    const double seconds = secondsOf([&] {
        for (std::int64_t first = 0; first < queries.size(0); first += 128) {
            const torch::Tensor cosines = quickLinear(queries.narrow(0, first, 128), packed);
            inParallel(128, [&](std::size_t query) {
                for (const std::size_t count : {20, 10, 5}) {
                    rows[first + query].clear();
                    for (const Hit &hit : retrieveMasked(view, rowOf(cosines, query), std::span(classes).first(count)))
                        rows[first + query].push_back(hit.row);
                }
            });
        }
    });
    return {{"seconds", seconds}, {"rows", rows}};
}

Json timeFeatures(const Tensors &tensors)
{
    const WindowFeatures library(imuSource("waist"), 50, WindowFeatures::Scope::Library);
    return {{"seconds", secondsOf([&] { featuresOf(library, tensors.at("windows")); })}, {"features", library.count()}};
}

Json timeMantis(bool version2, const Tensors &tensors)
{
    const Mantis mantis(version2, tensors);
    return {{"seconds", secondsOf([&] {
                 for (const torch::Tensor &batch : tensors.at("series").split(32))
                     mantis.embed(batch);
             })}};
}

Json timeSteps(const Tensors &tensors)
{
    const Source source = imuSource("waist");
    const torch::Tensor &windows = tensors.at("windows");
    const torch::Tensor features = featuresOf({source, 50, WindowFeatures::Scope::Physical}, windows);
    WindowNetwork network(source, 50, features.size(1));
    Adam adam(network.parameters(), 0.05, true);
    const double seconds = secondsOf([&] {
        for (int step = 0; step < 20; ++step) {
            network.zero_grad();
            torch::nn::functional::cross_entropy(network.forward(network.prepared(windows), features),
                                                 torch::arange(96) % 12)
                .backward();
            adam.step(1e-3, 2.0);
        }
    });
    return {{"seconds", seconds}, {"channels", frontEndWidth(source)}, {"features", features.size(1)}};
}

Json timeEmbedding(const Tensors &tensors)
{
    const Source source = imuSource("waist");
    const torch::Tensor &windows = tensors.at("windows");
    const torch::Tensor features = featuresOf({source, 50, WindowFeatures::Scope::Physical}, windows);
    const torch::Device device = chooseDevice(DeviceChoice::Auto);
    NetworkEncoder encoder(source, 50, features.size(1), 3);
    encoder.to(device);
    encoder.eval();
    const double seconds = secondsOf([&] {
        inBatches(device, windows.size(0), 32, [&](std::size_t first, std::size_t count) {
            const auto part = [=](const torch::Tensor &all) {
                return all.narrow(0, std::int64_t(first), std::int64_t(count));
            };
            std::ignore = encoder.encode(part(windows), part(features)).cpu();
        });
    });
    return {{"seconds", seconds}, {"channels", frontEndWidth(source)}, {"features", features.size(1)}};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    setUpCpu(0);
    const QString mode = QCoreApplication::arguments().value(1);
    const Tensors tensors = ModelFile::readTensors(QCoreApplication::arguments().value(2));
    const std::map<QString, Json (*)(const Tensors &)> modes{
        {"retrieval", timeRetrieval}, {"features", timeFeatures}, {"step", timeSteps}, {"embedding", timeEmbedding}};
    std::cout << (modes.contains(mode) ? modes.at(mode)(tensors) : timeMantis(mode == "mantis-v2", tensors)) << '\n';
}
