#include "core/models/erasing.h"

#include "core/ml/runtime/model_file.h"
#include "core/study/erasure.h"
#include "core/study/run_store.h"

namespace ks {
namespace {

/// Returns whether it had any. Activities that are left without an example go too.
bool dropExamples(ModelFile &file, const std::set<Id> &recordings)
{
    const torch::Tensor table = file.tensor("examples");
    const torch::Tensor kept = ~torch::isin(
        table.select(1, 2), torch::tensor(std::vector(recordings.begin(), recordings.end()), torch::kInt64));
    if (kept.all().item<bool>())
        return false;
    const torch::Tensor newRow = kept.cumsum(0) - 1;
    for (std::size_t view = 0; view < file.description.at("inputs").at("views").size(); ++view) {
        const std::string prefix = "view" + std::to_string(view) + '.';
        const torch::Tensor rows = kept.index({file.tensor(prefix + "examples")});
        for (auto &[name, tensor] : file.tensors) {
            if (name.starts_with(prefix))
                tensor = tensor.index({rows});
        }
        file.tensors[prefix + "examples"] = newRow.index({file.tensor(prefix + "examples")});
    }

    const torch::Tensor rest = table.index({kept});
    Json classes = Json::array();
    auto cells = rest.accessor<std::int64_t, 2>();
    for (std::int64_t row = 0, last = -1; row < rest.size(0); ++row) {
        if (std::exchange(last, cells[row][0]) != cells[row][0])
            classes.push_back(file.description.at("classes").at(last));
        cells[row][0] = std::ssize(classes) - 1;
    }
    file.tensors["examples"] = rest;
    file.description["classes"] = classes;
    return true;
}

/// Returns whether the model can be kept.
bool eraseFromClassifier(const QString &path, const std::set<Id> &recordings)
{
    ModelFile file;
    try {
        file = ModelFile::read(path);
    } catch (const std::exception &) {
        return false;
    }
    if (!dropExamples(file, recordings))
        return true;
    file.write(path);
    return file.description.at("classes").size() >= 2;
}

} // namespace

Json eraseWithExamples(Study &study, const QString &person)
{
    const std::set<Id> recordings = recordingsEverOf(study, person);
    QStringList trained;
    QStringList removed;
    for (const ModelEntry &model : loadModels(study)) {
        if (model.kind == ModelKind::Classifier &&
            !eraseFromClassifier(study.modelsFolder().filePath(model.file), recordings)) {
            study.db().run("DELETE FROM models WHERE id = ?", model.id);
            study.modelsFolder().remove(model.file);
            removed << model.name;
        } else if (model.people.contains(person)) {
            trained << model.name;
        }
    }
    erasePerson(study, person);

    QStringList notes;
    if (!trained.isEmpty())
        notes << fill(
            Tr::tr("These models' weights learnt from the person, and keep that until they are trained again: %1."),
            trained.join(", "));
    if (!removed.isEmpty())
        notes << fill(Tr::tr("These models were damaged or had too few other examples, and were removed: %1."),
                      removed.join(", "));
    notes << Tr::tr("Reports, exports and copies outside the study's folder are yours to delete.");
    return {{"summary", Tr::tr("The person is erased.")},
            {"trained_on", trained},
            {"removed_models", removed},
            {"notes", notes}};
}

} // namespace ks
