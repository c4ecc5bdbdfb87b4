#pragma once

#include "core/labels/segment.h"
#include "core/study/study.h"
#include <set>

namespace ks {

/// A recording has one tier of labels, which only people and imports write, one of captions that people wrote, and a
/// tier for each model's results.
enum class TierKind : std::uint8_t { Labels, Predictions, Captions, Written };
NLOHMANN_JSON_SERIALIZE_ENUM(TierKind, {{TierKind::Labels, "labels"},
                                        {TierKind::Predictions, "predictions"},
                                        {TierKind::Captions, "captions"},
                                        {TierKind::Written, "written"}})

/// Those of the recording's newest tier of that kind.
Segments loadSegments(const Study &study, Id recording, TierKind kind);
std::vector<Caption> loadCaptions(const Study &study, Id recording, TierKind kind = TierKind::Captions);
/// Brings loaded predictions up to date by reading only the new ones. Returns whether they changed. It does not see a
/// merge of activities.
bool refreshPredictions(const Study &study, Id recording, Segments &known);
/// The labels that overlap a range, and the key of their tier.
std::pair<Segments, Id> loadLabelsIn(const Study &study, Id recording, Interval range);

/// The name of the model that made that tier.
QString modelBehind(const Study &study, Id recording, TierKind kind);

/// The number of labels of each recording that has any.
std::map<Id, int> labelCounts(const Study &study);

/// Adds a label, and trims, splits or deletes those under it. Returns its id.
Id paintLabel(Study &study, Id recording, Interval span, Id activity, Origin origin = Origin::Person);
void removeLabel(Study &study, Id label);
/// Gives the labels made since the last call the present version of the ontology. Every edit and import ends with it.
void stampLabels(Study &study);
/// Those that stayed with an activity when it was split, and that nobody has labelled again since.
Segments labelsToRecheck(const Study &study, Id recording);

/// Stores a person's caption in place of one with the same span; an empty text removes that. Throws Error if it would
/// overlap another.
void writeCaption(Study &study, Id recording, Interval span, const QString &text);
std::set<Id> recordingsWithWrittenCaptions(const Study &study);

/// Each stores a run's result for one recording, in place of the same model's earlier one.
/// @{
void storePredictions(Study &study, Id run, Id recording, const Segments &segments);
void storeCaptions(Study &study, Id run, Id recording, const std::vector<Caption> &captions);
/// @}

/// Replaces only a range of the model's predictions.
void amendPredictions(Study &study, Id run, Id recording, Interval range, const Segments &segments);

} // namespace ks
