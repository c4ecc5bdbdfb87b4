#include "widgets/study/recordings_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/placement_box.h"

#include <QScopedValueRollback>

namespace ks {

RecordingsPanel::RecordingsPanel(Document &document, Commands &commands)
    : m_document(document), m_filter(new QLineEdit), m_model(new QStandardItemModel),
      m_list(new CardList(m_model, Tr::tr("Recordings"), Tr::tr("No recordings to show.")))
{
    m_filter->setObjectName("recordingFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter by name or person"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("recordings");
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({commands[Command::EditRecording], commands[Command::RemoveRecording]});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);

    commands.bind(Command::PreviousRecording, this, [this] { step(-1); });
    commands.bind(Command::NextRecording, this, [this] { step(1); });
    commands.bind(Command::EditRecording, this, [this] { askForProperties(); });
    commands.bind(Command::RemoveRecording, this, [this] {
        const Recording recording = m_document.current().recording;
        m_document.edit(fill(Tr::tr("Remove \"%1\""), recording.name),
                        [&](Study &study) { removeRecording(study, recording.id); });
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &chosen) {
                if (!m_loading && !chosen.isEmpty())
                    m_document.open(chosen.indexes().constFirst().data(KeyRole).toLongLong());
            });
    connect(m_filter, &QLineEdit::textChanged, this, &RecordingsPanel::load);
    connect(&document, &Document::recordingsChanged, this, &RecordingsPanel::load);
    connect(&document, &Document::recordingOpened, this, &RecordingsPanel::markCurrent);
    load();
}

void RecordingsPanel::load()
{
    const QScopedValueRollback loading(m_loading, true);
    std::vector<const Recording *> shown;
    const QString wanted = m_filter->text().trimmed();
    for (const Recording &recording : m_document.recordings()) {
        if (recording.name.contains(wanted, Qt::CaseInsensitive) ||
            recording.person.contains(wanted, Qt::CaseInsensitive))
            shown.push_back(&recording);
    }
    // The rows are rewritten in place, so that the list keeps its scroll position.
    m_model->setColumnCount(1);
    m_model->setRowCount(int(shown.size()));
    for (int row = 0; const Recording *recording : shown) {
        QStringList details{fill(Tr::tr("Person %1"), recording->person), durationText(recording->duration)};
        if (const int labels = m_document.labelCount(recording->id))
            details << Tr::tr("%Ln label(s)", nullptr, labels);
        QStandardItem *item = m_model->itemFromIndex(m_model->index(row++, 0));
        item->setText(recording->simulated ? fill(Tr::tr("%1 (simulated)"), recording->name) : recording->name);
        item->setData(details.join(" · "), DetailRole);
        item->setData(qlonglong(recording->id), KeyRole);
        item->setToolTip(plainTip(recording->signalsText()));
    }
    markCurrent();
}

void RecordingsPanel::markCurrent()
{
    const QScopedValueRollback loading(m_loading, true);
    m_list->setCurrentIndex(
        m_model->match(m_model->index(0, 0), KeyRole, qlonglong(m_document.current().recording.id), 1, Qt::MatchExactly)
            .value(0));
}

void RecordingsPanel::step(int rows)
{
    if (const QModelIndex next = m_model->index(m_list->currentIndex().row() + rows, 0); next.isValid())
        m_list->setCurrentIndex(next);
}

void RecordingsPanel::askForProperties()
{
    const Recording recording = m_document.current().recording;
    auto *dialog = new FormDialog(this, Tr::tr("Recording properties"), Tr::tr("Apply"));
    QFormLayout *form = dialog->form();
    QLineEdit *name = addLine(form, Tr::tr("&Name"), "name");
    QLineEdit *person = addLine(form, Tr::tr("&Person"), "person");
    QLineEdit *zone = addZoneLine(form, Tr::tr("the recording has no wall-clock time"));
    name->setText(recording.name);
    person->setText(recording.person);
    zone->setText(recording.clock.zone);
    zone->setEnabled(recording.clock.startUtc.has_value());
    std::vector<PlacementBox *> placements;
    for (const Stream &stream : recording.streams) {
        PlacementBox *box = placements.emplace_back(new PlacementBox("placement"));
        if (stream.source.kind == StreamKind::Csi) {
            box->clear();
            box->setAccessibleName(Tr::tr("Wi-Fi link"));
        }
        box->setPlacement(stream.source.placement);
        form->addRow(box->accessibleName(), box);
        form->addRow({}, quietLabel(stream.text()));
    }
    dialog->onAccept([=, this] {
        Recording changed = recording;
        changed.name = name->text().trimmed();
        changed.person = person->text().trimmed();
        changed.clock.zone = zone->text();
        for (std::size_t index = 0; index < placements.size(); ++index)
            changed.streams[index].source.placement = placements[index]->placement();
        m_document.commit(fill(Tr::tr("Change \"%1\""), recording.name),
                          [&](Study &study) { updateRecording(study, changed); });
    });
    dialog->open();
}

} // namespace ks
