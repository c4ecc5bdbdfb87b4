#include "widgets/jobs/model_files.h"

#include "widgets/common/controls.h"

#include <QComboBox>

namespace ks {

bool isModelFile(const QString &path)
{
    return path.endsWith(".ksmodel", Qt::CaseInsensitive);
}

void importModelFile(Document &document, const QString &path)
{
    document.jobs().add(
        {.task = Task::Import, .study = document.study().folder(), .modelFile = path, .device = DeviceChoice::Cpu});
}

void askToExportModel(Document &document, QWidget *parent)
{
    auto *dialog = new FormDialog(parent, Tr::tr("Export a model"), Tr::tr("Export…"));
    QComboBox *chooser = narrowChooser("model", Tr::tr("Model"));
    for (const ModelEntry &model : document.models())
        chooser->addItem(fill(Tr::tr("%1, a %2"), model.title(), kindName(model.kind)), model.name);
    dialog->form()->addRow(Tr::tr("&Model"), chooser);
    dialog->form()->addRow(quietLabel(Tr::tr(
        "The file holds the model, the activities, the caption template, and a card of its data and scores. It "
        "holds no person's code, memory or signal. Your names of activities and your template go as they are.")));
    dialog->onAccept([&document, parent, chooser] {
        const QString name = chooser->currentData().toString();
        askFileToWrite(parent, name, {Tr::tr("Kinescribe model (*.ksmodel)")}, [&document, name](const QString &path) {
            document.jobs().add({.task = Task::Export,
                                 .study = document.study().folder(),
                                 .model = name,
                                 .modelFile = path,
                                 .device = DeviceChoice::Cpu});
        });
    });
    dialog->open();
}

} // namespace ks
