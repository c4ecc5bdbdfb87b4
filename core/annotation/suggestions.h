#pragma once

#include "core/study/history.h"

namespace ks {

/// A classifier's finding in time that nobody has labelled or rejected, or a label whose activity was split.
struct Suggestion
{
    Place place;
    Id activity = 0; ///< 0 where the classifier is unsure.
    double confidence = 0;
    bool disputed = false; ///< The captioner says otherwise.
    bool recheck = false;  ///< It is such a label.
    double oddness = 1;    ///< The factor by which its neighbours raise the doubt.

    /// Grows with the seconds that are likely to be wrong if it is taken unseen.
    double doubt() const
    {
        return (1 - confidence + (disputed ? 0.5 : 0)) * oddness * toSeconds(std::min(place.span.length(), minute));
    }
    bool operator==(const Suggestion &other) const
    {
        return place.recording == other.place.recording && place.span == other.place.span;
    }
};

/// In time order.
std::vector<Suggestion> suggestionsFor(const Study &study, const Ontology &ontology, Id recording);

/// The whole study's, the most doubtful first.
std::vector<Suggestion> reviewQueue(const Study &study);

/// Makes labels of all that name an activity, marked as accepted unseen, which keeps them out of the memory. A label
/// that waited after a split stays as it is.
void acceptAll(Study &study, const std::vector<Suggestion> &suggestions);

/// Takes a label that waited after a split off the queue.
void keepLabel(Study &study, Place place);

} // namespace ks
