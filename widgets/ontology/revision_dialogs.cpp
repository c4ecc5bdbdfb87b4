#include "widgets/ontology/revision_dialogs.h"

#include "core/base/error.h"
#include "core/study/ontology_store.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ks {
namespace {

QListWidget *addLabelList(const Document &document, FormDialog &dialog, Id activity,
                          const std::function<QString(int)> &heading)
{
    auto *list = new QListWidget;
    list->setObjectName("affectedLabels");
    list->setAccessibleName(Tr::tr("The labels affected"));
    list->setUniformItemSizes(true);
    for (const LabelUse &use : labelsUsing(document.study(), activity)) {
        const auto recording = std::ranges::find(document.recordings(), use.recording, &Recording::id);
        if (recording != document.recordings().end())
            (new QListWidgetItem(fill(Tr::tr("%1, person %2: %3 (%4)"), recording->name, recording->person,
                                      recording->clock.spanText(use.span), durationText(use.span.length())),
                                 list))
                ->setData(Qt::UserRole, qlonglong(use.label));
    }
    dialog.form()->addRow(plainLabel(heading(list->count())));
    dialog.form()->addRow(list);
    return list;
}

QString followers(int count)
{
    return Tr::tr("%Ln label(s) will follow, and so will memory and trained models.", nullptr, count);
}

QPlainTextEdit *textBox(const char *name, const QString &title, const QString &text = {})
{
    auto *box = new QPlainTextEdit(text);
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setReadOnly(true);
    box->setMinimumSize(340, 320);
    return box;
}

QString changesText(const Ontology &from, const Ontology &to)
{
    const QStringList changes = ontologyChanges(from, to);
    return changes.isEmpty() ? Tr::tr("No difference.") : changes.join(u'\n');
}

} // namespace

void askToRename(Document &document, QWidget *parent, Id activity)
{
    const QString before = document.ontology().at(activity).name;
    auto *dialog = new FormDialog(parent, Tr::tr("Rename an activity"), Tr::tr("Rename"));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&Name"), "name");
    name->setText(before);
    name->selectAll();
    addLabelList(document, *dialog, activity, followers);
    dialog->onAccept([=, &document] {
        document.commit(fill(Tr::tr("Rename \"%1\""), before),
                        [&](Study &study) { renameActivity(study, activity, name->text()); });
    });
    dialog->open();
}

void askToMerge(Document &document, QWidget *parent, Id activity)
{
    const QString name = document.ontology().at(activity).name;
    auto *dialog = new FormDialog(parent, Tr::tr("Merge an activity"), Tr::tr("Merge"));
    QComboBox *target = narrowChooser("target", Tr::tr("Into"));
    target->setPlaceholderText(Tr::tr("Choose an activity"));
    for (const Activity &other : document.ontology().inTreeOrder()) {
        if (other.id != activity)
            target->addItem(document.colours().swatch(other.id), other.name, qlonglong(other.id));
    }
    dialog->form()->addRow(Tr::tr("Merge"), plainLabel(name));
    dialog->form()->addRow(Tr::tr("&Into"), target);
    addLabelList(document, *dialog, activity, followers);
    dialog->onAccept([=, &document] {
        document.commit(fill(Tr::tr("Merge \"%1\" into \"%2\""), name, target->currentText()),
                        [&](Study &study) { mergeActivity(study, activity, target->currentData().toLongLong()); });
    });
    dialog->open();
}

void askToSplit(Document &document, QWidget *parent, Id activity)
{
    const QString before = document.ontology().at(activity).name;
    auto *dialog = new FormDialog(parent, Tr::tr("Split an activity"), Tr::tr("Split off"));
    dialog->form()->addRow(Tr::tr("Split from"), plainLabel(before));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&New activity"), "name");
    QListWidget *list = addLabelList(document, *dialog, activity, [](int count) {
        return Tr::tr(
            "Select those of its %Ln label(s) that the new activity takes. The others go to the review queue.", nullptr,
            count);
    });
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    dialog->onAccept([=, &document] {
        std::vector<Id> labels;
        for (const QListWidgetItem *item : list->selectedItems())
            labels.push_back(item->data(Qt::UserRole).toLongLong());
        document.commit(fill(Tr::tr("Split \"%1\""), before),
                        [&](Study &study) { splitActivity(study, activity, name->text(), labels); });
    });
    dialog->open();
}

