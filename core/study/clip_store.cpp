#include "core/study/clip_store.h"

namespace ks {

void storeClips(Study &study, Id run, const std::vector<ScoredClip> &clips)
{
    for (const ScoredClip &clip : clips)
        study.db().run("INSERT INTO clips (run_id, recording_id, reordered, pieces, truth, prediction, attention) "
                       "SELECT ?, id, ?, ?, ?, ?, ? FROM recordings WHERE id = ?",
                       run, clip.reordered, Json(clip.pieces), clip.truth, clip.prediction, clip.attention,
                       clip.pieces.front().recording);
}

std::vector<ScoredClip> loadClips(const Study &study, Id run)
{
    std::vector<ScoredClip> clips;
    for (const auto &[reordered, pieces, truth, prediction, attention] :
         study.db().rows<bool, Json, QString, QString, QByteArray>(
             "SELECT reordered, pieces, truth, prediction, attention FROM clips WHERE run_id = ? ORDER BY id", run))
        clips.push_back({reordered, pieces.get<std::vector<ClipPiece>>(), truth, prediction, attention});
    return clips;
}

} // namespace ks
