#include "widgets/ontology/ontology_model.h"

#include "core/study/ontology_store.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QMimeData>

namespace ks {

OntologyModel::OntologyModel(Document &document, Column edited, QObject *parent)
    : QAbstractItemModel(parent), m_document(document), m_edited(edited), m_ontology(document.ontology()),
      m_wording(document.wording())
{
    connect(&document, &Document::ontologyChanged, this, &OntologyModel::follow);
}

void OntologyModel::follow()
{
    const std::vector<Activity> activities = m_document.ontology().inTreeOrder();
    const auto place = [](const Activity &activity) { return std::pair(activity.id, activity.parent); };
    if (!std::ranges::equal(activities, m_ontology.inTreeOrder(), {}, place, place)) {
        beginResetModel();
        m_ontology = m_document.ontology();
        m_wording = m_document.wording();
        endResetModel();
        return;
    }
    // Only texts have changed, so an open editor and the selection can stay.
    m_ontology = m_document.ontology();
    m_wording = m_document.wording();
    for (const Activity &activity : activities)
        Q_EMIT dataChanged(indexOf(activity.id), indexOf(activity.id).siblingAtColumn(m_edited));
}

QModelIndex OntologyModel::indexOf(Id activity) const
{
    if (!m_ontology.contains(activity))
        return {};
    const std::vector<Id> &siblings = m_ontology.children(m_ontology.at(activity).parent);
    return createIndex(int(std::ranges::find(siblings, activity) - siblings.begin()), 0, quintptr(activity));
}

QModelIndex OntologyModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, quintptr(m_ontology.children(activityAt(parent))[row]))
               : QModelIndex();
}

QModelIndex OntologyModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(m_ontology.at(activityAt(child)).parent) : QModelIndex();
}

int OntologyModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(m_ontology.children(activityAt(parent)).size());
}

QVariant OntologyModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Activity &activity = m_ontology.at(activityAt(index));
    const bool isName = index.column() == Name;
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return isName ? activity.name : m_wording.patternOf(activity.id);
    if (role == Qt::DecorationRole && isName)
        return m_document.colours().swatch(activity.id);
    if (const auto fault = isName ? std::nullopt : faultIn(activity.phrase); fault && role == Qt::ForegroundRole)
        return alertInk(QApplication::palette());
    if (role == Qt::ForegroundRole && !isName && activity.phrase.isEmpty())
        return quietInk(QApplication::palette());
    return {};
}

QVariant OntologyModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return section == Name ? Tr::tr("Activity") : Tr::tr("Phrase");
}

Qt::ItemFlags OntologyModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    Qt::ItemFlags allowed = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled;
    return allowed.setFlag(Qt::ItemIsEditable, index.column() == m_edited);
}

bool OntologyModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::EditRole || value == data(index, role))
        return false;
    const Activity activity = m_ontology.at(activityAt(index));
    if (index.column() == Name)
        return m_document.edit(fill(Tr::tr("Rename \"%1\""), activity.name),
                               [&](Study &study) { renameActivity(study, activity.id, value.toString()); });
    return m_document.edit(fill(Tr::tr("Reword \"%1\""), activity.name),
                           [&](Study &study) { setPhrase(study, activity.id, value.toString()); });
}

QStringList OntologyModel::mimeTypes() const
{
    return {"application/x-kinescribe-activity"};
}

QMimeData *OntologyModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    data->setData(mimeTypes().front(), QByteArray::number(qlonglong(activityAt(indexes.value(0)))));
    return data;
}

bool OntologyModel::dropMimeData(const QMimeData *data, Qt::DropAction /*action*/, int row, int /*column*/,
                                 const QModelIndex &parent)
{
    return move(data->data(mimeTypes().front()).toLongLong(), activityAt(parent), row < 0 ? rowCount(parent) : row);
}

bool OntologyModel::move(Id activity, Id parent, int row)
{
    if (!m_ontology.contains(activity))
        return false;
    const std::vector<Id> &siblings = m_ontology.children(parent);
    const Id before = row < std::ssize(siblings) ? siblings[std::max(row, 0)] : 0;
    return m_document.edit(fill(Tr::tr("Move \"%1\""), m_ontology.at(activity).name),
                           [&](Study &study) { moveActivity(study, activity, parent, before); });
}

} // namespace ks
