#pragma once

#include "core/diary/visit.h"
#include "core/labels/posture.h"
#include <set>

namespace ks {

/// A change between lying, sitting, sedentary and being on one's feet, which counts as standing.
struct Transition
{
    Interval span; ///< A microsecond where no activity shows the movement itself.
    Posture from = Posture::Unknown;
    Posture to = Posture::Unknown;
};

/// What a visit's postures add up to. Nothing here spans a gap, non-wear or clipping.
struct Bouts
{
    std::set<Posture> seen;
    std::vector<Transition> transitions;
    Intervals inBed;
    Intervals sedentary; ///< Sitting or lying, outside the bed.
    Intervals breaks;    ///< Between two of those.
    Intervals walking;   ///< Of ten seconds or more.

    /// The noon-to-noon intervals in which the bed cannot be located, because lying is not told from sitting.
    Intervals bedUnknown;
    /// The bouts of sitting or lying that overlap `bedUnknown`. They are not in `sedentary`.
    Intervals sedentaryOrInBed;
    /// The time that the built-in model classified from a wrist, where it does not time changes of posture.
    Intervals transitionsUnknown;

    static Bouts of(const Visit &visit, const std::map<Id, Posture> &postures, const DiaryRules &rules);
};

} // namespace ks
