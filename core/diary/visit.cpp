#include "core/diary/visit.h"

#include "core/study/model_selection.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "core/study/tier_store.h"

namespace ks {
namespace {

constexpr Micros longestPauseInVisit = 2 * day;

Interval shifted(Interval span, Micros by)
{
    return {span.start + by, span.end + by};
}

/// The kind of tier whose model speaks for a recording: the classifier's, or else the captioner's.
TierKind leadingTier(const Study &study, Id recording)
{
    return modelBehind(study, recording, TierKind::Predictions).isEmpty() ? TierKind::Captions : TierKind::Predictions;
}

std::vector<Visit> groupIntoVisits(std::vector<Recording> recordings)
{
    std::ranges::stable_sort(recordings, {},
                             [](const Recording &one) { return std::pair(one.clock.zone, one.clock.startUtc); });
    std::vector<Visit> visits;
    for (const Recording &recording : recordings) {
        const Clock &clock = recording.clock;
        const auto offsetIn = [&](const Visit &visit) {
            const Micros afterPause = visit.parts.empty() ? 0 : (visit.duration / minute + 2) * minute;
            return clock.startUtc ? *clock.startUtc - visit.clock.startUtc.value_or(0) : afterPause;
        };
        if (visits.empty() || visits.back().clock.zone != clock.zone ||
            visits.back().clock.startUtc.has_value() != clock.startUtc.has_value() ||
            offsetIn(visits.back()) > visits.back().duration + longestPauseInVisit)
            visits.push_back({clock});
        Visit &visit = visits.back();
        visit.parts.push_back({recording, offsetIn(visit)});
        visit.duration = std::max(visit.duration, visit.parts.back().offset + recording.duration);
    }
    std::ranges::stable_sort(visits, {}, [](const Visit &visit) { return visit.clock.startUtc; });
    return visits;
}

/// Lays one recording's layers of knowledge over a visit's spells.
class PartLoader
{
public:
    PartLoader(const Study &study, Visit &visit, Visit::Part &part) : m_study(study), m_visit(visit), m_part(part) {}

    void load(const Accelerometry &measured, const DiaryRules &rules)
    {
        const Id recording = m_part.recording.id;
        const Segments labels = loadSegments(m_study, recording, TierKind::Labels);
        lay(m_part.recording.extent(), Knowledge::Unclassified);
        lay(loadSegments(m_study, recording, leadingTier(m_study, recording)), false);
        lay(labels, false);
        for (const auto &[spans, state] :
             {std::pair(measured.nonWear, Knowledge::NotWorn), {measured.clipped, Knowledge::Clipped}})
            lay(spans, state, false);
        lay(labels, true);
        lay(dismissedSpans(m_study, recording, Dismissal::NotWorn), Knowledge::NotWorn, true);

        for (Caption caption : loadCaptions(m_study, recording, TierKind::Written)) {
            caption.span = shifted(caption.span, m_part.offset);
            if (itemAt(m_part.owned, caption.span.start) != nullptr)
                m_visit.written.push_back(caption);
        }
        addEpochs(measured, rules.presetFor(m_part.placement));
    }

private:
    void lay(Interval span, Knowledge state) { lay({span}, state, false); }

    void lay(const Intervals &spans, Knowledge state, bool reviewed)
    {
        std::vector<Spell> layer;
        for (const Interval span : spans)
            layer.push_back({span, state, 0, reviewed});
        lay(layer);
    }

    /// Only the segments that people made, or only the others.
    void lay(const Segments &segments, bool byPeople)
    {
        std::vector<Spell> layer;
        for (const Segment &segment : segments) {
            if (segment.finding != Finding::NotWorn &&
                (segment.origin == Origin::Person || segment.origin == Origin::Imported) == byPeople)
                layer.push_back({segment.span, segment.activity != 0 ? Knowledge::Activity : Knowledge::Unsure,
                                 segment.activity, byPeople});
        }
        lay(layer);
    }

