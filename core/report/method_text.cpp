#include "core/report/method_text.h"

#include "core/report/mounting_report.h"

#include <set>

namespace ks {
namespace {

QStringList describeBuiltinModel(const Recording &recording, const Mounting &mounting, bool lacksAxis)
{
    QStringList sentences{fill(Tr::tr("Kinescribe's built-in model found its activities, for the placement %1."),
                               formatPlacement(recording, mounting))};
    if (mounting.guessConfidence)
        sentences << Tr::tr("The model guessed the placement from the signal, and nobody has confirmed it.");
    sentences << Tr::tr("The sensor kept its orientation within each of %Ln wear period(s).", nullptr,
                        int(mounting.periods.size()));
    if (lacksAxis)
        sentences << Tr::tr("In a period without walking or a known posture there is no upright axis, and the model "
                            "is unsure of the posture.");
    sentences << Tr::tr("Where the signal does not tell activities apart, the model names their group.");
    return sentences;
}

QString partText(const VisitSummary &summary, const Identity &identity, const Visit::Part &part)
{
    QStringList sentences{fill("%1 (%2): %3.", identity.nameOf(summary.visit, part),
                               durationText(part.recording.duration), part.recording.signalsText())};
    sentences << (part.calibration ? fill(Tr::tr("The accelerometer is %1. Intensity preset %2."),
                                          part.calibration->text(), summary.rules.presetFor(part.placement).text())
                                   : Tr::tr("It has no accelerometer that shows gravity, so it gives no intensity or "
                                            "steps, and all its signal counts as worn."));
    if (part.mounting)
        sentences << describeBuiltinModel(part.recording, *part.mounting, !findPeriodsWithoutAxis(part).empty());
    else if (!part.model.isEmpty())
        sentences << (identity.isPseudonym ? Tr::tr("A model found its activities.")
                                           : fill(Tr::tr("The model %1 found its activities."), part.model));
    return sentences.join(u' ');
}

QString posturesText(const VisitSummary &summary)
{
    std::set<Id> used;
    for (const Spell &spell : summary.visit.spells)
        used.insert(spell.activity);
    std::map<Posture, QStringList> names;
    for (const Activity &activity : summary.ontology.inTreeOrder()) {
        if (used.contains(activity.id))
            names[summary.postures.at(activity.id)] << readableName(activity.name);
    }
    QStringList parts;
    for (const auto &[posture, activities] : names)
        parts << fill("%1 (%2)", postureName(posture), activities.join(", "));
    return fill(Tr::tr("The activities count as these postures: %1."), parts.join("; "));
}

} // namespace

QStringList methodText(const VisitSummary &summary, const Identity &identity)
{
    const DiaryRules &rules = summary.rules;
    QStringList paragraphs;
    for (const Visit::Part &part : summary.visit.parts)
        paragraphs << partText(summary, identity, part);
    paragraphs << Tr::tr("Not worn is an hour or more in which no axis deviates by 13 mg in any 10 s, or a reviewer's "
                         "word. Time that is not worn, missing, clipped or unsure never counts as sedentary, and "
                         "nothing is imputed. ENMO is the acceleration beyond 1 g, averaged over 5 s.");
    if (!summary.days.empty())
        paragraphs << fill(Tr::tr("A day is %1 on the wearer's clock, and is valid with %2 h of wear. A visit needs %3 "
                                  "valid days. Means are over valid days."),
                           rules.day.text(), QLocale().toString(rules.validHours), rules.validDays);
    if (summary.bouts.seen.size() > 1 || !summary.bouts.seen.contains(Posture::Unknown))
        paragraphs
            << posturesText(summary)
            << fill(Tr::tr(
                        "A posture counts for bouts and transitions once it is held for %1 s, and none spans a gap. "
                        "Time in bed is the longest block of lying from noon to noon; sedentary time is other sitting "
                        "and lying. Steps are peaks of the acceleration while walking, and have not been validated "
                        "against counted steps. A model times a transition only to its window, about 1 to 3 s."),
                    QLocale().toString(rules.postureSeconds));
    if (std::ranges::any_of(summary.visit.parts, [](const Visit::Part &part) {
            return part.mounting && part.mounting->region != BodyRegion::Wrist;
        }))
        paragraphs << Tr::tr("With the built-in model, a sit-to-stand is any change from sitting or lying to standing "
                             "or walking.");
    QStringList flags;
    std::ranges::transform(rules.flags, std::back_inserter(flags), &FlagRule::text);
    if (!summary.days.empty() && !flags.isEmpty())
        paragraphs << fill(Tr::tr("Flags: %1."), flags.join("; "));
    return paragraphs;
}

} // namespace ks
