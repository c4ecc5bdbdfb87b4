#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace ks {

/// An activity of a ready-made ontology.
struct StarterActivity
{
    QString name;
    QString phrase;
    QStringList groups; ///< Its ancestors, from the top level down.
    KS_JSON_FIELDS(StarterActivity, name, phrase, groups)
};

/// One of resources/starters/, by its base name.
std::vector<StarterActivity> starterOntology(const QString &name);

} // namespace ks
