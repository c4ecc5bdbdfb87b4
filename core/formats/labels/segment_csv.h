#pragma once

#include "core/formats/reader.h"
#include "core/formats/time_parser.h"

namespace ks {

/// True for a table with the columns start, end and activity.
bool isSegmentCsv(const QString &path);

/// Its labels for a recording, in time order. Times count from the recording's start, or are timestamps.
std::vector<NamedSegment> readSegmentCsv(const InputFile &file, const Recording &recording, const QString &zone,
                                         const Progress &progress);

/// Throws Error for a number that no clock shows.
Micros timeFrom(double seconds);
Micros fromRecordingStart(TimeValue value, const Recording &recording);

/// Throws Error for a span that is empty or lies outside the recording.
void requireWithin(Interval span, const Recording &recording);

} // namespace ks
