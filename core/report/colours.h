#pragma once

#include "core/labels/ontology.h"
#include "core/labels/posture.h"

#include <QColor>
#include <QIcon>

namespace ks {

/// `from`, moved by `share` towards `to`.
QColor mix(const QColor &from, const QColor &to, double share);

/// A colour for each activity. Those of one posture share a hue, as do the others under one top-level activity. Within
/// a hue they differ in lightness, which every kind of colour vision tells apart.
class ActivityColours
{
public:
    ActivityColours() = default;
    ActivityColours(const Ontology &ontology, const std::map<Id, Posture> &postures);

    /// Grey for none.
    QColor of(Id activity) const;
    QIcon swatch(Id activity) const;

private:
    std::map<Id, QColor> m_colours;
};

} // namespace ks
