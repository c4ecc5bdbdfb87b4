#pragma once

#include "widgets/ontology/ontology_model.h"

#include <QTreeView>

#include <set>

namespace ks {

/// A view of the activities that keeps its current one and its folded groups when the tree changes.
class OntologyTree : public QTreeView
{
public:
    OntologyTree(Document &document, OntologyModel::Column edited);

    OntologyModel &activities() const { return *m_model; }
    /// 0 for none.
    Id currentActivity() const { return OntologyModel::activityAt(currentIndex()); }

private:
    void restore(const Ontology &ontology);

    OntologyModel *m_model;
    std::set<Id> m_folded;
    Id m_lastCurrent = 0;
};

} // namespace ks
