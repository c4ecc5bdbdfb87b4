#pragma once

#include "core/base/json.h"

namespace ks {

/// A public data set that its publisher offers for download.
struct PublicSet
{
    QString name; ///< As Recording::dataSet.
    QString about;
    QString credit;
    QString licence;
    QString url;
    /// OntoAR-HAR's, in seconds.
    double window = 0;
    std::optional<double> step;

    /// What it is, who made it, and on what terms.
    QString text() const;

    KS_JSON_FIELDS(PublicSet, name, about, credit, licence, url, window, step)
};

const std::vector<PublicSet> &publicSets();
/// Without regard to case; null if there is none.
const PublicSet *findPublicSet(const QString &name);

} // namespace ks
