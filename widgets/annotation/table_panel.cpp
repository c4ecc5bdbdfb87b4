#include "widgets/annotation/table_panel.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QTabWidget>
#include <QToolButton>
#include <set>

namespace ks {

TablePanel::TablePanel(Document &document, const char *objectName, const QString &title, const QString &emptyText,
                       QAbstractItemModel *model)
    : m_document(document)
{
    setWindowTitle(title);
    m_view->setObjectName(objectName);
    m_view->setAccessibleName(title);
    m_view->setModel(model != nullptr ? model : m_table);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_view->horizontalHeader()->setResizeContentsPrecision(30);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    showWhileEmpty(m_view, emptyText);
    m_status->setObjectName(fill("%1Status", std::string_view(objectName)));
    m_column->setContentsMargins(0, 2, 0, 0);
    m_column->setSpacing(3);
    m_column->addWidget(m_view, 1);
    m_column->addLayout(m_footer);
    m_footer->addWidget(m_status, 1);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] { m_document.reporting([this] { refresh(); }); });
    connect(&document, &Document::studyChanged, this, &TablePanel::invalidate);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid() && index.row() < std::ssize(m_places))
            m_document.show(m_places[index.row()]);
    });
}

void TablePanel::invalidate()
{
    if (isVisible())
        m_pause.start(60);
}

void TablePanel::showEvent(QShowEvent * /*event*/)
{
    m_pause.start(0);
}

void TablePanel::present(const ResultTable &table, std::vector<Place> places)
{
    // Otherwise the view would choose its first row when it is reset under the focus.
    m_places.clear();
    m_table->setTable(table);
    m_places = std::move(places);
    m_status->setText(table.caption);
    m_status->setToolTip(plainTip(table.caption));
}

QWidgetList TablePanel::addButtons(const Commands &commands, std::initializer_list<Command> which)
{
    QWidgetList buttons;
    for (const Command command : which)
        m_footer->addWidget(buttons.emplace_back(commands.buttonFor(command)));
    return buttons;
}

std::vector<int> TablePanel::chosenRows() const
{
    std::set<int> rows;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    }
    return {rows.begin(), rows.end()};
}

std::vector<ResultTable::Cell> TablePanel::cellsOf(Place place) const
{
    const auto recording = std::ranges::find(m_document.recordings(), place.recording, &Recording::id);
    if (recording == m_document.recordings().end())
        return {{}, {}};
    return {{recording->name}, {recording->clock.spanText(place.span, second / 10)}};
}

QString TablePanel::nameOf(Id activity, const QString &none) const
{
    return m_document.ontology().contains(activity) ? m_document.ontology().at(activity).name : none;
}

} // namespace ks
