#include "core/diary/rules.h"

#include "core/base/files.h"
#include "core/diary/measure.h"
#include "core/signal/placement.h"

namespace ks {
namespace {

/// Whether reading kept all that a file says. An unknown key is dropped, and an unknown word becomes another.
bool keepsAll(const Json &read, const Json &written)
{
    if (!written.is_structured() || written.empty())
        return read == written || written.is_object();
    const Json kept = read.flatten();
    const Json given = written.flatten();
    return std::ranges::all_of(given.items(), [&](const auto &item) {
        return item.value().is_null() || kept.value(item.key(), Json()) == item.value();
    });
}

void checkHours(ClockHours hours)
{
    if (std::min(hours.from, hours.to) < 0 || std::max(hours.from, hours.to) >= 1440)
        throw Error(Tr::tr("A time of day lies between 0 and 1439 minutes."));
}

} // namespace

QString IntensityPreset::text() const
{
    const auto edge = [this](std::size_t band) { return QLocale().toString(milliG.at(band), 'g', 4); };
    return std::isinf(milliG.back())
               ? fill(Tr::tr("%1: light from %2 mg, moderate or more from %3 mg"), title, edge(0), edge(1))
               : fill(Tr::tr("%1: light from %2 mg, moderate from %3 mg, vigorous from %4 mg"), title, edge(0), edge(1),
                      edge(2));
}

const std::vector<IntensityPreset> &intensityPresets()
{
    static const std::vector<IntensityPreset> presets{{"general", Tr::tr("General (GGIR)"), {40, 100, 400}},
                                                      {"adult-wrist", Tr::tr("Adults, wrist"), {44.8F, 100.6F, 428.8F}},
                                                      {"adult-hip", Tr::tr("Adults, hip"), {47.4F, 69.1F, 258.7F}},
                                                      {"older-wrist", Tr::tr("Over 70, wrist"), {18, 60, INFINITY}},
                                                      {"older-hip", Tr::tr("Over 70, hip"), {7, 14, INFINITY}}};
    return presets;
}

Interval ClockHours::on(QDate date, const Clock &clock) const
{
    const QTimeZone zone = clock.wallTime(0).timeZone();
    const Micros start = QDate(1970, 1, 1).daysTo(date) * ks::day + from * minute;
    return {instantOf(start, zone) - clock.startUtc.value_or(0),
            instantOf(start + minutes() * minute, zone) - clock.startUtc.value_or(0)};
}

QString ClockHours::text() const
{
    const auto time = [](int minutes) { return QTime(minutes / 60, minutes % 60).toString(u"HH:mm"); };
    return fill("%1 – %2", time(from), to == 0 ? QString("24:00") : time(to));
}

QString FlagRule::text() const
{
    const QString number = QLocale().toString(amount);
    if (kind == Kind::Stillness || kind == Kind::Walking)
        return fill(kind == Kind::Stillness ? Tr::tr("Still for %1 min or more at a stretch, %2")
                                            : Tr::tr("Walking for %1 min or more, %2"),
                    number, hours.text());
    if (kind == Kind::Missing)
        return fill(Tr::tr("Less than %1 min of %2 in a valid day"), number, readableName(subject));
    const auto measure = std::ranges::find(allMeasures(), subject, &MeasureInfo::key);
    return fill(Tr::tr("%1: %2% or more from the person's baseline"),
                measure == allMeasures().end() ? subject : measure->title, number);
}

DiaryRules DiaryRules::read(const QString &path)
try {
    const Json written = Json::parse(readFile(path));
    auto rules = written.get<DiaryRules>();
    if (!keepsAll(rules, written))
        throw Error(Tr::tr("%1 holds a name or a value that rules do not have."), path);
    rules.check();
    return rules;
} catch (const Json::exception &cause) {
    throw Error("%1: %2", path, messageOf(cause).section("] ", 1));
}

void DiaryRules::check() const
{
    constexpr std::size_t mostFlagRules = 50;
    if (!intensity.isEmpty() && std::ranges::count(intensityPresets(), intensity, &IntensityPreset::name) == 0)
        throw Error(Tr::tr("There is no intensity preset \"%1\"."), intensity);
    checkHours(day);
    if (validHours <= 0 || validHours * 60 > day.minutes())
        throw Error(Tr::tr("A valid day needs more than no wear, and no more than the day's %1 hours."),
                    day.minutes() / 60.0);
    if (validDays < 1 || postureSeconds < 1 || postureSeconds > 120 || flags.size() > mostFlagRules)
        throw Error(Tr::tr("The rules need at least one valid day, a posture of 1 to 120 s, and at most %1 flags."),
                    mostFlagRules);
    for (const FlagRule &rule : flags) {
        checkHours(rule.hours);
        if (rule.amount <= 0 || rule.amount > 10'000)
            throw Error(Tr::tr("A flag's amount lies above 0, and is at most 10,000."));
        if (rule.kind == FlagRule::Kind::Change &&
            std::ranges::count(allMeasures(), rule.subject, &MeasureInfo::key) == 0)
            throw Error(Tr::tr("There is no measure \"%1\"."), rule.subject);
    }
}

const IntensityPreset &DiaryRules::presetFor(const QString &placement) const
{
    QString name = intensity;
    const std::optional<BodySite> site = findBodySite(placement);
    if (name.isEmpty() && (site == BodySite::Hip || site == BodySite::Waist))
        name = "adult-hip";
    else if (name.isEmpty() && site == BodySite::Wrist)
        name = "adult-wrist";
    const auto found = std::ranges::find(intensityPresets(), name, &IntensityPreset::name);
    return found == intensityPresets().end() ? intensityPresets().front() : *found;
}

DiaryRules loadDiaryRules(const Study &study)
{
    const Json stored = study.db().value<Json>("SELECT value FROM settings WHERE name = 'diary'");
    return stored.is_null() ? DiaryRules() : stored.get<DiaryRules>();
}

void setDiaryRules(Study &study, const DiaryRules &rules)
{
    rules.check();
    study.db().run("INSERT INTO settings VALUES ('diary', ?1) ON CONFLICT DO UPDATE SET value = ?1", Json(rules));
}

} // namespace ks
