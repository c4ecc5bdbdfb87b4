#pragma once

#include "core/formats/reader.h"

namespace ks {

std::unique_ptr<Reader> makeHaptReader();
std::unique_ptr<Reader> makeCsiHarReader();
std::unique_ptr<Reader> makeDsadsReader();
std::unique_ptr<Reader> makeUscHadReader();
std::unique_ptr<Reader> makeWisdmReader();
std::unique_ptr<Reader> makeUciHarReader();
std::unique_ptr<Reader> makePamap2Reader();
std::unique_ptr<Reader> makeMhealthReader();
std::unique_ptr<Reader> makeOpportunityReader();
std::unique_ptr<Reader> makeShoaibReader();
std::unique_ptr<Reader> makeXrfReader();
std::unique_ptr<Reader> makeUwashReader();
std::unique_ptr<Reader> makeWifiTadReader();
std::unique_ptr<Reader> makeAxivityReader();
std::unique_ptr<Reader> makeGt3xReader();
std::unique_ptr<Reader> makeGeneActivReader();
std::unique_ptr<Reader> makeActiLifeReader();
std::unique_ptr<Reader> makeSensorLoggerReader();
std::unique_ptr<Reader> makePhyphoxReader();
std::unique_ptr<Reader> makeMbientLabReader();
std::unique_ptr<Reader> makeXsensDotReader();
std::unique_ptr<Reader> makeShimmerReader();
std::unique_ptr<Reader> makeNexmonReader();
std::unique_ptr<Reader> makeEsp32Reader();
std::unique_ptr<Reader> makeIntel5300Reader();
std::unique_ptr<Reader> makeAtherosReader();
std::unique_ptr<Reader> makeFeitCsiReader();
std::unique_ptr<Reader> makeArrayReader();
std::unique_ptr<Reader> makeSignalTableReader();

} // namespace ks
