#pragma once

#include "core/diary/summary.h"
#include "core/study/intake.h"

namespace ks::test {

/// A made-up accelerometer on the wall clock, whose every figure can be worked out by hand. It sways by 50 mg while it
/// is worn, and where a label says "walking" it bounces by 300 mg twice a second.
struct Days
{
    static constexpr double rate = 20;

    QString name = "week";
    QString person = "A";
    QString start = "2026-03-02T00:00";
    QString zone = "Europe/Berlin";
    Micros duration = day;
    Intervals gaps;
    Intervals onTable;
    std::vector<NamedSegment> labels;
    /// Changes a sample, in g.
    std::function<void(Micros, std::array<float, 3> &)> distort;

    void addTo(const QString &study) const;
};

/// Labels for whole days from midnight: lying until 7, sitting from then on but for ten minutes' walk at 9 and a meal
/// at 12, and lying from 23. Standing up takes 2 s.
std::vector<NamedSegment> routine(int days);

/// The person's last visit.
VisitSummary summaryOf(const QString &study, const QString &person = "A");

} // namespace ks::test
