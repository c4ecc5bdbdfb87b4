#include "widgets/diary/diary_model.h"

#include "widgets/common/card_list.h"
#include "widgets/common/theme.h"
#include <QApplication>

namespace ks {

DiaryModel::DiaryModel(const Document &document) : m_document(document)
{
    connect(&document, &Document::tiersChanged, this, &DiaryModel::load);
    load();
}

void DiaryModel::load()
{
    const OpenRecording &current = m_document.current();
    std::vector<Row> rows;
    QDate date;
    for (const Caption &caption : current.captions) {
        const Clock &clock = current.recording.clock;
        if (const Micros start = caption.span.start; clock.startUtc && clock.wallTime(start).date() != date) {
            date = clock.wallTime(start).date();
            rows.push_back({{start, start}, clock.dateText(start)});
        }
        QString sentence = m_document.wording().sentence(caption, clock);
        Row &row = rows.emplace_back(caption.span, sentence.replace(0, 1, sentence.left(1).toUpper()));
        for (const Segment &action : caption.actions)
            row.colours << m_document.colours().of(action.activity);
        if (caption.origin == Origin::Person) {
            row.remark = Tr::tr("written by a person");
            row.colours << quietInk(QApplication::palette());
        }
        if (const auto disputes = overlapping(current.disputes, caption.span); !disputes.empty())
            row.alert = fill(Tr::tr("Check: the classifier says %1"),
                             readableName(segmentName(disputes.front(), m_document.ontology())));
    }
    // A new label changes no sentence, and should not cost the reader their place.
    if (rows == m_rows)
        return;
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

Interval DiaryModel::spanAt(const QModelIndex &index) const
{
    return index.isValid() ? m_rows[index.row()].span : Interval();
}

QModelIndex DiaryModel::indexAt(Micros time) const
{
    const Row *row = itemAt(m_rows, time);
    return row != nullptr ? index(int(row - m_rows.data())) : QModelIndex();
}

QVariant DiaryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.text;
    if (role == DetailRole && !row.span.empty())
        return fill(row.remark.isEmpty() ? QString("%1 · %2%3") : "%1 · %2 · %3",
                    m_document.current().recording.clock.spanText(row.span), durationText(row.span.length()),
                    row.remark);
    if (role == AlertRole)
        return row.alert;
    return role == StripeRole ? QVariant::fromValue(row.colours) : QVariant();
}

Qt::ItemFlags DiaryModel::flags(const QModelIndex &index) const
{
    return spanAt(index).empty() ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace ks
