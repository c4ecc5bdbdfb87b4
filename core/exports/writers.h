#pragma once

#include "core/exports/export.h"

namespace ks {

/// Seconds with up to six decimals.
QString secondsText(Micros time);
/// The chosen tier as BIDS events.
QByteArray bidsEvents(const Exported::Part &part, const Ontology &ontology);
/// Visits a stream's samples a minute at a time.
void forEachMinute(const Exported &what, const Recording &recording, int stream,
                   const std::function<void(const Samples &)> &visit);

/// The time in seconds, then the values.
void appendNumbers(std::string &line, Micros time, std::span<const float> values, char separator);

void writeSegmentsCsv(const Exported &what, const QString &path);
void writeEafFile(const Exported &what, const QString &path);
void writeLabelStudio(const Exported &what, const QString &path);
void writeAudacity(const Exported &what, const QString &path);
void writeBidsEvents(const Exported &what, const QString &path);
void writeActivityNet(const Exported &what, const QString &path);
void writeCoco(const Exported &what, const QString &path);
void writeWebVtt(const Exported &what, const QString &path);
void writeLabelledSamples(const Exported &what, const QString &path);
void writeWindows(const Exported &what, const QString &path);
void writeMotionBids(const Exported &what, const QString &path);

} // namespace ks
