#include "widgets/annotation/segments_panel.h"

#include "widgets/timeline/labeller.h"

#include <QPushButton>
#include <set>

namespace ks {

/// Words its cells only when they are shown, since there may be a hundred thousand rows.
class MarksModel : public QAbstractTableModel
{
public:
    explicit MarksModel(const Document &document) : m_document(document) {}

    const std::vector<Mark> &marks() const { return m_marks; }
    void setMarks(std::vector<Mark> marks)
    {
        beginResetModel();
        m_marks = std::move(marks);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_marks.size()); }
    int columnCount(const QModelIndex & /*parent*/) const override { return 3; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Mark &mark = m_marks[index.row()];
        if (role == Qt::DecorationRole && index.column() == 2 && mark.activity != 0)
            return m_document.colours().swatch(mark.activity);
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{m_document.current().recording.clock.timeText(mark.span.start, second / 100),
                           durationText(mark.span.length()), mark.title(m_document.ontology())}[index.column()];
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? QStringList{Tr::tr("Start"), Tr::tr("Length"), Tr::tr("Label")}.value(section)
                   : QVariant();
    }

private:
    const Document &m_document;
    std::vector<Mark> m_marks;
};

SegmentsPanel::SegmentsPanel(Document &document) : SegmentsPanel(document, new MarksModel(document)) {}

SegmentsPanel::SegmentsPanel(Document &document, MarksModel *model)
    : TablePanel(document, "segments", Tr::tr("Segments"), Tr::tr("No segments to show."), model), m_model(model)
{
    model->setParent(this);
    m_filter->setObjectName("segmentFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter by name or group, or by seconds: <2, >60"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    auto *relabel = new QPushButton(Tr::tr("Relabel…"));
    auto *remove = new QPushButton(Tr::tr("Delete"));
    relabel->setObjectName("relabelChosen");
    remove->setObjectName("deleteChosen");
    auto *row = new QHBoxLayout;
    for (QWidget *part : std::initializer_list<QWidget *>{m_filter, relabel, remove})
        row->addWidget(part);
    column().insertLayout(0, row);

    const auto enable = [=, this] {
        for (QPushButton *button : {relabel, remove})
            button->setEnabled(view().selectionModel()->hasSelection());
    };
    enable();
    connect(view().selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(model, &QAbstractItemModel::modelReset, this, enable);
    connect(relabel, &QPushButton::clicked, this,
            [this] { pickActivity(this->document(), this, [this](Id activity) { changeChosen(activity); }); });
    connect(remove, &QPushButton::clicked, this, [this] { changeChosen(0); });
    connect(m_filter, &QLineEdit::textChanged, this, &TablePanel::invalidate);
    // The rows must never be edited as those of another recording or tier.
    connect(&document, &Document::tiersChanged, this, [this] {
        view().clearSelection();
        invalidate();
    });
    connect(view().selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            this->document().reveal(m_model->marks()[index.row()].span);
    });
}

void SegmentsPanel::refresh()
{
    QStringList words;
    Interval lengths{0, INT64_MAX};
    for (const QString &word : m_filter->text().split(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const double seconds = word.mid(1).replace(u',', u'.').toDouble(&isNumber);
        if (isNumber && seconds < 1e9 && (word.front() == u'<' || word.front() == u'>'))
            (word.front() == u'<' ? lengths.end : lengths.start) = fromSeconds(seconds);
        else
            words << word;
    }
    const QString wanted = nameKey(words.join(u' '));
    const Ontology &ontology = document().ontology();
    std::set<Id> matching;
    for (const Activity &activity : ontology.inTreeOrder()) {
        if (matching.contains(activity.parent) || nameKey(activity.name).contains(wanted))
            matching.insert(activity.id);
    }
    std::vector<Mark> marks = document().marksIn({0, INT64_MAX});
    const std::size_t all = marks.size();
    std::erase_if(marks, [&](const Mark &mark) {
        return !lengths.contains(mark.span.length()) ||
               (!matching.contains(mark.activity) && (mark.activity != 0 || !nameKey(mark.text).contains(wanted)));
    });
    status().setText(fill(Tr::tr("%1: %2 of %3"), document().target().title(), marks.size(), all));
    m_model->setMarks(std::move(marks));
}

void SegmentsPanel::changeChosen(Id activity)
{
    std::vector<Mark> chosen;
    for (const int row : chosenRows())
        chosen.push_back(m_model->marks()[row]);
    if (chosen.empty())
        return;
    const Tier tier = document().target();
    const QString name = nameOf(activity, {});
    document().edit(activity == 0 ? fill(Tr::tr("Delete segments (%1)"), chosen.size())
                                  : fill(Tr::tr("Label segments (%1) as \"%2\""), chosen.size(), name),
                    [&](Study &study) {
                        for (const Mark &mark : chosen) {
                            removeMark(study, tier, mark.id);
                            if (activity != 0)
                                paintMark(study, document().current().recording.id, tier,
                                          tier.holdsText() ? Mark{mark.span, 0, name} : Mark{mark.span, activity});
                        }
                    },
                    {chosen.front().span.start, chosen.back().span.end});
}

} // namespace ks
