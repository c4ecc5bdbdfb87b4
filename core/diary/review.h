#pragma once

#include "core/study/segment_store.h"

namespace ks {

/// A model's captions around those that people wrote, which take their time away from it.
std::vector<Caption> withWritten(const std::vector<Caption> &told, const std::vector<Caption> &written);
/// The newest captioner's sentences and the people's, in time order.
std::vector<Caption> loadDiary(const Study &study, Id recording);

/// The classifier's findings where, for three seconds or more, the captions name another activity that is neither
/// above nor below it. Time that a person has labelled or captioned is settled.
Segments findDisputes(const std::vector<Caption> &captions, const Segments &predictions, const Segments &labels,
                      const Ontology &ontology);

} // namespace ks
