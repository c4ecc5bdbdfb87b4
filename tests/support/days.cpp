#include "tests/support/days.h"

#include <numbers>

namespace ks::test {

void Days::addTo(const QString &study) const
{
    const QDateTime local = QDateTime::fromString(start, Qt::ISODate);
    const Micros startUtc = QDateTime(local.date(), local.time(), parseZone(zone)).toSecsSinceEpoch() * second;
    takeIn(study, [&](Intake &intake) {
        intake.addOntology("household");
        intake.addRecording(
            {.name = name, .person = person, .clock = {startUtc, zone}}, name, [&](Recording &, SignalWriter &writer) {
                writer.addStream({.source = imuSource("waist", true, false), .rate = rate});
                for (Micros time = 0; time < duration; time += fromSeconds(1 / rate)) {
                    const auto wave = float(std::sin(4 * std::numbers::pi * toSeconds(time % second) + 0.3));
                    const NamedSegment *label = itemAt(labels, time);
                    std::array<float, 3> sample{itemAt(onTable, time) == nullptr ? 0.05F * wave : 0, 0,
                                                label != nullptr && label->activity == "walking" ? 1 + 0.3F * wave : 1};
                    if (distort)
                        distort(time, sample);
                    if (itemAt(gaps, time) == nullptr)
                        writer.append(0, time,
                                      std::array{sample[0] * standardGravity, sample[1] * standardGravity,
                                                 sample[2] * standardGravity});
                }
                return labels;
            });
    });
}

std::vector<NamedSegment> routine(int days)
{
    std::vector<NamedSegment> labels;
    for (Micros midnight = 0; midnight < days * day; midnight += day) {
        for (Micros from = midnight; const auto &[until, activity] : {std::pair(7 * hour, "lying"),
                                                                      {9 * hour - 2 * second, "sitting"},
                                                                      {9 * hour, "standing up"},
                                                                      {9 * hour + 10 * minute, "walking"},
                                                                      {12 * hour, "sitting"},
                                                                      {12 * hour + 20 * minute, "eating"},
                                                                      {23 * hour, "sitting"},
                                                                      {day, "lying"}})
            labels.push_back({{std::exchange(from, midnight + until), midnight + until}, QString::fromUtf8(activity)});
    }
    return labels;
}

VisitSummary summaryOf(const QString &study, const QString &person)
{
    Study opened = Study::open(study);
    return summarise(opened, person).back();
}

} // namespace ks::test
