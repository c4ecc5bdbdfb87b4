#pragma once

#include "core/labels/ontology.h"
#include "core/signal/time.h"

namespace ks {

/// `Accepted` is a model's suggestion that a person took with all the others, unseen.
enum class Origin : std::uint8_t { Imported, Person, Model, Accepted };
NLOHMANN_JSON_SERIALIZE_ENUM(Origin, {{Origin::Imported, "imported"},
                                      {Origin::Person, "person"},
                                      {Origin::Model, "model"},
                                      {Origin::Accepted, "accepted"}})

/// What a segment says. Only the first comes with an activity.
enum class Finding : std::uint8_t { Activity, Unsure, NotWorn };
NLOHMANN_JSON_SERIALIZE_ENUM(Finding, {{Finding::Activity, "activity"},
                                       {Finding::Unsure, "unsure"},
                                       {Finding::NotWorn, "not_worn"}})

struct Segment
{
    Interval span;
    Id activity = 0;
    double confidence = 1;
    Finding finding = Finding::Activity;
    Origin origin = Origin::Model;
    bool reviewed = false;
    Id id = 0;
    bool operator==(const Segment &) const = default;
};

/// Sorted and disjoint.
using Segments = std::vector<Segment>;

/// One sentence of a diary.
struct Caption
{
    Interval span;
    Segments actions; ///< What it tells, in order.
    QString text;     ///< Empty when the sentence is the actions put through the template.
    Origin origin = Origin::Model;
    bool operator==(const Caption &) const = default;
};

/// The activity's name, "unsure" or "not worn".
QString segmentName(const Segment &segment, const Ontology &ontology);

/// Appends a segment, or lengthens the last one if that says the same and ends at most `bridge` earlier.
/// Confidences are averaged by length.
void appendMerging(Segments &segments, const Segment &next, Micros bridge = 0);

/// The activities that a caption of the clip tells: those with at least a second inside it, repeats merged.
std::vector<Id> actionsIn(const Segments &segments, Interval clip);

} // namespace ks
