#pragma once

#include "core/labels/segment.h"
#include "core/models/data/inputs.h"

#include <set>

namespace ks {

struct LabelFilter
{
    std::set<Id> allowed;      ///< Empty allows all.
    std::map<Id, Id> countsAs; ///< Activities that stand for another.

    Segments operator()(Segments labels) const;
};

/// An unbroken piece of labelled signal in memory. Its times count from its own start.
struct Take
{
    Id recording = 0;
    int person = 0;   ///< A position in Corpus::people.
    Micros start = 0; ///< In the recording.
    Micros length = 0;
    ViewSet views;
    std::vector<std::vector<float>> signal; ///< By view: rows at the model's rate, or nothing.
    Segments labels;
    /// At least half of it is labelled, so its unlabelled time can be taken to hold none of the activities.
    bool thorough = false;
    QString text; ///< What a person wrote about the whole of it.
};

/// The labelled parts of some recordings, with half a minute around each label.
struct Corpus
{
    static constexpr std::size_t mostValues = std::size_t(1) << 31;

    ModelInputs inputs;
    QStringList people;
    std::vector<Take> takes;
    std::vector<Take> written; ///< One for each caption that a person wrote, up to its first two minutes.

    static Corpus load(const Study &study, const std::vector<Recording> &recordings, const ModelInputs &inputs,
                       const LabelFilter &filter, bool withWritten, const Progress &progress);
    /// Changes with any of its samples, labels and texts.
    Json fingerprint() const;

    /// Those that labels name, in the tree's order.
    std::vector<Activity> activities(const Ontology &ontology) const;

    /// Fills `out` with rows of a view from `start`, played `tempo` times as fast. The take's ends hold their values.
    void cut(const Take &take, std::size_t view, Micros start, double tempo, std::span<float> out) const;
};

} // namespace ks
