#pragma once

#include "core/jobs/llm_endpoint.h"

#include <QStringList>
#include <set>

namespace ks {

enum class ModelKind : std::uint8_t { Classifier, Captioner };
NLOHMANN_JSON_SERIALIZE_ENUM(ModelKind, {{ModelKind::Classifier, "classifier"}, {ModelKind::Captioner, "captioner"}})

/// Those after Evaluate leave no run.
enum class Task : std::uint8_t { Import, Train, Apply, Evaluate, Export, Survey, Explain, Map, Decisions, Erase };
NLOHMANN_JSON_SERIALIZE_ENUM(Task, {{Task::Train, "train"},
                                    {Task::Apply, "apply"},
                                    {Task::Evaluate, "evaluate"},
                                    {Task::Import, "import"},
                                    {Task::Export, "export"},
                                    {Task::Survey, "survey"},
                                    {Task::Explain, "explain"},
                                    {Task::Map, "map"},
                                    {Task::Decisions, "decisions"},
                                    {Task::Erase, "erase"}})

enum class DeviceChoice : std::uint8_t { Auto, Cpu, Cuda };
NLOHMANN_JSON_SERIALIZE_ENUM(DeviceChoice,
                             {{DeviceChoice::Auto, "auto"}, {DeviceChoice::Cpu, "cpu"}, {DeviceChoice::Cuda, "cuda"}})

enum class Preset : std::uint8_t { Default, Paper };
NLOHMANN_JSON_SERIALIZE_ENUM(Preset, {{Preset::Default, "default"}, {Preset::Paper, "paper"}})

enum class EncoderKind : std::uint8_t { Network, Features, Mantis8M, MantisV2 };
NLOHMANN_JSON_SERIALIZE_ENUM(EncoderKind, {{EncoderKind::Network, "network"},
                                           {EncoderKind::Features, "features"},
                                           {EncoderKind::Mantis8M, "mantis-8m"},
                                           {EncoderKind::MantisV2, "mantis-v2"}})

constexpr bool isMantis(EncoderKind kind)
{
    return kind == EncoderKind::Mantis8M || kind == EncoderKind::MantisV2;
}

enum class Sensors : std::uint8_t { All, Accelerometer };
NLOHMANN_JSON_SERIALIZE_ENUM(Sensors, {{Sensors::All, "all"}, {Sensors::Accelerometer, "accelerometer"}})

/// The middle one hands a language model only the decisions of which the offline judge is unsure.
enum class JudgeKind : std::uint8_t { Offline, Unsure, Llm };
NLOHMANN_JSON_SERIALIZE_ENUM(JudgeKind,
                             {{JudgeKind::Offline, "offline"}, {JudgeKind::Unsure, "unsure"}, {JudgeKind::Llm, "llm"}})

/// The ways in which an evaluation runs a classifier. Memory is the product's own.
enum class Variant : std::uint8_t { Retrieval, Flat, TreeRetrieval, Tree, Memory, Accelerometer, Confirmed };
NLOHMANN_JSON_SERIALIZE_ENUM(Variant, {{Variant::Retrieval, "retrieval"},
                                       {Variant::Flat, "flat"},
                                       {Variant::TreeRetrieval, "tree_retrieval"},
                                       {Variant::Tree, "tree"},
                                       {Variant::Memory, "memory"},
                                       {Variant::Accelerometer, "accelerometer"},
                                       {Variant::Confirmed, "confirmed"}})
inline constexpr std::array allVariants{Variant::Retrieval, Variant::Flat,   Variant::TreeRetrieval,
                                        Variant::Tree,      Variant::Memory, Variant::Accelerometer,
                                        Variant::Confirmed};

/// Grounded decoding chooses among the sentences that the activity head supports. The others write word by word.
enum class Decoding : std::uint8_t { Grounded, Greedy, Beam };
NLOHMANN_JSON_SERIALIZE_ENUM(Decoding,
                             {{Decoding::Grounded, "grounded"}, {Decoding::Greedy, "greedy"}, {Decoding::Beam, "beam"}})

/// A part of the captioner's encoder that an ablation can leave out.
enum class EncoderPart : std::uint8_t { Patches, Placements, ConvFfn };
NLOHMANN_JSON_SERIALIZE_ENUM(EncoderPart, {{EncoderPart::Patches, "patches"},
                                           {EncoderPart::Placements, "placements"},
                                           {EncoderPart::ConvFfn, "conv-ffn"}})

/// Work for kinescribe-worker. The window and the command line send the same, and each run stores its own.
struct JobDescription
{
    Task task = Task::Train;
    ModelKind kind = ModelKind::Classifier;
    QString study;
    QString model; ///< Made by Train, used by Apply. Evaluate without one trains on everyone but the test people.

    QStringList people;     ///< Train: those left out. Apply: those to run on, or all. Evaluate, Erase: whom.
    QStringList recordings; ///< Apply: only these, if any are named.
    /// Apply: of long recordings, only the most doubtful suggestions, so that it takes about a second.
    bool rescore = false;
    bool publishedSplit = false;
    QStringList activities; ///< A group stands for all below it. None means all.

    std::optional<double> window; ///< Seconds: the classifier's window or the captioner's clip.
    std::optional<double> step;
    std::optional<int> trainingSteps;
    QString predictionsFile;
    QString modelFile;      ///< Import and Export.
    QStringList placements; ///< The streams to use, by placement or link. None means all.
    /// Whether to train in bfloat16 where the hardware has it. None does so on a GPU only: a CPU gains nothing on
    /// networks this small.
    std::optional<bool> mixedPrecision;

    std::optional<Decoding> decoding; ///< None takes the model's own.
    std::set<EncoderPart> without;
    bool askQuestions = false; ///< Evaluate: the language model answers questions from the captions.

    std::optional<EncoderKind> encoder; ///< None takes the preset's.
    QString weights;                    ///< The folder of a pretrained encoder, if it is not the downloaded one.
    Sensors sensors = Sensors::All;
    std::optional<JudgeKind> judge; ///< None takes the preset's.
    LlmEndpoint llm;

    Variant variant = Variant::Memory; ///< Evaluate: the one that gets the job's judge, and whose windows are stored.
    bool eachPerson = false;           ///< Evaluate: holds out each of the people in turn, or of all.
    std::size_t sample = 0;            ///< Evaluate: scores ten balanced samples of so many windows.
    bool mixed = false;                ///< Evaluate: six harmonised activities, from any placement.
    double at = 0;                     ///< Explain: seconds into the one recording named.
    std::optional<std::int64_t> proposeFor; ///< Decisions: the activity whose features the language model proposes.

    DeviceChoice device = DeviceChoice::Auto;
    Preset preset = Preset::Default;
    std::uint32_t seed = 0;
    int threads = 0; ///< 0 uses every core.

    bool operator==(const JobDescription &) const = default;
    KS_JSON_FIELDS(JobDescription, task, kind, study, model, people, recordings, rescore, publishedSplit, activities,
                   window, step, trainingSteps, predictionsFile, modelFile, placements, mixedPrecision, decoding,
                   without, askQuestions, encoder, weights, sensors, judge, llm, variant, eachPerson, sample, mixed, at,
                   proposeFor, device, preset, seed, threads)
};

/// "classifier" or "captioner", in the user's language.
QString kindName(ModelKind kind);

/// "Train the classifier hip".
QString jobTitle(const JobDescription &job);

} // namespace ks
