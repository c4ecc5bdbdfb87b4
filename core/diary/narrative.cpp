#include "core/diary/narrative.h"

#include "core/diary/review.h"
#include "core/diary/sentences.h"

#include <ranges>

namespace ks {
namespace {

using Level = DiaryEntry::Level;

QString capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

/// Clipped to the range, with neighbours that say the same joined.
std::vector<Spell> spellsIn(const Visit &visit, Interval range)
{
    std::vector<Spell> spells;
    for (Spell spell : overlapping(visit.spells, range)) {
        spell.span = spell.span.clippedTo(range);
        if (!spells.empty() && spells.back().state == spell.state && spells.back().activity == spell.activity &&
            spells.back().reviewed == spell.reviewed)
            spells.back().span.end = spell.span.end;
        else
            spells.push_back(spell);
    }
    return spells;
}

DiaryEntry actionEntry(const VisitSummary &summary, const Spell &spell)
{
    return {Level::Action, spell.span, capitalised(spell.name(summary.ontology)), spell.activity,
            summary.restsOnModel({spell.span})};
}

std::vector<DiaryEntry> hoursIn(const VisitSummary &summary, Interval range)
{
    const Visit &visit = summary.visit;
    std::vector<DiaryEntry> entries;
    for (Micros start = range.start; start < range.end; start = entries.back().span.end) {
        const Micros intoHour = Micros(visit.clock.wallTime(start).time().msecsSinceStartOfDay()) * 1000 % hour;
        Micros end = start - intoHour + hour;
        // Hours in which nothing changes are one line.
        while (end < range.end && spellsIn(visit, {start, end + hour}).size() == 1 &&
               itemAt(visit.spells, start)->state != Knowledge::Unclassified)
            end += hour;
        entries.push_back(sumUp(summary, {start, std::min(end, range.end)}, Level::Hour));
    }
    return entries;
}

} // namespace

DiaryEntry sumUp(const VisitSummary &summary, Interval span, Level level)
{
    constexpr std::size_t mostNamed = 4;
    std::map<Id, Micros> lengths;
    for (const Spell &spell : overlapping(summary.visit.spells, span)) {
        if (spell.activity != 0)
            lengths[spell.activity] += spell.span.clippedTo(span).length();
    }
    std::vector<std::pair<Id, Micros>> longest(lengths.begin(), lengths.end());
    std::ranges::stable_sort(longest, std::greater(), &std::pair<Id, Micros>::second);

    QStringList done;
    for (const auto &[activity, length] : longest | std::views::take(mostNamed))
        done << fill(Tr::tr("%1 for %2"), readableName(summary.ontology.at(activity).name),
                     hoursText(toSeconds(length) / 3600));
    const Period period = summary.measure(span);
    const auto told = [&](std::initializer_list<Measure> measures) {
        QStringList parts;
        for (const Measure measure : measures) {
            const MeasureInfo &info = infoOf(measure);
            if (const auto value = period[measure].value;
                value && lengthOf(period[measure].evidence) >= std::min(minute, span.length() / 20))
                parts << fill(Tr::tr("%1 for %2"), info.phrase(), info.text(value));
        }
        return parts;
    };
    if (done.isEmpty())
        done = period[Measure::Enmo].value
                   ? told({Measure::Inactive, Measure::Light, Measure::Moderate, Measure::Vigorous})
                   : told({Measure::Wear});
    QStringList missing = told({Measure::NotWorn, Measure::Gap, Measure::Clipped, Measure::Unsure});
    if (!longest.empty())
        missing << told({Measure::Unclassified});

    QStringList sentences;
    for (const QStringList &parts : {done, missing}) {
        if (!parts.isEmpty())
            sentences << capitalised(fill(Tr::tr("%1."), QLocale().createSeparatedList(parts)));
    }
    return {level, span, sentences.join(u' '), longest.empty() ? 0 : longest.front().first,
            summary.restsOnModel({span})};
}

std::vector<DiaryEntry> diaryOutline(const VisitSummary &summary)
{
    std::vector<DiaryEntry> entries;
    for (const Period &one : summary.days)
        entries.push_back(sumUp(summary, one.span, Level::Day));
    for (const Visit::Part &part : summary.visit.parts) {
        if (summary.days.empty() && !part.owned.empty())
            entries.push_back(sumUp(summary, {part.owned.front().start, part.owned.back().end}, Level::Day));
    }
    return entries;
}

std::vector<DiaryEntry> unfold(const VisitSummary &summary, const DiaryEntry &entry)
{
    const Interval range = entry.span.clippedTo(summary.visit.extent());
    if (entry.level == Level::Day && range.length() > 2 * hour)
        return hoursIn(summary, range);
    if (entry.level <= Level::Hour)
        return sentencesIn(summary, range);
    std::vector<DiaryEntry> actions;
    for (const Spell &spell : entry.level == Level::Sentence ? spellsIn(summary.visit, range) : std::vector<Spell>())
        actions.push_back(actionEntry(summary, spell));
    return actions;
}

std::vector<DiaryEntry> sentencesIn(const VisitSummary &summary, Interval range)
{
    const Visit &visit = summary.visit;
    std::vector<DiaryEntry> entries;
    Segments actions;
    for (const Spell &spell : spellsIn(visit, range)) {
        if (spell.state <= Knowledge::Unsure || spell.state == Knowledge::NotWorn) {
            const Finding other = spell.state == Knowledge::Unsure ? Finding::Unsure : Finding::NotWorn;
            actions.push_back({.span = spell.span,
                               .activity = spell.activity,
                               .finding = spell.activity != 0 ? Finding::Activity : other});
        } else if (spell.span.length() >= 15 * second && (visit.clock.startUtc || spell.state != Knowledge::Gap)) {
            entries.push_back(actionEntry(summary, spell));
        }
    }
    const auto written = overlapping(visit.written, range);
    const Intervals covered = visit.spansWhere(range, [](const Spell &spell) { return spell.state != Knowledge::Gap; });
    for (const Caption &caption : withWritten(groupIntoSentences(actions, covered), {written.begin(), written.end()})) {
        const auto longest =
            std::ranges::max_element(caption.actions, {}, [](const Segment &action) { return action.span.length(); });
        entries.push_back({caption.actions.size() == 1 ? Level::Action : Level::Sentence, caption.span,
                           capitalised(summary.wording.sentence(caption, visit.clock)),
                           longest == caption.actions.end() ? 0 : longest->activity,
                           caption.origin != Origin::Person && summary.restsOnModel({caption.span})});
    }
    std::ranges::stable_sort(entries, {}, [](const DiaryEntry &entry) { return entry.span.start; });
    return entries;
}

} // namespace ks
