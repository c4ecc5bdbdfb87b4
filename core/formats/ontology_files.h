#pragma once

#include "core/labels/ontology.h"

namespace ks {

/// By the path's suffix: SKOS or OWL in Turtle (.ttl), JSON (.json), or indented text (.txt). The ids that come in are
/// arbitrary. Throws Error unless the file holds a tree with distinct names.
Ontology readOntologyFile(const QString &path);
/// The same tree always gives the same bytes.
void writeOntologyFile(const Ontology &ontology, const QString &path);

/// One activity a line, indented by its depth, with its phrase after " = ".
QString ontologyText(const Ontology &ontology);

/// The Turtle half of the two functions above.
/// @{
std::vector<Activity> parseTurtle(const QByteArray &content);
QByteArray turtleOf(const Ontology &ontology);
/// @}

} // namespace ks
