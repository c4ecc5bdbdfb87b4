#pragma once

#include "core/study/tier_store.h"

namespace ks {

/// ELAN's tiers, with each mark's value as its text. Those that Kinescribe wrote keep their form; of others, the only
/// one or one named Labels or Activity becomes the labels, and the rest text.
std::vector<Tier> readEaf(const QByteArray &content);

/// Times are rounded to milliseconds. A tier's overlapping marks go to further tiers, which readEaf() joins again.
QByteArray writeEaf(const std::vector<Tier> &tiers, const Ontology &ontology, const VideoLink &video);

} // namespace ks
