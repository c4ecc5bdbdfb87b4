#pragma once

#include "core/study/ontology_revision.h"
#include "widgets/common/document.h"

#include <QWidget>

namespace ks {

/// Each lists the labels that it would affect.
/// @{
void askToRename(Document &document, QWidget *parent, Id activity);
void askToMerge(Document &document, QWidget *parent, Id activity);
void askToSplit(Document &document, QWidget *parent, Id activity);
/// @}

/// Shows a tree and what adopting it would change.
void askToAdopt(Document &document, QWidget *parent, const QString &title, const QString &explanation,
                const Ontology &wanted);

/// Lists the stored versions of the tree with what has changed since each, and restores one.
void showVersions(Document &document, QWidget *parent);

} // namespace ks
