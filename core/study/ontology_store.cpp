#include "core/study/ontology_store.h"

#include "core/base/error.h"

namespace ks {
namespace {

constexpr int longestName = 200;

void requireFreeName(const Study &study, const QString &name, Id owner)
{
    if (nameKey(name).isEmpty())
        throw Error(Tr::tr("An activity needs a name."));
    if (name.size() > longestName)
        throw Error(Tr::tr("An activity's name can have at most %1 characters."), longestName);
    if (study.db().value<bool>("SELECT 1 FROM activities WHERE name_key = ? AND id != ?", nameKey(name), owner))
        throw Error(Tr::tr("There already is an activity named \"%1\"."), name);
}

Id activityNamed(const Study &study, const QString &name)
{
    return study.db().value<Id>("SELECT id FROM activities WHERE name_key = ?", nameKey(name));
}

} // namespace

Ontology loadOntology(const Study &study)
{
    std::vector<Activity> activities;
    for (const auto &[id, parent, name, phrase] : study.db().rows<Id, Id, QString, QString>(
             "SELECT id, parent_id, name, phrase FROM activities ORDER BY position, id"))
        activities.push_back({id, parent, name, phrase});
    return Ontology(activities);
}

Wording loadWording(const Study &study)
{
    const Json frame = study.db().value<Json>("SELECT frame FROM templates");
    return {frame.is_null() ? SentenceTemplate() : frame.get<SentenceTemplate>(), loadOntology(study).inTreeOrder()};
}

Id addActivity(Study &study, const QString &name, Id parent)
{
    requireFreeName(study, name, 0);
    if (study.db().value<std::size_t>("SELECT count(*) FROM activities") >= Ontology::mostActivities)
        throw Error(Tr::tr("A study can have at most %1 activities."), Ontology::mostActivities);
    return study.db().insert("INSERT INTO activities (parent_id, position, name, name_key, phrase) VALUES "
                             "(nullif(?, 0), (SELECT coalesce(max(position) + 1, 0) FROM activities), ?, ?, '')",
                             parent, name.simplified(), nameKey(name));
}

void renameActivity(Study &study, Id activity, const QString &name)
{
    requireFreeName(study, name, activity);
    // The posture that came with the old name stays.
    if (const auto old = study.db().value<QString>("SELECT name FROM activities WHERE id = ?", activity);
        usualPosture(old) != Posture::Unknown && usualPosture(name) == Posture::Unknown)
        study.db().run("INSERT OR IGNORE INTO postures VALUES (?, ?)", activity, usualPosture(old));
    study.db().run("UPDATE activities SET name = ?, name_key = ? WHERE id = ?", name.simplified(), nameKey(name),
                   activity);
}

void moveActivity(Study &study, Id activity, Id parent, Id before)
{
    const Ontology ontology = loadOntology(study);
    if (ontology.isWithin(parent, activity))
        throw Error(Tr::tr("An activity cannot be moved into itself."));
    if (before == activity)
        return;
    std::vector<Id> siblings = ontology.children(parent);
    std::erase(siblings, activity);
    siblings.insert(std::ranges::find(siblings, before), activity);
    for (std::size_t position = 0; position < siblings.size(); ++position)
        study.db().run("UPDATE activities SET parent_id = nullif(?, 0), position = ? WHERE id = ?", parent, position,
                       siblings[position]);
}

void removeActivity(Study &study, Id activity)
{
    const Ontology ontology = loadOntology(study);
    const Database &db = study.db();
    if (const int labels = db.value<int>("SELECT (SELECT count(*) FROM segments WHERE activity_id = ?1 AND origin != "
                                         "'model') + (SELECT count(*) FROM marks WHERE activity_id = ?1)",
                                         activity))
        throw Error(Tr::tr("\"%1\" is used by %n label(s). Relabel or delete those first.", nullptr, labels),
                    ontology.at(activity).name);
    const Activity &removed = ontology.at(activity);
    for (const Id child : ontology.children(activity))
        moveActivity(study, child, removed.parent, removed.id);
    db.run("DELETE FROM segments WHERE activity_id = ?", activity);
    db.run("DELETE FROM activities WHERE id = ?", activity);
}

Id ensureActivity(Study &study, const QString &name)
{
    const Id known = activityNamed(study, name);
    return known != 0 ? known : addActivity(study, name);
}

void addStarterOntology(Study &study, const std::vector<StarterActivity> &activities)
{
    const std::vector<StarterActivity> groups = starterOntology("groups");
    for (const StarterActivity &activity : activities) {
        if (activityNamed(study, activity.name) != 0)
            continue;
        Id parent = 0;
        for (const QString &group : activity.groups) {
            const Id known = activityNamed(study, group);
            parent = known != 0 ? known : addActivity(study, group, parent);
            if (const auto worded = std::ranges::find(groups, group, &StarterActivity::name);
                known == 0 && worded != groups.end())
                setPhrase(study, parent, worded->phrase);
        }
        setPhrase(study, addActivity(study, activity.name, parent), activity.phrase);
    }
}

void setPhrase(Study &study, Id activity, const QString &phrase)
{
    study.db().run("UPDATE activities SET phrase = ? WHERE id = ?", phrase.simplified(), activity);
}

void setSentenceTemplate(Study &study, const SentenceTemplate &frame)
{
    study.db().run("INSERT INTO templates VALUES (1, ?1) ON CONFLICT DO UPDATE SET frame = ?1", Json(frame));
}

Id currentOntologyVersion(Study &study)
{
    const Json activities = loadOntology(study).inTreeOrder();
    if (const Id known = study.db().value<Id>("SELECT id FROM ontology_versions WHERE activities = ?", activities))
        return known;
    return study.db().insert("INSERT INTO ontology_versions (activities) VALUES (?)", activities);
}

std::map<Id, Posture> loadPostures(const Study &study)
{
    std::map<Id, Posture> postures{{0, Posture::Unknown}};
    for (const auto &[activity, posture] : study.db().rows<Id, Posture>("SELECT activity_id, posture FROM postures"))
        postures[activity] = posture;
    for (const Activity &activity : loadOntology(study).inTreeOrder()) {
        const Posture usual = usualPosture(activity.name);
        postures.try_emplace(activity.id, usual != Posture::Unknown ? usual : postures.at(activity.parent));
    }
    return postures;
}

void setPosture(Study &study, Id activity, Posture posture)
{
    study.db().run("INSERT INTO postures VALUES (?1, ?2) ON CONFLICT DO UPDATE SET posture = ?2", activity, posture);
}

} // namespace ks
