#include "app/cli/job_options.h"

#include "app/cli/console.h"
#include "core/llm/chat_client.h"
#include "core/study/builtin_model.h"

#include <QFileInfo>

namespace ks::cli {
namespace {

QString absolute(const QString &path)
{
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

} // namespace

std::vector<Option> joined(std::vector<Option> own, const std::vector<Option> &shared)
{
    own.insert(own.end(), shared.begin(), shared.end());
    return own;
}

LlmEndpoint endpointFrom(const Arguments &arguments)
{
    LlmEndpoint endpoint{arguments.text("llm"), arguments.has("llm") ? arguments.requiredText("llm-model") : QString()};
    endpoint.parallel = int(arguments.wholeNumber("llm-parallel", 1, 64).value_or(endpoint.parallel));
    endpoint.timeout = arguments.number("llm-timeout", 0.1, 3600).value_or(endpoint.timeout);
    endpoint.promptPrice = arguments.number("prompt-price", 0, 1e6).value_or(endpoint.promptPrice);
    endpoint.completionPrice = arguments.number("completion-price", 0, 1e6).value_or(endpoint.completionPrice);
    endpoint.costCap = arguments.number("cost-cap", 0, 1e6).value_or(endpoint.costCap);
    return endpoint;
}

std::vector<Option> languageModelOptions()
{
    return {{"llm", "URL", Tr::tr("an OpenAI-compatible address; its key is read from KINESCRIBE_LLM_KEY")},
            {"llm-model", "NAME", Tr::tr("the language model there")},
            {"llm-parallel", "N", Tr::tr("calls at once (default: 4)")},
            {"llm-timeout", "S", Tr::tr("seconds for a call (default: 120)")},
            {"prompt-price", "P", Tr::tr("for a million prompt tokens (default: 5)")},
            {"completion-price", "P", Tr::tr("for a million completion tokens (default: 20)")},
            {"cost-cap", "C", Tr::tr("the most that the job may spend (default: 1)")}};
}

std::vector<Option> runningOptions()
{
    return joined(
        {{"device", "auto|cpu|cuda", Tr::tr("auto takes a GPU where there is one")},
         {"preset", "default|paper", Tr::tr("paper follows the model's paper")},
         {"seed", "N", Tr::tr("for everything random (default: 0)")},
         {"threads", "N", Tr::tr("CPU threads (default: one a core, at most 8)")},
         {"sensors", "all|accelerometer", Tr::tr("a model can ignore the gyroscopes")},
         {"streams", "A,B", Tr::tr("only these placements or links")},
         {"decoding", "grounded|greedy|beam", Tr::tr("how a captioner finds its words (default: grounded)")},
         {"judge", "offline|unsure|llm", Tr::tr("which of a classifier's decisions go to the language model")}},
        languageModelOptions());
}

QString getModelName(const Arguments &arguments)
{
    return arguments.has("model") ? arguments.requiredText("model") : builtinModelName;
}

JobDescription jobFrom(const Arguments &arguments, Task task, const QString &kind, const QString &study)
{
    JobDescription job{.task = task,
                       .kind = choiceOf<ModelKind>(kind, {"classifier", "captioner"}),
                       .study = absolute(study),
                       .model = arguments.text("model"),
                       .recordings =
                           arguments.has("recording") ? QStringList{arguments.text("recording")} : QStringList(),
                       .activities = arguments.list("activities"),
                       .window = arguments.number("window", 1, 120),
                       .step = arguments.number("step", 0.1, 3600),
                       .trainingSteps = arguments.wholeNumber("steps", 1, 1e7),
                       .predictionsFile = absolute(arguments.text("predictions")),
                       .placements = arguments.list("streams"),

                       .weights = absolute(arguments.text("weights")),
                       .sensors = choiceOf<Sensors>(arguments.text("sensors"), {"all", "accelerometer"}),
                       .llm = endpointFrom(arguments),
                       .device = choiceOf<DeviceChoice>(arguments.text("device"), {"auto", "cpu", "cuda"}),
                       .preset = choiceOf<Preset>(arguments.text("preset"), {"default", "paper"}),
                       .seed = std::uint32_t(arguments.wholeNumber("seed", 0, UINT32_MAX).value_or(0)),
                       .threads = int(arguments.wholeNumber("threads", 1, 256).value_or(0))};
    if (arguments.has("encoder"))
        job.encoder =
            choiceOf<EncoderKind>(arguments.text("encoder"), {"network", "features", "mantis-8m", "mantis-v2"});
    if (arguments.has("precision"))
        job.mixedPrecision = choiceOf<QString>(arguments.text("precision"), {"mixed", "full"}) == "mixed";
    if (arguments.has("decoding"))
        job.decoding = choiceOf<Decoding>(arguments.text("decoding"), {"grounded", "greedy", "beam"});
    for (const QString &part : arguments.list("without"))
        job.without.insert(choiceOf<EncoderPart>(part, {"patches", "placements", "conv-ffn"}));
    if (job.kind == ModelKind::Captioner) {
        job.askQuestions = arguments.has("llm");
        if (job.encoder || arguments.has("judge") || (job.askQuestions && task != Task::Evaluate))
            throw UsageError(Tr::tr("--encoder and --judge are for classifiers. A captioner takes --llm to evaluate."));
    } else if (job.decoding || !job.without.empty()) {
        throw UsageError(Tr::tr("--decoding and --without are for captioners."));
    } else if (arguments.has("judge") || arguments.has("llm")) {
        job.judge = choiceOf<JudgeKind>(arguments.text("judge"), {"llm", "unsure", "offline"});
    }
    if (!job.without.empty() && !job.model.isEmpty())
        throw UsageError(Tr::tr("--without shapes a new model, so it does not go with --model."));
    return job;
}

std::vector<Option> trainingOptions()
{
    return joined(
        {{"window", "S", Tr::tr("seconds of a window (default: 2.56; CSI alone: 5) or clip (30)")},
         {"activities", "A,B", Tr::tr("only these; a group stands for all in it")},
         {"encoder", "NAME", Tr::tr("the classifier's: network (default), features, mantis-8m or mantis-v2")},
         {"weights", "FOLDER", Tr::tr("holds Mantis's model.safetensors (default: the downloaded one)")},
         {"without", "A,B", Tr::tr("parts of the captioner to leave out: patches, placements, conv-ffn")},
         {"steps", "N", Tr::tr("training steps (default: by the amount of data)")},
         {"precision", "mixed|full", Tr::tr("mixed trains in bfloat16 if the hardware can (default: on a GPU)")}},
        runningOptions());
}

std::vector<Option> testingOptions()
{
    return joined({{"test-people", "A,B", Tr::tr("the people to score on")},
                   {"split", "published|each", Tr::tr("the data set's own test people, or each person in turn")},
                   {"model", "MODEL", Tr::tr("a stored model (default: train one on everyone else)")},
                   {"step", "S", Tr::tr("seconds between windows or clips (default: no overlap)")}},
                  trainingOptions());
}

JobDescription evaluationFrom(const Arguments &arguments, const QString &kind, const QString &study)
{
    JobDescription job = jobFrom(arguments, Task::Evaluate, kind, study);
    job.eachPerson = arguments.text("split") == "each";
    job.publishedSplit = arguments.text("split") == "published";
    if (!job.eachPerson &&
        (arguments.has("split") ? !job.publishedSplit || arguments.has("test-people") : !arguments.has("test-people")))
        throw UsageError(Tr::tr("Give either --test-people, --split published or --split each."));
    job.people = arguments.list("test-people");
    return job;
}

Output tableOutput(const ResultTable &table, const Arguments &arguments, Json json)
{
    if (arguments.has("out"))
        writeResultTable(table, arguments.text("out"));
    std::vector<QStringList> rows{table.header};
    for (const auto &cells : table.rows)
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), &ResultTable::Cell::text);
    return {std::move(json), table.caption + u'\n' + formatTable(rows)};
}

QString scoreText(const Json &score)
{
    return score.is_number_float() ? QString::number(score.get<double>(), 'f', 3) : toText(score.dump());
}

QString headline(const Json &result)
{
    QString line =
        fill(result.at("simulated").get<bool>() ? Tr::tr("%1 (%2, %3 s, simulated data)\n") : Tr::tr("%1 (%2, %3 s)\n"),
             result.at("summary").get<QString>(), result.at("device").get<QString>(),
             QString::number(result.at("seconds").get<double>(), 'f', 1));
    return result.contains("llm") ? line + usageText(result["llm"]) + u'\n' : line;
}

} // namespace ks::cli