    void lay(const std::vector<Spell> &layer)
    {
        std::vector<Spell> result;
        const auto keepUntil = [&](Micros end) {
            const Interval kept{result.empty() ? 0 : result.back().span.end, end};
            for (Spell spell : kept.empty() ? std::span<const Spell>() : overlapping(m_visit.spells, kept)) {
                spell.span = spell.span.clippedTo(kept);
                result.push_back(spell);
            }
        };
        for (Spell spell : layer) {
            for (const Interval span : partsIn(m_part.owned, shifted(spell.span, m_part.offset))) {
                keepUntil(span.start);
                spell.span = span;
                result.push_back(spell);
            }
        }
        keepUntil(m_visit.duration);
        m_visit.spells = std::move(result);
    }

    void addEpochs(const Accelerometry &measured, const IntensityPreset &preset)
    {
        Intervals clipped = measured.clipped;
        std::ranges::transform(clipped, clipped.begin(),
                               [this](Interval span) { return shifted(span, m_part.offset); });
        const Intervals usable =
            subtract(intersect(m_visit.spansWhere(m_visit.extent(), &Spell::isWorn), m_part.owned), clipped);
        for (Micros start = m_part.offset; const float enmo : measured.enmo) {
            const Interval epoch{start, start + Accelerometry::epochLength};
            start = epoch.end;
            for (const Interval worn : std::isnan(enmo) ? std::span<const Interval>() : overlapping(usable, epoch))
                m_visit.epochs.push_back({worn.clippedTo(epoch), enmo,
                                          int(std::ranges::upper_bound(preset.milliG, enmo) - preset.milliG.begin())});
        }
        for (const Micros peak : measured.peaks) {
            if (itemAt(usable, peak + m_part.offset) != nullptr)
                m_visit.peaks.push_back(peak + m_part.offset);
        }
    }

    const Study &m_study;
    Visit &m_visit;
    Visit::Part &m_part;
};

/// Returns false for a model whose file is corrupt.
bool lacksLyingActivity(const Study &study, const ModelEntry &model)
{
    const Ontology ontology = loadOntology(study);
    const std::map<Id, Posture> postures = loadPostures(study);
    const std::vector<Activity> activities = loadModelActivities(study, model);
    return !activities.empty() && std::ranges::none_of(activities, [&](const Activity &activity) {
        const Id current = ontology.contains(activity.id) ? activity.id : ontology.find(activity.name);
        return (current != 0 ? postures.at(current) : usualPosture(activity.name)) == Posture::Lying;
    });
}

void fillVisit(const Study &study, Visit &visit, const DiaryRules &rules, const Progress &progress)
{
    const std::vector<ModelEntry> models = loadModels(study);
    const std::map<Id, int> labels = labelCounts(study);
    std::vector<Visit::Part *> ranked;
    for (Visit::Part &part : visit.parts) {
        part.model = modelBehind(study, part.recording.id, leadingTier(study, part.recording.id));
        if (part.model == builtinModelName) {
            part.mounting = loadMounting(study, part.recording.id);
            part.marks = loadOrientationMarks(study, part.recording.id);
        } else if (const auto model = std::ranges::find(models, part.model, &ModelEntry::name); model != models.end()) {
            part.model = model->title();
            part.modelLacksLying = lacksLyingActivity(study, *model);
        }
        ranked.push_back(&part);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](const Visit::Part *part) {
        return std::tuple(!part->model.isEmpty(), labels.contains(part->recording.id), part->recording.duration);
    });

    visit.spells = {{visit.extent()}};
    Intervals taken;
    for (std::size_t done = 0; Visit::Part * part : ranked) {
        const Accelerometry measured = accelerometryOf(study, part->recording, progress.step(done++, ranked.size()));
        for (const Interval span : partsIn(measured.covered, part->recording.extent()))
            part->owned.push_back(shifted(span, part->offset));
        part->owned = subtract(part->owned, taken);
        taken = unite(taken, part->owned);
        part->placement = part->recording.streams.at(std::max(measured.stream, 0)).source.placement;
        if (measured.stream >= 0)
            part->calibration = measured.calibration;
        PartLoader(study, visit, *part).load(measured, rules);
    }
    if (visit.parts.size() > 1) {
        std::ranges::sort(visit.epochs, {}, [](const Epoch &epoch) { return epoch.span.start; });
        std::ranges::sort(visit.written, {}, [](const Caption &caption) { return caption.span.start; });
        std::ranges::sort(visit.peaks);
    }
}

} // namespace

