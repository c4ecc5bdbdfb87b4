#pragma once

#include "core/ml/activity/activity_model.h"
#include "core/study/catalog.h"
#include "core/study/memory_store.h"
#include "core/study/orientation_store.h"

namespace ks {

/// The built-in model's personal memory for one recording.
struct BuiltinMemory
{
    /// The windows of the labels that people made for this person, as the study stores them.
    std::vector<Episode> episodes;
    /// Those that apply to the recording's body region, then its marks of known posture.
    std::vector<ConfirmedEpisode> confirmed;
    /// For each of the first elements of `confirmed`, its index in `episodes`.
    std::vector<std::size_t> episodeIndexes;
};

/// Builds the memory from the labels of `recording`'s person among `recordings`. `mounting` is that of `recording`;
/// the others use their stored one, and are left out if they have none.
BuiltinMemory loadBuiltinMemory(const Study &study, ActivityModel &model, const std::vector<Recording> &recordings,
                                const Recording &recording, const Mounting &mounting);

WearContext createWearContext(const Study &study, Id recording, const Mounting &mounting);

} // namespace ks
