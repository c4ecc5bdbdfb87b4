#pragma once

#include "core/base/json.h"

#include <cstdint>
#include <map>
#include <vector>

namespace ks {

/// The key of a row in a study. Keys are never reused, and 0 is none.
using Id = std::int64_t;

struct Activity
{
    Id id = 0;
    Id parent = 0; ///< 0 at the top level.
    QString name;
    QString phrase; ///< What a caption says for it; may be empty.
    bool operator==(const Activity &) const = default;
    KS_JSON_FIELDS(Activity, id, parent, name, phrase)
};

/// The tree of activities. Id 0 stands for its unnamed root.
class Ontology
{
public:
    static constexpr std::size_t mostActivities = 2000;

    Ontology() = default;
    /// Siblings keep the order in which they are given.
    explicit Ontology(const std::vector<Activity> &activities);

    bool contains(Id id) const { return m_activities.contains(id); }
    const Activity &at(Id id) const { return m_activities.at(id); }
    /// 0 if no activity has that name, compared by nameKey().
    Id find(const QString &name) const;

    const std::vector<Id> &children(Id parent) const;
    /// From the top level down to the activity itself.
    std::vector<Id> path(Id id) const;
    /// True for the ancestor itself too.
    bool isWithin(Id id, Id ancestor) const;
    /// Parents before their children.
    std::vector<Activity> inTreeOrder(Id below = 0) const;

    bool operator==(const Ontology &) const = default;

private:
    std::map<Id, Activity> m_activities;
    std::map<Id, std::vector<Id>> m_children;
    std::map<QString, Id> m_byName;
};

/// What differs between two versions of a tree, a sentence each. Activities are matched by id.
QStringList ontologyChanges(const Ontology &from, const Ontology &to);

/// The form in which names are compared: letter case is ignored, and a space equals an underscore.
QString nameKey(const QString &name);

/// "walking upstairs" for "walking_upstairs".
QString readableName(const QString &name);

} // namespace ks
