#pragma once

#include "core/diary/visit.h"

namespace ks {

/// How an export names a person and dates their days.
struct Identity
{
    QString person;
    /// Then it holds no code, recording name, zone name or free text, and its dates are earlier by whole weeks.
    bool isPseudonym = false;
    int daysShifted = 0;

    /// A study gives a person the same pseudonym and shift every time. Without the study, neither can be undone.
    static Identity pseudonymOf(const Study &study, const QString &person);

    QDate date(QDate real) const { return real.addDays(daysShifted); }
    QString dateText(QDate real) const;
    /// ISO 8601, with the zone's offset if the clock has a zone; without a wall clock, seconds.
    QString instant(const Clock &clock, Micros time) const;
    QString nameOf(const Visit &visit, const Visit::Part &part) const;
};

} // namespace ks
