#include "core/diary/bouts.h"

namespace ks {
namespace {

/// The most time of no known posture that a bout or a transition passes over.
constexpr Micros longestDoubt = 20 * second;

struct Held
{
    Interval span;
    Posture posture;
};

/// Sedentary includes sitting and lying, so it differs only from standing.
bool isPostureChange(Posture from, Posture to)
{
    if (from == Posture::Sedentary || to == Posture::Sedentary)
        return from == Posture::Standing || to == Posture::Standing;
    return from != to;
}

/// Returns the time whose activity comes from a model and belongs to a part that satisfies `predicate`.
Intervals findUnreviewedTime(const Visit &visit, const std::function<bool(const Visit::Part &)> &predicate)
{
    Intervals selected;
    for (const Visit::Part &part : visit.parts) {
        if (predicate(part))
            selected = unite(selected, part.owned);
    }
    return intersect(selected, visit.spansWhere(visit.extent(), [](const Spell &interval) {
        return interval.state == Knowledge::Activity && !interval.reviewed;
    }));
}

class BoutFinder
{
public:
    BoutFinder(const Visit &visit, const std::map<Id, Posture> &postures)
        : m_visit(visit), m_postures(postures), m_broken(visit.spansWhere(visit.extent(), std::not_fn(&Spell::isWorn))),
          m_changes(spansIn({Posture::Changing}))
    {
    }

    Intervals spansIn(const std::set<Posture> &wanted) const
    {
        return m_visit.spansWhere(m_visit.extent(), [&](const Spell &spell) {
            return spell.state == Knowledge::Activity && wanted.contains(m_postures.at(spell.activity));
        });
    }

    /// Whether there is worn signal all the way from one to the other, and no more of it than `longest`.
    bool follows(Interval earlier, Interval later, Micros longest) const
    {
        return later.start - earlier.end <= longest &&
               overlapping(m_broken, {earlier.end - 1, later.start + 1}).empty();
    }

    Intervals joined(const Intervals &spans, Micros longestPause) const
    {
        Intervals result;
        for (const Interval span : spans) {
            if (!result.empty() && follows(result.back(), span, longestPause))
                result.back().end = span.end;
            else
                result.push_back(span);
        }
        return result;
    }

    /// The postures that lasted. A shorter one counts too if it lies between two changes of posture.
    std::vector<Held> held(Micros shortest) const
    {
        std::vector<Held> all;
        for (const Posture posture : {Posture::Lying, Posture::Sitting, Posture::Sedentary}) {
            for (const Interval span : spansIn({posture}))
                all.push_back({span, posture});
        }
        for (const Interval span : spansIn({Posture::Standing, Posture::Walking, Posture::Upright}))
            all.push_back({span, Posture::Standing});
        std::ranges::sort(all, {}, [](const Held &one) { return one.span.start; });
        all = merged(all);
        std::erase_if(all, [&](const Held &one) {
            const bool between =
                itemAt(m_changes, one.span.start - 1) != nullptr && itemAt(m_changes, one.span.end) != nullptr;
            return one.span.length() < (between ? shortest / 2 : shortest);
        });
        return merged(all);
    }

    std::vector<Transition> transitions(const std::vector<Held> &held) const
    {
        std::vector<Transition> found;
        for (std::size_t next = 1; next < held.size(); ++next) {
            const Held &from = held[next - 1];
            const Held &to = held[next];
            if (!isPostureChange(from.posture, to.posture) || !follows(from.span, to.span, longestDoubt))
                continue;
            // A model may name the new posture a moment before it names the movement.
            const Interval between{from.span.end, to.span.start};
            auto moves = overlapping(m_changes, between);
            if (moves.empty() && (found.empty() || found.back().span.end < between.start - 3 * second))
                moves = overlapping(m_changes, Interval{between.start - 3 * second, between.end + 3 * second}.clippedTo(
                                                   {from.span.centre(), to.span.centre()}));
            if (!moves.empty() && !overlapping(m_broken, {std::min(moves.front().start, between.start),
                                                          std::max(moves.back().end, between.end)})
                                       .empty())
                moves = {};
            const Micros middle = between.centre();
            found.push_back(
                {moves.empty() ? Interval{middle, middle + 1} : Interval{moves.front().start, moves.back().end},
                 from.posture, to.posture});
        }
        return found;
    }

    /// From noon to noon, the longest block of lying, over interruptions of up to half an hour, if it lasts two hours.
    Intervals inBed(const std::vector<Held> &held) const
    {
        Intervals lying;
        for (const Held &one : held) {
            if (one.posture == Posture::Lying && one.span.length() >= 5 * minute)
                lying.push_back(one.span);
        }
        std::map<QDate, Interval> nights;
        for (const Interval block : joined(lying, 30 * minute)) {
            const QDate night = m_visit.clock.wallTime(block.centre() - 12 * hour).date();
            if (block.length() >= 2 * hour && block.length() > nights[night].length())
                nights[night] = block;
        }
        return spansOf(nights | std::views::values);
    }

