#pragma once

#include "core/diary/summary.h"
#include "core/report/identity.h"

namespace ks {

/// The headline, the days, the flags and the status. Keys are those of MeasureInfo.
Json summaryJson(const VisitSummary &summary, const Identity &identity);
/// Every bout and transition in time order, with its kind, start, end and whether people have reviewed all of it.
Json boutsJson(const VisitSummary &summary, const Identity &identity);

struct VisitFormat
{
    QString name;
    QString title;
    QString suffix;
    QByteArray (*write)(const VisitSummary &, const Identity &);
};

/// The PDF first. It needs a QGuiApplication.
const std::vector<VisitFormat> &visitFormats();

/// Objects as rows. The columns are the given keys, then all others in their order of appearance.
QByteArray csvOf(const Json &rows, QStringList columns);
QByteArray fhirBundle(const VisitSummary &summary, const Identity &identity);
QByteArray pdfReport(const VisitSummary &summary, const Identity &identity);

} // namespace ks