QString Spell::name(const Ontology &ontology) const
{
    if (state == Knowledge::Activity && ontology.contains(activity))
        return readableName(ontology.at(activity).name);
    return QStringList{QString(),          Tr::tr("unsure"),  Tr::tr("not classified"),
                       Tr::tr("not worn"), Tr::tr("clipped"), Tr::tr("no data")}[int(state)];
}

Place Visit::placeOf(Interval span) const
{
    const Part *first = nullptr;
    Micros earliest = INT64_MAX;
    for (const Part &part : parts) {
        const Interval whole = shifted(part.recording.extent(), part.offset);
        const auto owned = overlapping(part.owned, span);
        // A recording's own gap can be shown too, but signal goes first.
        const Micros start = owned.empty() ? span.end : std::max(owned.front().start, span.start);
        if (whole.overlaps(span) && start < earliest) {
            first = &part;
            earliest = start;
        }
    }
    return first == nullptr
               ? Place()
               : Place{first->recording.id, shifted(span, -first->offset).clippedTo(first->recording.extent())};
}

const Visit::Part *Visit::partOf(Id recording) const
{
    const auto part = std::ranges::find(parts, recording, [](const Part &one) { return one.recording.id; });
    return part == parts.end() ? nullptr : &*part;
}

Interval Visit::spanOf(Place place) const
{
    const Part *part = partOf(place.recording);
    return part == nullptr ? Interval() : shifted(place.span, part->offset);
}

Intervals Visit::spansWhere(Interval range, const std::function<bool(const Spell &)> &test) const
{
    Intervals spans;
    for (const Spell &spell : overlapping(spells, range)) {
        if (test(spell))
            spans.push_back(spell.span.clippedTo(range));
    }
    return bridged(spans, 1);
}

bool Visit::hasDays() const
{
    return clock.startUtc &&
           lengthOf(spansWhere(extent(), [](const Spell &spell) { return spell.state != Knowledge::Gap; })) >= 8 * hour;
}

std::vector<Visit> loadVisits(const Study &study, const QString &person, const DiaryRules &rules,
                              const Progress &progress)
{
    std::vector<Recording> recordings = loadRecordings(study);
    std::erase_if(recordings, [&](const Recording &recording) { return recording.person != person; });
    if (recordings.empty())
        throw Error(Tr::tr("The study has no recording of the person \"%1\"."), person);
    std::vector<Visit> visits = groupIntoVisits(std::move(recordings));
    for (std::size_t done = 0; Visit & visit : visits)
        fillVisit(study, visit, rules, progress.step(done++, visits.size()));
    return visits;
}

bool confirmStretch(Study &study, Place place)
{
    const Segments labels = loadLabelsIn(study, place.recording, place.span).first;
    const Intervals open =
        subtract(subtract({place.span}, spansOf(labels)), dismissedSpans(study, place.recording, Dismissal::NotWorn));
    std::vector<Segment> confirmed;
    for (Segment found : loadSegments(study, place.recording, leadingTier(study, place.recording))) {
        for (const Interval span : found.activity != 0 ? partsIn(open, found.span) : Intervals())
            confirmed.push_back({span, found.activity});
    }
    std::ranges::copy_if(labels, std::back_inserter(confirmed),
                         [](const Segment &label) { return label.origin == Origin::Accepted; });
    for (const Segment &one : confirmed)
        paintLabel(study, place.recording, one.span.clippedTo(place.span), one.activity);
    return !confirmed.empty();
}

void toggleNotWorn(Study &study, Place place)
{
    const bool isMarked = subtract({place.span}, dismissedSpans(study, place.recording, Dismissal::NotWorn)).empty();
    (isMarked ? undismiss : dismiss)(study, place.recording, Dismissal::NotWorn, place.span);
}

} // namespace ks
