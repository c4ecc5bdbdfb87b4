#include "core/formats/template_files.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include <set>

namespace ks {

QStringList templateLanguages()
{
    return {"en", "de", "zh"};
}

TemplateFile readyTemplate(const QString &language)
{
    if (language != "en")
        return readTemplateFile(fill(":/templates/%1.json", language));
    TemplateFile file;
    for (const QFileInfo &starter : QDir(":/starters").entryInfoList()) {
        for (const StarterActivity &activity : starterOntology(starter.baseName()))
            file.phrases.emplace(activity.name, activity.phrase);
    }
    return file;
}

TemplateFile readTemplateFile(const QString &path)
{
    constexpr qint64 largest = 4 << 20;
    if (QFileInfo(path).size() > largest)
        throw Error(Tr::tr("%1 is larger than 4 MiB."), path);
    try {
        const Json content = Json::parse(readFile(path));
        const Json known = SentenceTemplate();
        for (const auto &[key, value] : content.at("sentence").items()) {
            if (!known.contains(key))
                throw Error(Tr::tr("%1: A sentence has no part \"%2\"."), path, toText(key));
        }
        TemplateFile file{content.at("sentence").get<SentenceTemplate>()};
        for (const auto &[name, phrase] : content.value("phrases", std::map<std::string, QString>()))
            file.phrases.emplace(toText(name), phrase);
        return file;
    } catch (const Json::exception &cause) {
        throw Error(Tr::tr("%1: Expected {\"sentence\": {…}, \"phrases\": {…}}, but: %2"), path,
                    messageOf(cause).section("] ", 1));
    }
}

void writeTemplateFile(const Study &study, const QString &path)
{
    nlohmann::ordered_json content{{"sentence", Json(loadWording(study).frame())},
                                   {"phrases", nlohmann::ordered_json::object()}};
    for (const Activity &activity : loadOntology(study).inTreeOrder())
        content["phrases"][activity.name.toStdString()] = activity.phrase.toStdString();
    writeFile(path, content.dump(2) + '\n');
}

int adoptTemplate(Study &study, const TemplateFile &file)
{
    const Ontology ontology = loadOntology(study);
    if (loadWording(study).frame().language != file.sentence.language) {
        for (const Activity &activity : ontology.inTreeOrder())
            setPhrase(study, activity.id, {});
    }
    setSentenceTemplate(study, file.sentence);
    std::set<Id> worded;
    for (const auto &[name, phrase] : file.phrases) {
        if (const Id activity = ontology.find(name); activity != 0 && worded.insert(activity).second)
            setPhrase(study, activity, phrase);
    }
    return int(worded.size());
}

} // namespace ks
