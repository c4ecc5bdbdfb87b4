#pragma once

#include "core/signal/clock.h"
#include "core/study/study.h"

namespace ks {

/// The lower edges of the light, moderate and vigorous bands of ENMO.
struct IntensityPreset
{
    QString name;
    QString title;
    std::array<float, 3> milliG; ///< Infinite for a band that it lacks.

    /// The title and the edges.
    QString text() const;
};

const std::vector<IntensityPreset> &intensityPresets();

/// A daily stretch of the wall clock, in minutes from midnight. An end at or before the start lies on the next day.
struct ClockHours
{
    int from = 0;
    int to = 0;
    bool operator==(const ClockHours &) const = default;
    KS_JSON_FIELDS(ClockHours, from, to)

    /// The one that begins on a date. It is an hour longer or shorter where the clocks change.
    Interval on(QDate date, const Clock &clock) const;
    int minutes() const { return (to - from + 1439) % 1440 + 1; }
    QString text() const;
};

struct FlagRule
{
    enum class Kind : std::uint8_t { Stillness, Walking, Missing, Change };

    Kind kind = Kind::Stillness;
    double amount = 0; ///< Minutes, or for a change per cent.
    ClockHours hours;  ///< Of stillness and walking.
    QString subject;   ///< The name of the expected activity, or the key of the measure that changes.
    bool operator==(const FlagRule &) const = default;
    KS_JSON_FIELDS(FlagRule, kind, amount, hours, subject)

    QString text() const;
};
NLOHMANN_JSON_SERIALIZE_ENUM(FlagRule::Kind, {{FlagRule::Kind::Stillness, "stillness"},
                                              {FlagRule::Kind::Walking, "walking"},
                                              {FlagRule::Kind::Missing, "missing"},
                                              {FlagRule::Kind::Change, "change"}})

/// The thresholds behind a study's diary measures.
struct DiaryRules
{
    QString intensity; ///< A preset's name. Empty takes the adults' for the placement.
    ClockHours day;
    double validHours = 16;
    int validDays = 3;
    double postureSeconds = 10; ///< A posture held for less is no bout, and ends none.
    std::vector<FlagRule> flags{{FlagRule::Kind::Stillness, 120, {480, 1320}},
                                {FlagRule::Kind::Walking, 5, {0, 300}},
                                {FlagRule::Kind::Change, 50, {}, "steps"}};
    bool operator==(const DiaryRules &) const = default;
    KS_JSON_FIELDS(DiaryRules, intensity, day, validHours, validDays, postureSeconds, flags)

    /// Throws Error for a file that holds anything but usable rules.
    static DiaryRules read(const QString &path);
    /// Throws Error naming the first value that makes no sense.
    void check() const;
    const IntensityPreset &presetFor(const QString &placement) const;
};

DiaryRules loadDiaryRules(const Study &study);
void setDiaryRules(Study &study, const DiaryRules &rules);

} // namespace ks
