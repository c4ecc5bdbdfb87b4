#include "widgets/diary/people_panel.h"

#include "widgets/common/controls.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace ks {

QColor statusColour(ReviewStatus status)
{
    return std::array<QRgb, 3>{0x009e73, 0xe69f00, 0xd53c1e}.at(std::size_t(status));
}

PeoplePanel::PeoplePanel(Clinic &clinic, const Commands &commands)
    : m_clinic(clinic), m_list(new CardList(m_model, Tr::tr("People"), Tr::tr("Nobody to show.")))
{
    m_filter->setObjectName("peopleFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter by person or status"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("people");
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(
        {commands[Command::SetStatus], commands[Command::EditRecording], commands[Command::ErasePerson]});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);

    Document &document = clinic.document();
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &document](const QItemSelection &chosen) {
                if (!m_loading && !chosen.isEmpty())
                    document.open(chosen.indexes().constFirst().data(KeyRole).toLongLong());
            });
    connect(m_filter, &QLineEdit::textChanged, this, &PeoplePanel::load);
    connect(&clinic, &Clinic::peopleChanged, this, &PeoplePanel::load);
    connect(&document, &Document::recordingsChanged, this, &PeoplePanel::load);
    connect(&document, &Document::recordingOpened, this, &PeoplePanel::load);
    clinic.workWhileVisible(this);
    load();
}

void PeoplePanel::load()
{
    const QScopedValueRollback loading(m_loading, true);
    // A person opens at their newest recording.
    std::vector<const Recording *> newest;
    for (const Recording &recording : m_clinic.document().recordings()) {
        if (newest.empty() || newest.back()->person != recording.person)
            newest.push_back(&recording);
        else if (recording.clock.startUtc > newest.back()->clock.startUtc)
            newest.back() = &recording;
    }
    m_model->setColumnCount(1);
    int rows = 0;
    for (const Recording *recording : newest) {
        const auto known = m_clinic.people().find(recording->person);
        const PersonBrief brief =
            known != m_clinic.people().end() ? known->second : PersonBrief{Tr::tr("Working it out…")};
        const QString name =
            recording->simulated ? fill(Tr::tr("%1 (simulated)"), recording->person) : recording->person;
        const QString title = brief.status ? fill("%1 · %2", name, statusName(*brief.status)) : name;
        if (!title.contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
            continue;
        m_model->setRowCount(std::max(m_model->rowCount(), rows + 1));
        QStandardItem *item = m_model->itemFromIndex(m_model->index(rows++, 0));
        item->setText(title);
        item->setData(brief.detail, DetailRole);
        item->setData(brief.alert, AlertRole);
        item->setData(QVariant::fromValue(brief.status ? QList{statusColour(*brief.status)} : QList<QColor>()),
                      StripeRole);
        item->setData(qlonglong(recording->id), KeyRole);
        item->setToolTip(plainTip((brief.detail + u'\n' + brief.alert).trimmed()));
        if (recording->person == m_clinic.document().current().recording.person)
            m_list->setCurrentIndex(item->index());
    }
    m_model->setRowCount(rows);
    m_list->doItemsLayout();
}

} // namespace ks
