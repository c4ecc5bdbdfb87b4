#include "core/annotation/overview.h"

#include "core/annotation/suggestions.h"
#include "core/study/catalog.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"

#include <QLocale>
#include <set>

namespace ks {

ResultTable progressTable(const Study &study)
{
    const Ontology ontology = loadOntology(study);
    std::map<Id, std::map<Id, Micros>> times;
    std::set<Id> used;
    for (const auto &[recording, activity, time] :
         study.db().rows<Id, Id, Micros>("SELECT recording_id, activity_id, sum(end_us - start_us) FROM segments JOIN "
                                         "tiers ON tiers.id = tier_id WHERE kind = 'labels' GROUP BY 1, 2")) {
        times[recording][activity] = time;
        times[recording][0] += time;
        used.insert(activity);
    }
    std::vector<Activity> activities = ontology.inTreeOrder();
    std::erase_if(activities, [&](const Activity &activity) { return !used.contains(activity.id); });

    ResultTable table{Tr::tr("Each activity's column is its percentage of the labelled time"),
                      {Tr::tr("Recording"), Tr::tr("Labels"), Tr::tr("Covered, %"), Tr::tr("To review")}};
    std::ranges::transform(activities, std::back_inserter(table.header), &Activity::name);
    const auto count = [](std::size_t number) { return ResultTable::Cell{toText(number), double(number)}; };
    const auto share = [](Micros part, Micros whole) {
        const double value = whole > 0 ? double(part) / double(whole) : 0;
        return ResultTable::Cell{
            part > 0 ? QLocale().toString(100 * value, 'f', 1) : QString(), 100 * value, {}, value / 2};
    };
    std::map<Id, int> labels = labelCounts(study);
    for (const Recording &recording : loadRecordings(study)) {
        std::map<Id, Micros> &own = times[recording.id];
        table.rows.push_back({{recording.name},
                              count(labels[recording.id]),
                              share(own[0], recording.duration),
                              count(suggestionsFor(study, ontology, recording.id).size())});
        for (const Activity &activity : activities)
            table.rows.back().push_back(share(own[activity.id], own[0]));
    }
    return table;
}

ResultTable auditTable(const Study &study, int mostRows)
{
    ResultTable table{Tr::tr("Every change, the newest first"), {Tr::tr("When"), Tr::tr("Who"), Tr::tr("What")}};
    for (const auto &[at, author, action] : study.db().rows<QString, QString, QString>(
             "SELECT at, author, action FROM audit ORDER BY id DESC LIMIT ?", mostRows))
        table.rows.push_back(
            {{QDateTime::fromString(at, Qt::ISODateWithMs).toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss t")},
             {author},
             {action}});
    return table;
}

} // namespace ks