void askToAdopt(Document &document, QWidget *parent, const QString &title, const QString &explanation,
                const Ontology &wanted)
{
    const Document::Change adopt = [wanted](Study &study) { adoptOntology(study, wanted); };
    Ontology result;
    if (!document.reporting([&] { result = document.preview(adopt); }))
        return;
    QString outline;
    for (const Activity &activity : result.inTreeOrder())
        outline += QString(6 * (std::ssize(result.path(activity.id)) - 1), u' ') + activity.name + u'\n';
    auto *dialog = new FormDialog(parent, title, Tr::tr("Adopt"));
    auto *boxes = new QHBoxLayout;
    boxes->addWidget(textBox("outline", title, outline));
    boxes->addWidget(textBox("changes", Tr::tr("Changes"), changesText(document.ontology(), result)));
    dialog->form()->addRow(
        plainLabel(explanation + u' ' + Tr::tr("No label changes, and the present tree is kept as a version.")));
    dialog->form()->addRow(boxes);
    dialog->onAccept([adopt, &document] {
        document.keepOntologyVersion();
        document.commit(Tr::tr("Adopt a tree"), adopt);
    });
    dialog->open();
}

void showVersions(Document &document, QWidget *parent)
{
    auto *dialog = new FormDialog(parent, Tr::tr("Versions of the tree"), Tr::tr("Restore"));
    auto *list = new QListWidget;
    list->setObjectName("versions");
    list->setAccessibleName(Tr::tr("Versions"));
    list->setMinimumWidth(340);
    QPlainTextEdit *changes = textBox("changes", Tr::tr("Changes since that version"));
    auto *keep = new QPushButton(Tr::tr("Keep the present tree as a version"));
    keep->setObjectName("keepVersion");
    keep->setAutoDefault(false);
    auto *boxes = new QHBoxLayout;
    boxes->addWidget(list);
    boxes->addWidget(changes);
    dialog->form()->addRow(
        plainLabel(Tr::tr("Every run and label keeps the tree that it saw. Choose a version to see what has "
                          "changed since. Restoring it does not undo a merge of labels.")));
    dialog->form()->addRow(boxes);
    dialog->form()->addRow(keep);

    const auto versions = std::make_shared<std::vector<OntologyVersion>>();
    const auto load = [=, &document] {
        list->clear();
        *versions = loadOntologyVersions(document.study());
        for (const OntologyVersion &version : *versions)
            list->addItem(fill(Tr::tr("Version %1, %2, %3, %4"), version.id,
                               QLocale().toString(version.created.toLocalTime(), QLocale::ShortFormat),
                               Tr::tr("%Ln run(s)", nullptr, version.runs),
                               Tr::tr("%Ln label(s)", nullptr, version.labels)));
        list->setCurrentRow(0);
    };
    QObject::connect(list, &QListWidget::currentRowChanged, dialog, [=, &document](int row) {
        changes->setPlainText(row < 0 ? QString() : changesText(versions->at(row).ontology, document.ontology()));
    });
    QObject::connect(keep, &QPushButton::clicked, dialog, [=, &document] {
        document.reporting([&] {
            document.keepOntologyVersion();
            load();
        });
    });
    load();
    dialog->onAccept([=, &document] {
        if (list->currentRow() < 0)
            throw Error(Tr::tr("There is no version yet."));
        const OntologyVersion &version = versions->at(list->currentRow());
        document.keepOntologyVersion();
        document.commit(fill(Tr::tr("Restore version %1"), version.id),
                        [&](Study &study) { adoptOntology(study, version.ontology, Matching::ByIdThenName); });
    });
    dialog->open();
}

} // namespace ks
