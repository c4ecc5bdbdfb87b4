// kinescribe-pretrain: rebuilds the built-in model from the public corpus. It is a tool for developers, so its messages
// are not translated.

#include "app/pretrain/corpus_reader.h"
#include "app/pretrain/holdout_score.h"
#include "core/base/error.h"
#include "core/ml/runtime/cpu.h"
#include "core/ml/training/pretrainer.h"
#include "core/models/runtime/device.h"

#include <QElapsedTimer>

#include <boost/program_options.hpp>
#include <csignal>
#include <iostream>

namespace ks {
namespace {

namespace po = boost::program_options;

volatile std::sig_atomic_t interruptRequested = 0;

/// Returns a reporter that prints each per cent, and that cancels the work after SIGINT or SIGTERM.
Progress createConsoleProgress()
{
    for (const int number : {SIGINT, SIGTERM})
        std::ignore = std::signal(number, [](int) { interruptRequested = 1; });
    QElapsedTimer timer;
    timer.start();
    const std::stop_source stopSource;
    return {[timer, stopSource, printedPercent = std::make_shared<int>(-1)](double fraction, const QString &) {
                if (interruptRequested != 0)
                    std::stop_source(stopSource).request_stop();
                if (const int percent = int(100 * fraction); std::exchange(*printedPercent, percent) != percent)
                    std::cerr << percent << "% after " << timer.elapsed() / 1000 << " s\n";
            },
            stopSource.get_token()};
}

void runPretraining(const po::variables_map &arguments)
{
    const auto getText = [&](const char *name) { return toText(arguments[name].as<std::string>()); };
    const torch::Device device = chooseDevice(arguments.contains("cpu") ? DeviceChoice::Cpu : DeviceChoice::Auto);
    setUpCpu(arguments["threads"].as<int>());
    const QStringList heldOutNames = getText("holdout").split(u',', Qt::SkipEmptyParts);
    std::vector<PretrainingRecording> training;
    std::vector<PretrainingRecording> heldOut;
    for (PretrainingRecording &recording : readPretrainingCorpus(getText("data")))
        (heldOutNames.contains(recording.dataSet) ? heldOut : training).push_back(std::move(recording));
    for (const QString &name : heldOutNames) {
        if (std::ranges::count(heldOut, name, &PretrainingRecording::dataSet) == 0)
            throw Error("--holdout names \"%1\", which is not a training set of the corpus.", name);
    }

    std::cerr << "Training on " << training.size() << " recordings, on " << device << '\n';
    const PretrainingOptions options{.stepCount = arguments["steps"].as<int>(),
                                     .seed = arguments["seed"].as<std::uint32_t>(),
                                     .checkpointPath = getText("checkpoint")};
    const ModelFile file = pretrainActivityModel(training, options, device, createConsoleProgress());
    if (heldOut.empty()) {
        file.write(getText("out"));
    } else {
        ActivityModel model(file, device);
        std::cout << scoreHeldOutRecordings(model, heldOut).toStdString();
    }
}

} // namespace
} // namespace ks

int main(int argc, char **argv)
{
    namespace po = boost::program_options;
    const QCoreApplication application(argc, argv);
    po::options_description description("Options");
    auto addOption = description.add_options();
    addOption("data", po::value<std::string>()->required(), "the directory that holds corpus/ and sleep/");
    addOption("out", po::value<std::string>()->required(), "the model file to write");
    addOption("checkpoint", po::value<std::string>()->default_value(""), "the file from which a stopped run resumes");
    addOption("holdout", po::value<std::string>()->default_value(""),
              "data sets to leave out and score; no model is written");
    addOption("steps", po::value<int>()->default_value(ks::PretrainingOptions().stepCount), "training steps");
    addOption("seed", po::value<std::uint32_t>()->default_value(0), "the random seed");
    addOption("threads", po::value<int>()->default_value(0), "CPU threads; 0 is one for each core, at most 8");
    addOption("cpu", "do not use a GPU");
    try {
        po::variables_map arguments;
        po::store(po::parse_command_line(argc, argv, description), arguments);
        po::notify(arguments);
        ks::runPretraining(arguments);
        return EXIT_SUCCESS;
    } catch (const po::error &error) {
        std::cerr << error.what() << "\n\n" << description;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
    } catch (const ks::Cancelled &) {
        std::cerr << "Stopped. The same command resumes from the checkpoint.\n";
    }
    return EXIT_FAILURE;
}
