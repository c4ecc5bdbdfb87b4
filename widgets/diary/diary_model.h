#pragma once

#include "widgets/common/document.h"

#include <QAbstractListModel>

namespace ks {

/// The open recording's captions as cards, under a heading for each day.
class DiaryModel : public QAbstractListModel
{
public:
    explicit DiaryModel(const Document &document);

    /// Empty for a heading.
    Interval spanAt(const QModelIndex &index) const;
    /// The sentence that tells of a time, if any.
    QModelIndex indexAt(Micros time) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Row
    {
        Interval span;
        QString text;
        QList<QColor> colours;
        QString remark;
        QString alert;
        bool operator==(const Row &) const = default;
    };

    void load();

    const Document &m_document;
    std::vector<Row> m_rows;
};

} // namespace ks
