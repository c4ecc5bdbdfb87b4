#include "core/annotation/agreement.h"

#include "core/study/segment_store.h"
#include "core/study/tier_store.h"

#include <QLocale>
#include <numeric>
#include <set>

namespace ks {

std::vector<Comparison> compareTiers(const Tier &first, const Tier &other)
{
    std::set<Micros> edges;
    for (const Tier *tier : {&first, &other}) {
        for (const Mark &mark : tier->marks)
            edges.insert({mark.span.start, mark.span.end});
    }
    const auto saying = [](const Tier &tier, Micros time) {
        const Mark *mark = itemAt(tier.marks, time);
        return mark != nullptr ? mark->activity : 0;
    };
    std::vector<Comparison> parts;
    for (Micros start = -1; const Micros end : edges) {
        const Comparison part{{start, end}, saying(first, start), saying(other, start)};
        if (!parts.empty() && parts.back().span.end == start && parts.back().first == part.first &&
            parts.back().other == part.other)
            parts.back().span.end = end;
        else if (part.first != 0 || part.other != 0)
            parts.push_back(part);
        start = end;
    }
    return parts;
}

void Agreement::add(const Tier &first, const Tier &other)
{
    for (const Comparison &part : compareTiers(first, other))
        m_seconds[{part.first, part.other}] += toSeconds(part.span.length());
    for (const Mark &mark : other.marks)
        m_segments[{0, mark.activity}] += 1;
    for (const Mark &mark : first.marks) {
        const auto near = overlapping(other.marks, mark.span);
        const auto partner = std::ranges::find_if(near, [&](const Mark &candidate) {
            return 3 * mark.span.clippedTo(candidate.span).length() > mark.span.length() + candidate.span.length();
        });
        m_segments[{mark.activity, partner == near.end() ? 0 : partner->activity}] += 1;
        if (partner == near.end())
            continue;
        m_segments[{0, partner->activity}] -= 1;
        if (partner->activity == mark.activity) {
            for (const Id key : {Id(0), mark.activity})
                m_edgeErrors[key].push_back(toSeconds(std::abs(mark.span.start - partner->span.start) +
                                                      std::abs(mark.span.end - partner->span.end)) /
                                            2);
        }
    }
}

std::optional<double> Agreement::kappaOf(const Counts &counts, Id activity)
{
    const auto category = [activity](Id said) { return activity == 0 || said == activity ? said : 0; };
    std::map<Id, std::pair<double, double>> margins;
    double total = 0;
    double agreed = 0;
    for (const auto &[said, count] : counts) {
        margins[category(said.first)].first += count;
        margins[category(said.second)].second += count;
        total += count;
        agreed += category(said.first) == category(said.second) ? count : 0;
    }
    double chance = 0;
    for (const auto &[key, margin] : margins)
        chance += margin.first * margin.second / (total * total);
    return total > 0 && chance < 1 - 1e-12 ? std::optional((agreed / total - chance) / (1 - chance)) : std::nullopt;
}

std::optional<double> Agreement::boundaryError(Id activity) const
{
    const auto found = m_edgeErrors.find(activity);
    return found == m_edgeErrors.end()
               ? std::nullopt
               : std::optional(std::reduce(found->second.begin(), found->second.end()) / double(found->second.size()));
}

ResultTable Agreement::table(const Ontology &ontology) const
{
    ResultTable table{Tr::tr("Agreement over the time that either tier labels"),
                      {Tr::tr("Activity"), Tr::tr("Same time, %"), Tr::tr("Kappa by time"), Tr::tr("Kappa by segment"),
                       Tr::tr("Edge error, s"), Tr::tr("Remark")}};
    std::vector<Activity> activities{{.name = Tr::tr("All")}};
    std::ranges::copy(ontology.inTreeOrder(), std::back_inserter(activities));
    const auto cell = [](std::optional<double> value, int digits) {
        return ResultTable::Cell{value ? QLocale().toString(*value, 'f', digits) : Tr::tr("undefined"), value};
    };
    for (const Activity &activity : activities) {
        double either = 0;
        double both = 0;
        for (const auto &[said, seconds] : m_seconds) {
            const bool counts = activity.id == 0 || said.first == activity.id || said.second == activity.id;
            either += counts ? seconds : 0;
            both += counts && said.first == said.second ? seconds : 0;
        }
        if (either == 0)
            continue;
        QStringList remarks;
        if (!timeKappa(activity.id) || !segmentKappa(activity.id))
            remarks << Tr::tr("Both use only this one label, so chance explains all their agreement.");
        if (!boundaryError(activity.id))
            remarks << Tr::tr("No two segments pair up, so there are no edges to compare.");
        table.rows.push_back({{activity.name},
                              cell(100 * both / either, 1),
                              cell(timeKappa(activity.id), 2),
                              cell(segmentKappa(activity.id), 2),
                              cell(boundaryError(activity.id), 2),
                              {remarks.join(u' ')}});
    }
    return table;
}

TierPair TierPair::of(const Study &study, const QString &first, const QString &other)
{
    TierPair pair;
    for (const auto &[recording] : study.db().rows<Id>("SELECT DISTINCT recording_id FROM own_tiers ORDER BY 1")) {
        std::vector<Tier> tiers = loadAllTiers(study, recording);
        std::erase_if(tiers, [](const Tier &tier) { return tier.form != TierForm::Exclusive; });
        const auto one = std::ranges::find(tiers, first, &Tier::title);
        const auto two = std::ranges::find(tiers, other, &Tier::title);
        if (one == tiers.end() || two == tiers.end())
            continue;
        ++pair.recordings;
        pair.agreement.add(*one, *two);
        const Intervals settled = dismissedSpans(study, recording, Dismissal::Disagreement);
        for (const Comparison &part : compareTiers(*one, *two)) {
            if (part.first == part.other)
                pair.agreed.emplace_back(recording, part);
            else if (const Interval *done = itemAt(settled, part.span.start);
                     part.span.length() >= second / 2 && (done == nullptr || done->end < part.span.end))
                pair.open.emplace_back(recording, part);
        }
    }
    return pair;
}

QStringList exclusiveTierTitles(const Study &study)
{
    QStringList titles{labelsTierName};
    for (const auto &[name, annotator] : study.db().rows<QString, QString>(
             "SELECT DISTINCT name, annotator FROM own_tiers WHERE form = ? ORDER BY 1, 2", TierForm::Exclusive))
        titles << Tier{0, name, annotator}.title();
    return titles;
}

void settle(Study &study, Place place, Id activity)
{
    const Id label = paintLabel(study, place.recording, place.span, activity);
    if (activity == 0)
        removeLabel(study, label);
    dismiss(study, place.recording, Dismissal::Disagreement, place.span);
}

} // namespace ks
