#include "core/simulation/script.h"

namespace ks {
namespace {

/// Appends scenes, with the changes of posture that they need between them.
class ScriptWriter
{
public:
    ScriptWriter(Micros duration, Random &random) : m_duration(duration), m_random(random) {}

    Micros now() const { return m_script.empty() ? 0 : m_script.back().span.end; }
    bool isFull() const { return now() >= m_duration; }
    const Script &script() const { return m_script; }

    void add(Doing doing, Micros shortest, Micros longest)
    {
        const Doing wayIn = wayInto(doing);
        if (const Doing before = m_script.empty() ? wayIn : wayInto(m_script.back().doing); before != wayIn) {
            if (before != Doing::StandingUp)
                append(Doing::StandingUp, 2 * second, 3 * second);
            if (wayIn != Doing::StandingUp)
                append(wayIn, 2 * second, 7 * second / 2);
        }
        append(doing, shortest, longest);
    }

private:
    static Doing wayInto(Doing doing)
    {
        if (doing == Doing::Sitting || doing == Doing::Eating)
            return Doing::SittingDown;
        return doing == Doing::Lying ? Doing::LyingDown : Doing::StandingUp;
    }

    void append(Doing doing, Micros shortest, Micros longest)
    {
        constexpr Micros tick = second / 5;
        const Micros end = std::min(m_duration, now() + m_random.between(shortest / tick, longest / tick) * tick);
        if (end <= now())
            return;
        if (!m_script.empty() && m_script.back().doing == doing)
            m_script.back().span.end = end;
        else
            m_script.push_back({{now(), end}, doing});
    }

    Micros m_duration;
    Random &m_random;
    Script m_script;
};

void addErrand(ScriptWriter &writer, Random &random)
{
    writer.add(Doing::Walking, 10 * second, 50 * second);
    if (random.chance(0.3)) {
        writer.add(Doing::ClimbingStairs, 10 * second, 20 * second);
        writer.add(Doing::Walking, 6 * second, 15 * second);
    }
}

void addPastime(ScriptWriter &writer, Random &random)
{
    addErrand(writer, random);
    switch (random.between(0, 5)) {
    case 0:
        writer.add(Doing::Sweeping, 3 * minute, 12 * minute);
        break;
    case 1:
        writer.add(Doing::Standing, 20 * second, 4 * minute);
        break;
    case 2:
        writer.add(Doing::Walking, 4 * minute, 20 * minute);
        break;
    default:
        writer.add(Doing::Sitting, 10 * minute, 45 * minute);
    }
}

void addMeal(ScriptWriter &writer, Random &random)
{
    addErrand(writer, random);
    writer.add(Doing::Eating, 10 * minute, 25 * minute);
    writer.add(Doing::Walking, 6 * second, 12 * second);
    writer.add(Doing::WashingDishes, 4 * minute, 10 * minute);
}

} // namespace

Script householdSession(Micros duration, Random &random)
{
    ScriptWriter writer(duration, random);
    std::vector round{Doing::Walking, Doing::Walking,  Doing::ClimbingStairs, Doing::Standing, Doing::Sitting,
                      Doing::Lying,   Doing::Sweeping, Doing::WashingDishes,  Doing::Eating,   Doing::BrushingTeeth};
    while (!writer.isFull()) {
        random.shuffle(round);
        for (const Doing doing : round)
            writer.add(doing, 7 * second, doing == Doing::Walking ? 16 * second : 34 * second);
    }
    return writer.script();
}

Script dailyLife(Micros duration, Random &random)
{
    ScriptWriter writer(duration, random);
    for (Micros morning = 0; !writer.isFull(); morning += day) {
        const auto at = [&](int hourOfDay) { return morning + (hourOfDay - 7) * hour; };
        const auto passTimeUntil = [&](int hourOfDay) {
            while (writer.now() < at(hourOfDay) && !writer.isFull())
                addPastime(writer, random);
        };
        const auto brushTeeth = [&] {
            addErrand(writer, random);
            writer.add(Doing::BrushingTeeth, 100 * second, 3 * minute);
        };
        writer.add(Doing::Lying, 2 * minute, 10 * minute);
        brushTeeth();
        for (const int mealtime : {7, 12, 17}) {
            passTimeUntil(mealtime);
            addMeal(writer, random);
        }
        if (morning / day % 2 == 0)
            writer.add(Doing::NotWorn, 170 * minute, 190 * minute);
        passTimeUntil(22);
        brushTeeth();
        writer.add(Doing::Lying, 3 * hour, 5 * hour);
        addErrand(writer, random);
        const Micros restOfNight = morning + day - writer.now();
        writer.add(Doing::Lying, restOfNight, restOfNight);
    }
    return writer.script();
}

} // namespace ks
