#include "app/cli/rule_options.h"
#include "app/cli/job_options.h"

#include <QRegularExpression>

namespace ks::cli {

std::vector<Option> ruleOptions()
{
    QStringList presets;
    std::ranges::transform(intensityPresets(), std::back_inserter(presets), &IntensityPreset::name);
    return {{"rules", "FILE", Tr::tr("take all rules from a file, as the verb rules prints them")},
            {"intensity", "PRESET", presets.join(", ") + ", auto"},
            {"day", "HH:MM-HH:MM", Tr::tr("the day's window (default: 00:00-24:00)")},
            {"valid-hours", "H", Tr::tr("of wear in a valid day (default: 16)")},
            {"valid-days", "N", Tr::tr("in a visit that is OK (default: 3)")}};
}

DiaryRules rulesFrom(const Arguments &arguments, DiaryRules rules)
{
    if (arguments.has("rules"))
        rules = DiaryRules::read(arguments.text("rules"));
    if (arguments.has("intensity"))
        rules.intensity = arguments.text("intensity") == "auto" ? QString() : arguments.text("intensity");
    if (arguments.has("day")) {
        static const QRegularExpression window(R"(^([01]?\d|2[0-3]):([0-5]\d)-([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$)");
        const auto match = window.match(arguments.text("day"));
        if (!match.hasMatch())
            throw UsageError(Tr::tr("--day takes two times, such as 05:00-23:00."));
        const auto minutes = [&](int group) {
            return (60 * match.captured(group).toInt() + match.captured(group + 1).toInt()) % 1440;
        };
        rules.day = {minutes(1), minutes(3)};
    }
    rules.validHours = arguments.number("valid-hours", 0.1, 24).value_or(rules.validHours);
    rules.validDays = int(arguments.wholeNumber("valid-days", 1, 400).value_or(rules.validDays));
    rules.check();
    return rules;
}

Option languageOption()
{
    return {"language", "en|de|zh", Tr::tr("of the report; German and Chinese are machine-translated")};
}

void takeLanguage(const Arguments &arguments)
{
    if (arguments.has("language"))
        useLanguage(QLocale(choiceOf<QString>(arguments.text("language"), {"en", "de", "zh"})));
}

} // namespace ks::cli
