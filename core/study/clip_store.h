#pragma once

#include "core/labels/segment.h"
#include "core/study/study.h"

namespace ks {

/// A stretch of a recording within a clip.
struct ClipPiece
{
    Id recording = 0;
    Micros start = 0;
    Micros end = 0;

    KS_JSON_FIELDS(ClipPiece, recording, start, end)
};

/// A clip that the evaluation of a captioner scored.
struct ScoredClip
{
    bool reordered = false;
    std::vector<ClipPiece> pieces; ///< In the order played. A natural clip has one.
    QString truth;
    QString prediction;
    /// A row for each of wordsOf(prediction), across the clip: the decoder's attention, with 255 at the row's highest.
    QByteArray attention;
};

void storeClips(Study &study, Id run, const std::vector<ScoredClip> &clips);
std::vector<ScoredClip> loadClips(const Study &study, Id run);

} // namespace ks
