#include "core/study/ontology_revision.h"

#include "core/base/error.h"
#include "core/study/ontology_store.h"

#include <set>

namespace ks {

std::vector<LabelUse> labelsUsing(const Study &study, Id activity)
{
    std::vector<LabelUse> uses;
    for (const auto &[label, recording, start, end] : study.db().rows<Id, Id, Micros, Micros>(
             "SELECT s.id, recording_id, start_us, end_us FROM segments s JOIN tiers t ON t.id = tier_id "
             "WHERE activity_id = ? AND kind = 'labels' ORDER BY recording_id, start_us",
             activity))
        uses.push_back({label, recording, {start, end}});
    return uses;
}

Id groupActivities(Study &study, const std::vector<Id> &members, const QString &name)
{
    const Ontology ontology = loadOntology(study);
    // A member's own members come with it.
    std::vector<Id> outermost;
    for (const Activity &activity : ontology.inTreeOrder()) {
        if (std::ranges::count(members, activity.id) > 0 &&
            (outermost.empty() || !ontology.isWithin(activity.id, outermost.back())))
            outermost.push_back(activity.id);
    }
    if (outermost.size() < 2)
        throw Error(Tr::tr("A group needs at least two activities, of which neither holds the other."));
    const Id group = addActivity(study, name);
    moveActivity(study, group, ontology.at(outermost.front()).parent, outermost.front());
    for (const Id member : outermost)
        moveActivity(study, member, group);
    return group;
}

void mergeActivity(Study &study, Id activity, Id into)
{
    const Ontology ontology = loadOntology(study);
    if (!ontology.contains(into) || into == activity)
        throw Error(Tr::tr("Choose another activity to merge into."));
    const Activity &merged = ontology.at(activity);
    if (ontology.isWithin(into, merged.id))
        moveActivity(study, into, merged.parent, merged.id);
    for (const Id child : ontology.children(merged.id)) {
        if (child != into)
            moveActivity(study, child, into);
    }
    for (const char *update :
         {"UPDATE segments SET activity_id = ?2 WHERE activity_id = ?1",
          "UPDATE marks SET activity_id = ?2 WHERE activity_id = ?1",
          "UPDATE episodes SET activity_id = ?2 WHERE activity_id = ?1",
          "UPDATE merges SET successor = ?2 WHERE successor = ?1", "INSERT INTO merges VALUES (?1, ?2)"})
        study.db().run(update, activity, into);
    removeActivity(study, activity);
}

Id successorOf(const Study &study, Id activity)
{
    return study.db().value<Id>("SELECT coalesce((SELECT successor FROM merges WHERE activity = ?1), ?1)", activity);
}

Id splitActivity(Study &study, Id activity, const QString &name, const std::vector<Id> &labels)
{
    const Ontology ontology = loadOntology(study);
    const Id parent = ontology.at(activity).parent;
    const Id added = addActivity(study, name, parent);
    const std::vector<Id> &siblings = ontology.children(parent);
    if (const auto next = std::ranges::find(siblings, activity) + 1; next != siblings.end())
        moveActivity(study, added, parent, *next);
    for (const Id label : labels)
        study.db().run("UPDATE segments SET activity_id = ?, ontology_version = NULL, recheck = 0 WHERE id = ? AND "
                       "activity_id = ?",
                       added, label, activity);
    study.db().run("UPDATE segments SET recheck = 1 WHERE activity_id = ? AND origin != 'model'", activity);
    return added;
}

void adoptOntology(Study &study, const Ontology &wanted, Matching matching)
{
    const Ontology before = loadOntology(study);
    if (matching == Matching::ByIdThenName && wanted == before)
        return;
    std::map<Id, Id> ownOf{{0, 0}};
    std::set<Id> adopted;
    auto position = study.db().value<Id>("SELECT max(position) FROM activities");
    for (const Activity &activity : wanted.inTreeOrder()) {
        const bool sameId = matching == Matching::ByIdThenName && before.contains(activity.id);
        const Id namesake =
            sameId ? study.db().value<Id>("SELECT id FROM activities WHERE name_key = ?", nameKey(activity.name)) : 0;
        if (sameId && (namesake == 0 || namesake == activity.id))
            renameActivity(study, activity.id, activity.name);
        const Id own = sameId ? activity.id : ensureActivity(study, activity.name);
        ownOf[activity.id] = own;
        if (!adopted.insert(own).second)
            continue;
        // Its new parent has already been placed, under nothing but adopted activities, so no loop can form.
        study.db().run("UPDATE activities SET parent_id = nullif(?, 0), position = ? WHERE id = ?",
                       ownOf.at(activity.parent), ++position, own);
        if (!activity.phrase.isEmpty() || sameId)
            setPhrase(study, own, activity.phrase);
    }
    for (const Activity &activity : before.inTreeOrder()) {
        if (!adopted.contains(activity.id) && !before.children(activity.id).empty() &&
            labelsUsing(study, activity.id).empty())
            removeActivity(study, activity.id);
    }
}

std::vector<OntologyVersion> loadOntologyVersions(const Study &study)
{
    std::map<Id, int> labels;
    for (const auto &[version, count] :
         study.db().rows<Id, int>("SELECT ontology_version, count(*) FROM segments GROUP BY 1"))
        labels[version] = count;
    std::vector<OntologyVersion> versions;
    for (const auto &[id, created, activities, runs] :
         study.db().rows<Id, QString, Json, int>("SELECT id, created_at, activities, (SELECT count(*) FROM runs WHERE "
                                                 "ontology_version = v.id) FROM ontology_versions v ORDER BY id DESC"))
        versions.push_back({id, QDateTime::fromString(created, Qt::ISODate),
                            Ontology(activities.get<std::vector<Activity>>()), runs, labels[id]});
    return versions;
}

} // namespace ks
