#include "core/study/builtin_ontology.h"

#include "core/base/files.h"
#include "core/study/ontology_revision.h"
#include "core/study/ontology_store.h"

#include <QFile>

namespace ks {
namespace {

/// Returns whether each activity below `group` has a posture that the built-in `node` can have. HAPT's "upright" holds
/// sitting, for example, so it is not the built-in one.
bool hasCompatiblePostures(const Ontology &ontology, const std::map<Id, Posture> &postures, Id group,
                           BuiltinActivity node)
{
    std::set allowed{Posture::Unknown};
    for (const BuiltinActivityInfo &info : listBuiltinActivities()) {
        if (isDescendantOrSelf(info.activity, node))
            allowed.insert(info.posture);
    }
    return std::ranges::all_of(ontology.inTreeOrder(group),
                               [&](const Activity &member) { return allowed.contains(postures.at(member.id)); });
}

/// Returns the caption phrase of the built-in activity `name` in `language`, or an empty string.
QString findBuiltinPhrase(const QString &name, const QString &language)
{
    if (language == "en") {
        const std::vector<StarterActivity> activities = starterOntology("built-in");
        return std::ranges::find(activities, name, &StarterActivity::name)->phrase;
    }
    const QString path = fill(":/templates/%1.json", language);
    return QFile::exists(path) ? Json::parse(readFile(path)).at("phrases").value(name.toStdString(), QString())
                               : QString();
}

} // namespace

BuiltinActivityMap::BuiltinActivityMap(const Study &study)
    : m_ontology(loadOntology(study)), m_postures(loadPostures(study))
{
    const Json stored = study.db().value<Json>("SELECT value FROM settings WHERE name = 'builtin_activities'");
    for (const BuiltinActivityInfo &info : listBuiltinActivities()) {
        const Id storedActivity =
            stored.is_object() ? successorOf(study, stored.value(info.names.front().toStdString(), Id(0))) : 0;
        if (m_ontology.contains(storedActivity))
            m_activities[info.activity] = storedActivity;
        for (const QString &name : info.names) {
            if (const Id named = m_ontology.find(name);
                named != 0 && hasCompatiblePostures(m_ontology, m_postures, named, info.activity))
                m_activities.try_emplace(info.activity, named);
        }
    }
}

Id BuiltinActivityMap::findActivity(BuiltinActivity node) const
{
    const auto found = m_activities.find(node);
    return found == m_activities.end() ? 0 : found->second;
}

std::optional<BuiltinActivity> BuiltinActivityMap::findNode(Id activity) const
{
    if (!m_ontology.contains(activity))
        return {};
    // A group that is matched says less than the posture of an activity below it.
    const Posture posture = m_postures.at(activity);
    for (Id ancestor = activity; ancestor != 0 && m_postures.at(ancestor) == posture;
         ancestor = m_ontology.at(ancestor).parent) {
        for (const BuiltinActivityInfo &info : listBuiltinActivities()) {
            if (findActivity(info.activity) == ancestor)
                return info.activity;
        }
    }
    const auto found = std::ranges::find(listBuiltinActivities(), posture, &BuiltinActivityInfo::posture);
    return posture == Posture::Unknown || found == listBuiltinActivities().end() ? std::nullopt
                                                                                 : std::optional(found->activity);
}

bool BuiltinActivityMap::hasMatchWithin(BuiltinActivity node) const
{
    return std::ranges::any_of(m_activities,
                               [node](const auto &match) { return isDescendantOrSelf(match.first, node); });
}

void BuiltinActivityMap::addSubtree(Study &study, BuiltinActivity node, Id parent)
{
    const BuiltinActivityInfo &info = getBuiltinActivityInfo(node);
    const bool includesChildren = !hasMatchWithin(node);
    QString name = info.names.front();
    while (m_ontology.find(name) != 0)
        name += " (built-in)";
    const Id added = addActivity(study, name, parent);
    setPhrase(study, added, findBuiltinPhrase(info.names.front(), loadWording(study).frame().language));
    setPosture(study, added, info.posture);
    m_activities[node] = added;
    for (const BuiltinActivity child : includesChildren ? listBuiltinChildren(node) : std::vector<BuiltinActivity>())
        addSubtree(study, child, added);
}

void BuiltinActivityMap::ensureActivities(Study &study, const std::set<BuiltinActivity> &nodes)
{
    const bool isEmptyOntology = m_ontology.children(0).empty();
    Json stored = Json::object();
    for (const BuiltinActivityInfo &info : listBuiltinActivities()) {
        const bool isNeeded = isEmptyOntology || nodes.contains(info.activity) ||
                              (!hasMatchWithin(info.activity) && std::ranges::any_of(nodes, [&](BuiltinActivity node) {
                                  return isDescendantOrSelf(node, info.activity);
                              }));
        if (isNeeded && !m_activities.contains(info.activity))
            addSubtree(study, info.activity, 0);
        const Id activity = findActivity(info.activity);
        if (activity == 0)
            continue;
        stored[info.names.front().toStdString()] = activity;
        // The diary needs a posture for a synonym that has none by default.
        if (isNeeded && m_postures.contains(activity) && m_postures.at(activity) == Posture::Unknown)
            study.db().run("INSERT OR IGNORE INTO postures VALUES (?, ?)", activity, info.posture);
    }
    study.db().run("INSERT OR REPLACE INTO settings VALUES ('builtin_activities', ?)", stored);
    m_ontology = loadOntology(study);
    m_postures = loadPostures(study);
}

} // namespace ks
