#include "core/labels/ontology.h"

#include <algorithm>

namespace ks {

Ontology::Ontology(const std::vector<Activity> &activities)
{
    for (const Activity &activity : activities) {
        m_activities.emplace(activity.id, activity);
        m_children[activity.parent].push_back(activity.id);
        m_byName.emplace(nameKey(activity.name), activity.id);
    }
}

Id Ontology::find(const QString &name) const
{
    const auto found = m_byName.find(nameKey(name));
    return found == m_byName.end() ? 0 : found->second;
}

const std::vector<Id> &Ontology::children(Id parent) const
{
    static const std::vector<Id> none;
    const auto found = m_children.find(parent);
    return found == m_children.end() ? none : found->second;
}

std::vector<Id> Ontology::path(Id id) const
{
    std::vector<Id> path;
    for (; contains(id) && path.size() < m_activities.size(); id = at(id).parent)
        path.push_back(id);
    std::ranges::reverse(path);
    return path;
}

bool Ontology::isWithin(Id id, Id ancestor) const
{
    return ancestor == 0 || std::ranges::count(path(id), ancestor) > 0;
}

std::vector<Activity> Ontology::inTreeOrder(Id below) const
{
    std::vector<Activity> ordered;
    for (const Id child : children(below)) {
        ordered.push_back(at(child));
        std::ranges::move(inTreeOrder(child), std::back_inserter(ordered));
    }
    return ordered;
}

QStringList ontologyChanges(const Ontology &from, const Ontology &to)
{
    const auto placeIn = [](const Ontology &tree, Id parent) {
        return parent == 0 ? Tr::tr("the top level") : fill(Tr::tr("\"%1\""), tree.at(parent).name);
    };
    QStringList changes;
    for (const Activity &now : to.inTreeOrder()) {
        if (!from.contains(now.id)) {
            changes << fill(Tr::tr("Added \"%1\" to %2."), now.name, placeIn(to, now.parent));
            continue;
        }
        const Activity &then = from.at(now.id);
        if (then.name != now.name)
            changes << fill(Tr::tr("Renamed \"%1\" to \"%2\"."), then.name, now.name);
        if (then.parent != now.parent)
            changes << fill(Tr::tr("Moved \"%1\" from %2 to %3."), now.name, placeIn(from, then.parent),
                            placeIn(to, now.parent));
        if (then.phrase != now.phrase)
            changes << fill(Tr::tr("Reworded \"%1\" as \"%2\"."), now.name, now.phrase);
    }
    for (const Activity &then : from.inTreeOrder()) {
        if (!to.contains(then.id))
            changes << fill(Tr::tr("Removed \"%1\"."), then.name);
    }
    return changes.isEmpty() && from != to ? QStringList{Tr::tr("Changed the order.")} : changes;
}

QString nameKey(const QString &name)
{
    return readableName(name).normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString readableName(const QString &name)
{
    return QString(name).replace(u'_', u' ').simplified();
}

} // namespace ks
