#include "core/study/decision_store.h"

#include "core/base/error.h"

namespace ks {

std::map<Id, NodeSettings> loadNodeSettings(const Study &study)
{
    std::map<Id, NodeSettings> all;
    for (const auto &[activity, instruction, features] :
         study.db().rows<Id, QString, Json>("SELECT activity, instruction, features FROM decisions")) {
        all[activity].instruction = instruction;
        for (const auto &[view, names] : features.items())
            all[activity].features[toText(view)] = names.get<QStringList>();
    }
    return all;
}

void setNodeSettings(Study &study, Id activity, const NodeSettings &settings)
{
    constexpr qsizetype longestInstruction = 2000;
    if (settings.instruction.size() > longestInstruction)
        throw Error(Tr::tr("An instruction can have at most %1 characters."), longestInstruction);
    Json features = Json::object();
    for (const auto &[view, names] : settings.features) {
        if (names.size() > NodeSettings::mostFeatures)
            throw Error(Tr::tr("A decision can have at most %1 features of each placement."),
                        NodeSettings::mostFeatures);
        if (!names.isEmpty())
            features[view.toStdString()] = names;
    }
    study.db().run(
        "INSERT INTO decisions VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET instruction = ?2, features = ?3", activity,
        settings.instruction.trimmed(), features);
}

} // namespace ks
