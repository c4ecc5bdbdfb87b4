#pragma once

#include "widgets/common/document.h"

#include <QAbstractItemModel>

namespace ks {

/// The study's activities as a tree of names and phrases. Editing and dropping commit steps of the history.
class OntologyModel : public QAbstractItemModel
{
public:
    enum Column : std::uint8_t { Name, Phrase };

    /// The columns go up to the one that can be edited; with names, activities can also be dragged.
    OntologyModel(Document &document, Column edited, QObject *parent = nullptr);

    static Id activityAt(const QModelIndex &index) { return Id(index.internalId()); }
    QModelIndex indexOf(Id activity) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return m_edited + 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

    /// Puts the activity at that row of the parent, as counted before the move; past the end means last.
    bool move(Id activity, Id parent, int row);

private:
    void follow();

    Document &m_document;
    Column m_edited;
    Ontology m_ontology;
    Wording m_wording;
};

} // namespace ks
