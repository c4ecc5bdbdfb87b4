#pragma once

#include "widgets/common/commands.h"
#include "widgets/ontology/ontology_tree.h"

namespace ks {

/// Adds, renames, moves and removes activities.
class OntologyEditor : public QWidget
{
public:
    OntologyEditor(Document &document, Commands &commands);

private:
    void add(Id parent);
    void remove();
    void bindFiles(const Commands &commands);
    void bindMoves(const Commands &commands);

    Document &m_document;
    OntologyTree *m_tree;
};

} // namespace ks
