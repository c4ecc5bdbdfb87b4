#include "core/diary/transition_events.h"

#include "core/diary/bouts.h"
#include "core/study/builtin_model.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"

namespace ks {
namespace {

QString formatEventPosture(Posture posture)
{
    if (posture == Posture::Lying)
        return "lie";
    return posture == Posture::Standing ? QString("stand") : QString("sit");
}

} // namespace

std::vector<TransitionEvent> findPredictedTransitions(const Study &study, const Recording &recording)
{
    Visit visit{.duration = recording.duration, .parts = {{.recording = recording, .owned = {recording.extent()}}}};
    if (modelBehind(study, recording.id, TierKind::Predictions) == builtinModelName)
        visit.parts.front().mounting = loadMounting(study, recording.id);
    for (Micros end = 0; const Segment &segment : loadSegments(study, recording.id, TierKind::Predictions)) {
        if (segment.finding == Finding::NotWorn)
            continue;
        if (end < segment.span.start)
            visit.spells.push_back({{end, segment.span.start}});
        visit.spells.push_back(
            {segment.span, segment.activity != 0 ? Knowledge::Activity : Knowledge::Unsure, segment.activity});
        end = segment.span.end;
    }
    std::vector<TransitionEvent> events;
    for (const Transition &transition : Bouts::of(visit, loadPostures(study), loadDiaryRules(study)).transitions)
        events.push_back({transition.span.centre(),
                          fill("%1_to_%2", formatEventPosture(transition.from), formatEventPosture(transition.to))});
    return events;
}

} // namespace ks
