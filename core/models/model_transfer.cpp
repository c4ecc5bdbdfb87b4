#include "core/models/model_transfer.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/models/captioner/captioner.h"
#include "core/models/classifier/classifier.h"
#include "core/research/model_card.h"
#include "core/study/decision_store.h"
#include "core/study/ontology_revision.h"
#include "core/study/ontology_store.h"

#include <QRandomGenerator>

namespace ks {
namespace {

const char *activitiesKey(ModelKind kind)
{
    return kind == ModelKind::Classifier ? "classes" : "activities";
}

/// A classifier's examples keep only which of them share a person or a recording. Those get new numbers in a random
/// order, and recordings negative ones, which no study has.
void anonymiseExamples(ModelFile &file)
{
    const auto folds = file.description.at("folds").get<std::int64_t>();
    auto cells = file.tensor("examples").accessor<std::int64_t, 2>();
    std::array<std::map<std::int64_t, std::int64_t>, 2> renumbered;
    std::vector<std::int64_t> rows(cells.size(0));
    std::iota(rows.begin(), rows.end(), 0);
    Random(QRandomGenerator::system()->generate()).shuffle(rows);
    for (auto &[people, recordings] = renumbered; const std::int64_t row : rows) {
        auto example = cells[row];
        // The remainder says which network has not seen the person.
        example[1] = people.try_emplace(example[1], std::ssize(people) * folds + example[1] % folds).first->second;
        example[2] = recordings.try_emplace(example[2], -1 - std::ssize(recordings)).first->second;
    }
}

/// Of the evaluations since the model was stored, newest first.
QStringList scoresOf(const Study &study, const QString &model)
{
    QStringList lines;
    for (const Run &run : loadRuns(study)) {
        if (!run.finished || run.job.model != model)
            continue;
        if (run.job.task == Task::Train || run.job.task == Task::Import)
            break;
        if (run.job.task != Task::Evaluate)
            continue;
        QStringList conditions = run.job.activities + run.job.placements;
        conditions.prepend(Tr::tr("%n person(s)", nullptr, int(run.job.people.size())));
        if (run.job.sensors == Sensors::Accelerometer)
            conditions << Tr::tr("accelerometer alone");
        if (run.result.value("simulated", false))
            conditions << Tr::tr("simulated");
        lines << fill(Tr::tr("Tested (%1): %2"), conditions.join(", "), run.result.at("summary").get<QString>());
    }
    lines.removeDuplicates();
    return lines;
}

ModelFile readTravellingModel(const QString &path)
{
    constexpr qint64 largest = qint64(2) << 30;
    try {
        if (QFileInfo(path).size() > largest)
            throw Error(Tr::tr("it is larger than 2 GiB"));
        ModelFile file = ModelFile::read(path);
        if (!file.description.contains("travel"))
            throw Error(Tr::tr("it was not made by Export"));
        return file;
    } catch (const std::exception &cause) {
        throw Error(Tr::tr("%1 is no whole Kinescribe model: %2"), path, messageOf(cause));
    }
}

/// Returns the study's id for each of the tree's.
std::map<Id, Id> adoptActivities(Study &study, const Ontology &tree, const SentenceTemplate &frame)
{
    if (loadOntology(study).children(0).empty() && loadWording(study).frame() == SentenceTemplate())
        setSentenceTemplate(study, frame);
    const bool sameLanguage = loadWording(study).frame().language == frame.language;
    const Ontology before = loadOntology(study);
    std::map<Id, Id> own{{0, 0}};
    for (const Activity &activity : tree.inTreeOrder()) {
        const Id known = before.find(activity.name);
        own[activity.id] = known != 0 ? known : addActivity(study, activity.name, own.at(activity.parent));
        if (sameLanguage && (known == 0 || before.at(known).phrase.isEmpty()))
            setPhrase(study, own[activity.id], activity.phrase);
    }
    return own;
}

} // namespace

JobDescription withModelIdentified(const Study &study, JobDescription job)
{
    if (job.task == Task::Import) {
        job.kind = readTravellingModel(job.modelFile).description.at("card").get<ModelCard>().kind;
        const std::vector<ModelEntry> models = loadModels(study);
        // Only a name that the user gives replaces a model.
        for (int number = 1; job.model.isEmpty(); ++number) {
            const QString name =
                QFileInfo(job.modelFile).completeBaseName() + (number > 1 ? fill(" %1", number) : QString());
            job.model = std::ranges::count(models, name, &ModelEntry::name) == 0 ? name : QString();
        }
        requireUsableModelName(study, job.model, job.kind);
    } else if (job.task == Task::Export) {
        const std::vector<ModelEntry> models = loadModels(study);
        QStringList names;
        std::ranges::transform(models, std::back_inserter(names), &ModelEntry::name);
        const qsizetype index = job.model.isEmpty() && names.size() == 1 ? 0 : names.indexOf(job.model);
        if (names.isEmpty())
            throw Error(Tr::tr("The study has no model."));
        if (index < 0)
            throw Error(Tr::tr("Name one of the study's models: %1."), names.join(", "));
        job.model = names[index];
        job.kind = models[index].kind;
    }
    return job;
}

Json exportModel(JobContext &context)
{
    const JobDescription &job = context.job();
    const Study &study = context.study();
    ModelFile file = context.readModel(context.modelPath());
    if (!file.description.contains("card"))
        throw Error(Tr::tr("\"%1\" has no card of its training data. Train it again."), job.model);
    if (job.kind == ModelKind::Classifier)
        anonymiseExamples(file);

    std::vector<Activity> tree = context.ontology().inTreeOrder();
    auto learnt = file.description.at(activitiesKey(job.kind)).get<std::vector<Activity>>();
    for (Activity &activity : learnt) {
        activity = {successorOf(study, activity.id), 0, activity.name, activity.phrase};
        if (!context.ontology().contains(activity.id))
            tree.push_back(activity);
    }
    auto card = file.description["card"].get<ModelCard>();
    card.scores = scoresOf(study, job.model) + card.scores;
    Json decisions = Json::array();
    for (const auto &[activity, settings] : loadNodeSettings(study))
        decisions.push_back({activity, settings.instruction, settings.features});
    file.description.update(
        {{activitiesKey(job.kind), learnt},
         {"card", card},
         {"travel", {{"ontology", tree}, {"template", loadWording(study).frame()}, {"decisions", decisions}}}});
    if (job.kind == ModelKind::Captioner)
        Captioner::forgetWrittenWords(file);
    file.write(job.modelFile);
    return {{"summary", fill(Tr::tr("Exported the %1 \"%2\"."), kindName(job.kind), job.model)}, {"card", card}};
}

Json importModel(JobContext &context)
{
    const JobDescription &job = context.job();
    Study &study = context.study();
    ModelFile file = readTravellingModel(job.modelFile);
    const Json travel = file.description["travel"];
    file.description.erase("travel");
    // Loading it is the proof that it fits this version.
    if (job.kind == ModelKind::Classifier)
        Classifier(file, study, torch::kCPU).card();
    else
        Captioner(file, torch::kCPU).card();

    auto learnt = file.description.at(activitiesKey(job.kind)).get<std::vector<Activity>>();
    study.db().transaction([&] {
        const std::map<Id, Id> own =
            adoptActivities(study, Ontology(travel.at("ontology").get<std::vector<Activity>>()),
                            travel.at("template").get<SentenceTemplate>());
        for (Activity &activity : learnt)
            activity.id = own.at(activity.id);
        const std::map<Id, NodeSettings> present = loadNodeSettings(study);
        for (const auto &[activity, instruction, features] :
             travel.at("decisions").get<std::vector<std::tuple<Id, QString, std::map<QString, QStringList>>>>()) {
            if (own.contains(activity) && !present.contains(own.at(activity)))
                setNodeSettings(study, own.at(activity), {instruction, features});
        }
    });
    file.description[activitiesKey(job.kind)] = learnt;
    const auto card = file.description.at("card").get<ModelCard>();
    context.storeModel(file, {.name = job.model, .kind = job.kind, .simulated = card.simulated});
    return {{"summary", fill(Tr::tr("Imported the %1 \"%2\"."), kindName(job.kind), job.model)},
            {"model", job.model},
            {"card", card}};
}

} // namespace ks
