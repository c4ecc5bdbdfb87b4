#include "core/annotation/suggestions.h"

#include "core/diary/review.h"
#include "core/study/builtin_model.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "core/study/tier_store.h"

#include <cmath>
#include <set>

namespace ks {
namespace {

/// The factor on the doubt in an activity that touches the other: a classifier wavers within a group, and
/// nobody gets from one posture to another in no time. For a model without transition activities, a direct change of
/// posture is normal.
double oddnessBeside(const Ontology &ontology, const std::map<Id, Posture> &postures, Id activity, Id other,
                     bool expectsTransitions)
{
    if (activity == other || !ontology.contains(activity) || !ontology.contains(other))
        return 1;
    const auto postureOf = [&](Id id) {
        const Posture posture = postures.at(id);
        return posture == Posture::Walking || posture == Posture::Upright ? Posture::Standing : posture;
    };
    const std::set both{postureOf(activity), postureOf(other)};
    const bool jumps = both.size() == 2 && !both.contains(Posture::Unknown) && !both.contains(Posture::Changing) &&
                       (!both.contains(Posture::Sedentary) || both.contains(Posture::Standing));
    if (jumps && !expectsTransitions)
        return 1;
    const Id group = ontology.at(activity).parent;
    return (group != 0 && group == ontology.at(other).parent ? 3 : 1) * (jumps ? 5 : 1);
}

std::vector<Suggestion> openFindings(const Study &study, const Ontology &ontology, Id recording)
{
    const Segments predictions = loadSegments(study, recording, TierKind::Predictions);
    if (predictions.empty())
        return {};
    const Segments labels = loadSegments(study, recording, TierKind::Labels);
    const Segments disputes = findDisputes(loadDiary(study, recording), predictions, labels, ontology);

    const Intervals rejected = dismissedSpans(study, recording, Dismissal::Suggestion);
    const Intervals settled = unite(spansOf(labels), rejected);

    const std::map<Id, Posture> postures = loadPostures(study);
    const bool expectsTransitions = modelBehind(study, recording, TierKind::Predictions) != builtinModelName;
    const auto oddnessAt = [&](Micros time, Id activity) {
        if (const Segment *label = itemAt(labels, time))
            return oddnessBeside(ontology, postures, activity, label->activity, expectsTransitions);
        const Segment *other = itemAt(rejected, time) == nullptr ? itemAt(predictions, time) : nullptr;
        return other == nullptr
                   ? 1
                   : std::pow(oddnessBeside(ontology, postures, activity, other->activity, expectsTransitions),
                              other->confidence);
    };

    std::vector<Suggestion> suggestions;
    for (const Segment &found : predictions) {
        const auto taken = overlapping(settled, found.span);
        for (const Interval span : subtract({found.span}, {taken.begin(), taken.end()})) {
            if (found.finding != Finding::NotWorn && span.length() >= second / 4)
                suggestions.push_back(
                    {.place = {recording, span},
                     .activity = found.activity,
                     .confidence = found.activity == 0 ? 0 : found.confidence,
                     .disputed = !overlapping(disputes, span).empty(),
                     .oddness = oddnessAt(span.start - 1, found.activity) * oddnessAt(span.end, found.activity)});
        }
    }
    return suggestions;
}

} // namespace

std::vector<Suggestion> suggestionsFor(const Study &study, const Ontology &ontology, Id recording)
{
    std::vector<Suggestion> suggestions = openFindings(study, ontology, recording);
    for (const Segment &label : labelsToRecheck(study, recording))
        suggestions.push_back({.place = {recording, label.span}, .activity = label.activity, .recheck = true});
    std::ranges::sort(suggestions, {}, [](const Suggestion &one) { return one.place.span.start; });
    return suggestions;
}

void keepLabel(Study &study, Place place)
{
    study.db().run("UPDATE segments SET recheck = 0, ontology_version = NULL WHERE start_us = ? AND tier_id = (SELECT "
                   "id FROM tiers WHERE recording_id = ? AND kind = 'labels')",
                   place.span.start, place.recording);
}

std::vector<Suggestion> reviewQueue(const Study &study)
{
    const Ontology ontology = loadOntology(study);
    std::vector<Suggestion> queue;
    for (const auto &[recording] : study.db().rows<Id>("SELECT id FROM recordings ORDER BY 1"))
        std::ranges::copy(suggestionsFor(study, ontology, recording), std::back_inserter(queue));
    std::ranges::stable_sort(queue, std::greater(), &Suggestion::doubt);
    return queue;
}

void acceptAll(Study &study, const std::vector<Suggestion> &suggestions)
{
    for (const Suggestion &suggestion : suggestions) {
        if (suggestion.recheck)
            keepLabel(study, suggestion.place);
        else if (suggestion.activity != 0)
            paintLabel(study, suggestion.place.recording, suggestion.place.span, suggestion.activity, Origin::Accepted);
    }
}

} // namespace ks
