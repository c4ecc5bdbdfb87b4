#include "widgets/annotation/exchange_dialogs.h"

#include "core/annotation/team.h"
#include "core/base/error.h"
#include "core/exports/export.h"
#include "widgets/common/controls.h"

#include <QListWidget>
#include <QSettings>

namespace ks {
namespace {

QListWidget *addRecordingList(FormDialog &dialog, const Document &document)
{
    auto *list = new QListWidget;
    list->setObjectName("chosenRecordings");
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (const Recording &recording : document.recordings()) {
        list->addItem(recording.name);
        if (recording.id == document.current().recording.id)
            list->setCurrentRow(list->count() - 1);
    }
    dialog.form()->addRow(Tr::tr("&Recordings"), list);
    dialog.form()->addRow({}, quietLabel(Tr::tr("Ctrl+A chooses all.")));
    return list;
}

QStringList chosenIn(const QListWidget &list)
{
    QStringList names;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->isSelected())
            names << list.item(row)->text();
    }
    if (names.isEmpty())
        throw Error(Tr::tr("Choose at least one recording."));
    return names;
}

void askToExportLabels(Document &document, QWidget *owner)
{
    auto *dialog = new FormDialog(owner, Tr::tr("Export"), Tr::tr("Export…"));
    auto *formats = new QComboBox;
    formats->setObjectName("format");
    for (const ExportFormat &format : exportFormats())
        formats->addItem(format.title);
    dialog->form()->addRow(Tr::tr("&Format"), formats);
    auto *tiers = new QComboBox;
    tiers->addItem(Tr::tr("Labels"), QString());
    for (const Tier &tier : document.current().tiers)
        tiers->addItem(tier.title(), tier.title());
    dialog->form()->addRow(Tr::tr("&Tier"), tiers);
    const QListWidget *list = addRecordingList(*dialog, document);
    dialog->onAccept([=, &document] {
        const ExportFormat &format = exportFormats().at(formats->currentIndex());
        const ExportRequest request{format.name, {}, chosenIn(*list), tiers->currentData().toString()};
        const auto start = [request, &document](const QString &path) {
            document.jobs().add(fill(Tr::tr("Export %1"), QDir(path).dirName()),
                                [request, path, folder = document.study().folder()](const Progress &progress) {
                                    Study study = Study::open(folder);
                                    ExportRequest complete = request;
                                    complete.path = path;
                                    exportStudy(study, complete, progress);
                                    return Json{{"summary", fill(Tr::tr("Wrote %1."), path)}};
                                });
        };
        QSet<QString> taken;
        const QString name =
            fileNameFor(request.recordings.size() == 1 ? request.recordings.front() : document.study().name(), taken);
        if (format.suffix.isEmpty() || (format.oneEach && request.recordings.size() > 1))
            askPaths(owner, Tr::tr("Name a new folder"), QFileDialog::AnyFile, name + u'-' + format.name,
                     [start](const QStringList &paths) { start(paths.front()); });
        else
            askFileToWrite(owner, name + u'.' + format.suffix, {fill("%1 (*.%2)", format.title, format.suffix)}, start);
    });
    dialog->open();
}

void askToHandOut(Document &document, QWidget *owner)
{
    auto *dialog = new FormDialog(owner, Tr::tr("Hand out recordings"), Tr::tr("Choose a folder…"));
    dialog->form()->addRow(quietLabel(Tr::tr("They become a new study with your activities, and without your labels. "
                                             "It holds the signals, the people's codes and the dates.")));
    const QListWidget *list = addRecordingList(*dialog, document);
    dialog->onAccept([=, &document] {
        askPaths(owner, Tr::tr("Name the new study's folder"), QFileDialog::AnyFile, {},
                 [names = chosenIn(*list), &document](const QStringList &paths) {
                     document.jobs().add(
                         Tr::tr("Hand out recordings"),
                         [names, path = paths.front(), folder = document.study().folder()](const Progress &progress) {
                             Study study = Study::open(folder);
                             std::vector<Recording> recordings = loadRecordings(study);
                             std::erase_if(recordings,
                                           [&](const Recording &recording) { return !names.contains(recording.name); });
                             handOut(study, recordings, path, progress);
                             return Json{{"summary", fill(Tr::tr("Wrote %1."), path)}};
                         });
                 });
    });
    dialog->open();
}

void askToMerge(Document &document, QWidget *owner, const QString &folder)
{
    const auto other = std::make_shared<Study>(Study::open(folder));
    auto *dialog = new FormDialog(owner, Tr::tr("Merge labels back"), Tr::tr("Merge"));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&Annotator"), "annotator");
    name->setText(other->db().value<QString>("SELECT author FROM audit ORDER BY id DESC"));
    dialog->form()->addRow(quietLabel(Tr::tr(
        "Their labels become tiers under this name, in place of earlier ones of that name. Yours stay as they are.")));
    dialog->onAccept([=, &document] {
        document.commit(fill(Tr::tr("Merge the labels of %1"), name->text()),
                        [&](Study &study) { mergeBack(study, *other, name->text()); });
    });
    dialog->open();
}

void askForAnnotator(QWidget *owner)
{
    auto *dialog = new FormDialog(owner, Tr::tr("Your name"), Tr::tr("Apply"));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&Name"), "name");
    name->setText(annotatorName());
    dialog->form()->addRow(quietLabel(Tr::tr("It goes on your tiers, and into the history of changes.")));
    dialog->onAccept([name] { QSettings().setValue("annotator", name->text().simplified()); });
    dialog->open();
}

} // namespace

void bindExchangeCommands(Document &document, Commands &commands, QWidget *owner)
{
    commands.bind(Command::ExportLabels, owner, [&document, owner] { askToExportLabels(document, owner); });
    commands.bind(Command::HandOut, owner, [&document, owner] { askToHandOut(document, owner); });
    commands.bind(Command::NameAnnotator, owner, [owner] { askForAnnotator(owner); });
    commands.bind(Command::MergeBack, owner, [&document, owner] {
        askPaths(owner, Tr::tr("Open a study's folder"), QFileDialog::Directory, {},
                 [&document, owner](const QStringList &paths) {
                     document.reporting([&] { askToMerge(document, owner, paths.front()); });
                 });
    });
}

} // namespace ks
