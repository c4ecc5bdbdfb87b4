#pragma once

#include "core/labels/ontology.h"
#include "core/signal/clock.h"
#include "core/signal/stream.h"
#include "core/study/study.h"

namespace ks {

struct Recording
{
    Id id = 0;
    QString name;
    QString person;
    Clock clock;
    QString deviceZone;         ///< The zone in which the device wrote its timestamps.
    bool publishedTest = false; ///< In the test part of its data set's published split.
    bool simulated = false;

    std::vector<Stream> streams;
    Micros duration = 0;
    QString signalFile;
    QString fingerprint; ///< A hash of its samples.
    QString dataSet;     ///< The public one that it comes from, if any.

    Interval extent() const { return {0, duration}; }
    /// Its streams in a line, and that it is simulated if it is.
    QString signalsText() const;
    bool operator==(const Recording &) const = default;
};

/// By person, then by name, with numbers in numeric order.
std::vector<Recording> loadRecordings(const Study &study);

/// Throws Error if there is none of that name.
Recording findRecording(const Study &study, const QString &name);

bool hasRecording(const Study &study, Id recording);

/// Also adds its person, if new, and its empty tier of labels.
Id addRecording(Study &study, const Recording &recording);

/// Stores a changed name, person, wearer's zone, placements and alignments.
void updateRecording(Study &study, const Recording &recording);

/// Takes its labels and results with it. The signal file stays for an undo, until deleteSignalFileIfUnused().
void removeRecording(Study &study, Id recording);
void deleteSignalFileIfUnused(const Study &study, const QString &signalFile);

} // namespace ks
