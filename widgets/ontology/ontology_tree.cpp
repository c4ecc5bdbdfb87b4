#include "widgets/ontology/ontology_tree.h"

#include "widgets/common/controls.h"

namespace ks {

OntologyTree::OntologyTree(Document &document, OntologyModel::Column edited)
    : m_model(new OntologyModel(document, edited, this))
{
    QTreeView::setModel(m_model);
    setUniformRowHeights(true);
    setIndentation(16);
    setExpandsOnDoubleClick(false);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    expandAll();
    showWhileEmpty(this, Tr::tr("No activities yet. Add one, or import a labelled data set."));

    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_folded.insert(OntologyModel::activityAt(index)); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_folded.erase(OntologyModel::activityAt(index)); });
    connect(m_model, &OntologyModel::modelAboutToBeReset, this, [this] { m_lastCurrent = currentActivity(); });
    connect(m_model, &OntologyModel::modelReset, this, [this, &document] { restore(document.ontology()); });
}

void OntologyTree::restore(const Ontology &ontology)
{
    for (const Activity &activity : ontology.inTreeOrder())
        setExpanded(m_model->indexOf(activity.id), !m_folded.contains(activity.id));
    setCurrentIndex(m_model->indexOf(m_lastCurrent));
}

} // namespace ks