    /// Returns the noon-to-noon intervals whose time in bed would grow by over an hour if all that may be lying were
    /// lying. A night that a person has reviewed is known.
    Intervals findUnknownNights(const std::vector<Held> &held, const Intervals &inBed) const
    {
        const Intervals sittingOrLying =
            unite(spansIn({Posture::Sedentary}),
                  intersect(spansIn({Posture::Sitting}), findUnreviewedTime(m_visit, &Visit::Part::modelLacksLying)));
        Intervals certain;
        Intervals possible;
        for (const Held &one : held) {
            if (one.span.length() >= 5 * minute && one.posture == Posture::Lying)
                certain.push_back(one.span);
            if (one.span.length() >= 5 * minute &&
                (one.posture == Posture::Lying || !overlapping(sittingOrLying, one.span).empty()))
                possible.push_back(one.span);
        }
        certain = joined(certain, 30 * minute);
        possible = joined(possible, 30 * minute);
        const Intervals reviewedNights = intersect(inBed, m_visit.spansWhere(m_visit.extent(), &Spell::reviewed));

        Intervals unknown;
        const QDate lastDate = m_visit.clock.wallTime(m_visit.duration).date();
        for (QDate date = m_visit.clock.wallTime(0).date().addDays(-1); date <= lastDate; date = date.addDays(1)) {
            const Interval range = ClockHours{720, 720}.on(date, m_visit.clock);
            const Micros maxLength = findMaxLength(partsIn(possible, range));
            if (maxLength >= 2 * hour && maxLength > findMaxLength(partsIn(certain, range)) + hour &&
                lengthOf(partsIn(reviewedNights, range)) < 2 * hour)
                unknown.push_back(range);
        }
        return bridged(unknown, 1);
    }

private:
    static Micros findMaxLength(const Intervals &spans)
    {
        return spans.empty() ? 0 : std::ranges::max(spans, {}, &Interval::length).length();
    }

    std::vector<Held> merged(const std::vector<Held> &pieces) const
    {
        std::vector<Held> result;
        for (const Held &piece : pieces) {
            if (!result.empty() && result.back().posture == piece.posture &&
                follows(result.back().span, piece.span, longestDoubt))
                result.back().span.end = piece.span.end;
            else
                result.push_back(piece);
        }
        return result;
    }

    const Visit &m_visit;
    const std::map<Id, Posture> &m_postures;
    Intervals m_broken;
    Intervals m_changes;
};

/// Lying and sitting that follow one another are one bout.
Intervals sedentaryBouts(const BoutFinder &finder, const std::vector<Held> &held)
{
    Intervals bouts;
    for (bool resting = false; const Held &one : held) {
        const bool continues = std::exchange(resting, one.posture != Posture::Standing);
        if (resting && continues && finder.follows(bouts.back(), one.span, longestDoubt))
            bouts.back().end = one.span.end;
        else if (resting)
            bouts.push_back(one.span);
    }
    return bouts;
}

/// Removes the bouts, breaks and transitions that depend on a distinction that the source of activities cannot make.
void removeUnknownBouts(Bouts &bouts)
{
    const auto isBedUnknown = [&](Interval span) { return !overlapping(bouts.bedUnknown, span).empty(); };
    const auto isUntimed = [&](Interval span) {
        return !overlapping(bouts.transitionsUnknown, {span.start - 1, span.end + 1}).empty();
    };
    std::ranges::copy_if(bouts.sedentary, std::back_inserter(bouts.sedentaryOrInBed), isBedUnknown);
    std::erase_if(bouts.sedentary, isBedUnknown);
    std::erase_if(bouts.inBed, [&](Interval night) { return itemAt(bouts.bedUnknown, night.centre()) != nullptr; });
    std::erase_if(bouts.breaks, [&](Interval span) { return isBedUnknown(span) || isUntimed(span); });
    std::erase_if(bouts.transitions, [&](const Transition &transition) { return isUntimed(transition.span); });
}

} // namespace

Bouts Bouts::of(const Visit &visit, const std::map<Id, Posture> &postures, const DiaryRules &rules)
{
    const BoutFinder finder(visit, postures);
    const std::vector<Held> held = finder.held(fromSeconds(rules.postureSeconds));
    Bouts bouts{.transitions = finder.transitions(held), .inBed = visit.hasDays() ? finder.inBed(held) : Intervals()};
    for (const Spell &spell : visit.spells)
        bouts.seen.insert(postures.at(spell.activity));

    bouts.sedentary = subtract(sedentaryBouts(finder, held), bouts.inBed);
    for (std::size_t next = 1; next < bouts.sedentary.size(); ++next) {
        const Interval between{bouts.sedentary[next - 1].end, bouts.sedentary[next].start};
        if (finder.follows(bouts.sedentary[next - 1], bouts.sedentary[next], day) &&
            overlapping(bouts.inBed, between).empty() && !overlapping(held, between).empty())
            bouts.breaks.push_back(between);
    }
    bouts.walking = finder.joined(finder.spansIn({Posture::Walking}), 3 * second);
    std::erase_if(bouts.walking, [](Interval bout) { return bout.length() < 10 * second; });

    if (visit.hasDays())
        bouts.bedUnknown = finder.findUnknownNights(held, bouts.inBed);
    bouts.transitionsUnknown = findUnreviewedTime(
        visit, [](const Visit::Part &part) { return part.mounting && part.mounting->region == BodyRegion::Wrist; });
    removeUnknownBouts(bouts);
    return bouts;
}

} // namespace ks
