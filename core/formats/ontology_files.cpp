#include "core/formats/ontology_files.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace ks {
namespace {

void requireRoom(const std::vector<Activity> &activities)
{
    if (activities.size() >= Ontology::mostActivities)
        throw Error(Tr::tr("A study can have at most %1 activities."), Ontology::mostActivities);
}

std::vector<Activity> parseOutline(const QByteArray &content)
{
    static const QRegularExpression pattern(R"(^(\s*)(?:[-*•]\s+)?((?:\\.|[^\\])*?)(?:\s=\s(.*))?\s*$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression escape(R"(\\(.))");
    static const QRegularExpression lineBreak("\r\n|\r|\n");
    QStringDecoder utf8(QStringDecoder::Utf8);
    const QString text = utf8(content);
    if (utf8.hasError() || text.contains(QChar(0)))
        throw Error(Tr::tr("This is not UTF-8 text."));

    std::vector<Activity> activities;
    std::vector<std::pair<qsizetype, Id>> open;
    for (int number = 0; const QString &line : text.split(lineBreak)) {
        ++number;
        if (line.trimmed().isEmpty() || line.trimmed().startsWith(u'#'))
            continue;
        const QRegularExpressionMatch parts = pattern.match(line);
        const qsizetype indent = parts.captured(1).replace(u'\t', "    ").size();
        const bool stepsBack = !open.empty() && indent < open.back().first;
        while (!open.empty() && indent < open.back().first)
            open.pop_back();
        if (!parts.hasMatch() || (stepsBack && (open.empty() || indent != open.back().first)))
            throw Error(Tr::tr("Line %1 is indented like none of the lines above it."), number);
        if (!open.empty() && indent == open.back().first)
            open.pop_back();
        requireRoom(activities);
        activities.push_back({std::ssize(activities) + 1, open.empty() ? 0 : open.back().second,
                              parts.captured(2).replace(escape, "\\1"), parts.captured(3)});
        open.emplace_back(indent, activities.back().id);
    }
    return activities;
}

void addJsonNodes(const Json &nodes, Id parent, std::vector<Activity> &activities)
{
    for (const Json &node : nodes) {
        requireRoom(activities);
        activities.push_back(
            {std::ssize(activities) + 1, parent, node.at("name").get<QString>(), node.value("phrase", QString())});
        if (node.contains("children"))
            addJsonNodes(node["children"], activities.back().id, activities);
    }
}

nlohmann::ordered_json jsonNodes(const Ontology &ontology, Id parent)
{
    auto nodes = nlohmann::ordered_json::array();
    for (const Id child : ontology.children(parent)) {
        nlohmann::ordered_json node{{"name", ontology.at(child).name.toStdString()}};
        if (!ontology.at(child).phrase.isEmpty())
            node["phrase"] = ontology.at(child).phrase.toStdString();
        if (!ontology.children(child).empty())
            node["children"] = jsonNodes(ontology, child);
        nodes.push_back(node);
    }
    return nodes;
}

QString formatOf(const QString &path)
{
    QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "ttl" && suffix != "json" && suffix != "txt")
        throw Error(Tr::tr("The name of an ontology's file ends in .ttl, .json or .txt."));
    return suffix;
}

Ontology validTree(const std::vector<Activity> &activities)
{
    Ontology ontology(activities);
    if (activities.empty())
        throw Error(Tr::tr("It names no activity."));
    for (const Activity &activity : activities) {
        if (nameKey(activity.name).isEmpty())
            throw Error(Tr::tr("An activity needs a name."));
        if (ontology.find(activity.name) != activity.id)
            throw Error(Tr::tr("\"%1\" appears twice."), activity.name);
        if (ontology.at(ontology.path(activity.id).front()).parent != 0)
            throw Error(Tr::tr("\"%1\" lies in or below a loop."), activity.name);
    }
    return ontology;
}

} // namespace

Ontology readOntologyFile(const QString &path)
{
    constexpr qint64 largest = 16 << 20;
    const QString format = formatOf(path);
    if (QFileInfo(path).size() > largest)
        throw Error(Tr::tr("%1 is larger than 16 MiB."), path);
    const QByteArray content = readFile(path);
    try {
        std::vector<Activity> activities;
        if (format == "json")
            addJsonNodes(Json::parse(content).at("activities"), 0, activities);
        else
            activities = format == "ttl" ? parseTurtle(content) : parseOutline(content);
        return validTree(activities);
    } catch (const Json::exception &cause) {
        throw Error(Tr::tr("%1: Expected {\"activities\": [{\"name\": …, \"children\": […]}]}, but: %2"), path,
                    messageOf(cause).section("] ", 1));
    } catch (const Error &cause) {
        throw Error("%1: %2", path, messageOf(cause));
    }
}

QString ontologyText(const Ontology &ontology)
{
    static const QRegularExpression special(R"((\\|=|^[-*•#]))");
    QString text;
    for (const Activity &activity : ontology.inTreeOrder()) {
        text += QString(2 * (std::ssize(ontology.path(activity.id)) - 1), u' ') +
                QString(activity.name).replace(special, R"(\\1)");
        text += activity.phrase.isEmpty() ? QString("\n") : fill(" = %1\n", activity.phrase);
    }
    return text;
}

void writeOntologyFile(const Ontology &ontology, const QString &path)
{
    const QString format = formatOf(path);
    if (format == "json")
        writeFile(path, nlohmann::ordered_json{{"activities", jsonNodes(ontology, 0)}}.dump(2) + '\n');
    else
        writeFile(path, format == "ttl" ? turtleOf(ontology) : ontologyText(ontology).toUtf8());
}

} // namespace ks
