#pragma once

#include "core/labels/ontology.h"
#include "core/signal/time.h"

namespace ks {

/// One window's truth and prediction. A prediction of 0 is "unsure", which counts as wrong.
struct Outcome
{
    Id truth = 0;
    Id predicted = 0;
    double confidence = 0;
    Id recording = 0;
    Interval span;
    bool operator==(const Outcome &) const = default;
};

} // namespace ks

/// As an array, since they travel by the ten thousand.
template <>
struct nlohmann::adl_serializer<ks::Outcome>
{
    static void to_json(json &out, const ks::Outcome &outcome)
    {
        out = {outcome.truth,     outcome.predicted,  outcome.confidence,
               outcome.recording, outcome.span.start, outcome.span.end};
    }

    static void from_json(const json &in, ks::Outcome &outcome)
    {
        outcome = {in.at(0).get<ks::Id>(),
                   in.at(1).get<ks::Id>(),
                   in.at(2).get<double>(),
                   in.at(3).get<ks::Id>(),
                   {in.at(4).get<ks::Micros>(), in.at(5).get<ks::Micros>()}};
    }
};
