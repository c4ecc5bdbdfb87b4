#pragma once

#include "core/diary/accelerometry.h"
#include "core/diary/rules.h"
#include "core/labels/segment.h"
#include "core/study/history.h"
#include "core/study/orientation_store.h"

namespace ks {

/// What is known of a moment. The first three count as worn.
enum class Knowledge : std::uint8_t { Activity, Unsure, Unclassified, NotWorn, Clipped, Gap };

struct Spell
{
    Interval span;
    Knowledge state = Knowledge::Gap;
    Id activity = 0;
    bool reviewed = false; ///< A person said so, and not a model.

    bool isWorn() const { return state <= Knowledge::Unclassified; }
    /// The activity's readable name, or the state's.
    QString name(const Ontology &ontology) const;
};

/// Up to five worn seconds.
struct Epoch
{
    Interval span;
    float enmo = 0;
    int band = 0; ///< From 0, inactive, to 3, vigorous.
};

/// A person's recordings on one time axis, on which all spans here lie: those in one zone with pauses of less than two
/// days, or all that have no wall clock.
struct Visit
{
    struct Part
    {
        Recording recording;
        Micros offset = 0;
        /// Where recordings overlap, one speaks: one with activities before one without, then the longer.
        Intervals owned;
        QString placement;
        std::optional<Calibration> calibration; ///< None without a usable accelerometer.
        QString model;                          ///< The title of the one that found its activities.
        bool modelLacksLying = false;           ///< That model is the study's own, and has no activity that is lying.
        std::optional<Mounting> mounting;       ///< Only if that model is the built-in one. In the recording's time.
        std::vector<OrientationMark> marks;     ///< In the recording's time.
    };

    Clock clock;
    Micros duration = 0;
    std::vector<Part> parts;   ///< By start.
    std::vector<Spell> spells; ///< Without holes.
    std::vector<Epoch> epochs;
    std::vector<Micros> peaks;
    std::vector<Caption> written;

    Interval extent() const { return {0, duration}; }
    QString person() const { return parts.front().recording.person; }
    /// Where a span begins to have signal, up to the end of that recording. Recording 0 if it has none.
    Place placeOf(Interval span) const;
    /// Null if it is not of this visit.
    const Part *partOf(Id recording) const;
    /// Empty if the recording is not of this visit.
    Interval spanOf(Place place) const;
    /// The joined spans of the spells in a range that pass a test.
    Intervals spansWhere(Interval range, const std::function<bool(const Spell &)> &test) const;
    /// Whether it has a wall clock and eight hours of data. Shorter recordings say nothing about a day.
    bool hasDays() const;
};

/// Oldest first. Throws Error if the study has no recording of the person.
std::vector<Visit> loadVisits(const Study &study, const QString &person, const DiaryRules &rules,
                              const Progress &progress = {});

/// Makes a person's labels of the activities that a model found in a stretch. Returns whether there were any.
bool confirmStretch(Study &study, Place place);
/// A reviewer's word that the sensor was off. If that already holds for all of the stretch, it is taken back.
void toggleNotWorn(Study &study, Place place);

} // namespace ks
