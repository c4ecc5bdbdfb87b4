#pragma once

#include "core/labels/ontology.h"
#include "core/signal/orientation.h"
#include "core/signal/placement.h"
#include "core/study/study.h"

namespace ks {

/// How the sensor of a recording was worn, as the built-in model last estimated it.
struct Mounting
{
    int streamIndex = 0;
    BodyRegion region = BodyRegion::Trunk;
    /// The probability of `region` if the model guessed it; none if the stream's placement names it.
    std::optional<double> guessConfidence;
    std::vector<WearPeriod> periods; ///< Sorted and disjoint.

    bool operator==(const Mounting &) const = default;
};

/// Returns none if the built-in model has not run on `recording`.
std::optional<Mounting> loadMounting(const Study &study, Id recording);
/// Replaces the stored mounting of `recording`.
void storeMounting(Study &study, Id recording, const Mounting &mounting);

/// Returns the marks of `recording`, sorted by start.
std::vector<OrientationMark> loadOrientationMarks(const Study &study, Id recording);
/// Returns the id of the new mark. Throws Error if its span is empty or outside the recording.
Id addOrientationMark(Study &study, Id recording, const OrientationMark &mark);
/// Throws Error if `recording` has no mark with the id `mark`.
void removeOrientationMark(Study &study, Id recording, Id mark);

} // namespace ks
