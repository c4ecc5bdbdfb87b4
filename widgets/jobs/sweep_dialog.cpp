#include "widgets/jobs/sweep_dialog.h"

#include "core/research/sweeps.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace ks {

void askForSweep(Document &document, QWidget *parent)
{
    auto *dialog = new FormDialog(parent, Tr::tr("Study the captioner"), Tr::tr("Start", "the verb"));
    QComboBox *sweep = narrowChooser("sweep", Tr::tr("Vary"));
    sweep->addItems({Tr::tr("The parts of its encoder"), Tr::tr("The devices and links"),
                     Tr::tr("The length of a clip"), Tr::tr("All three")});
    dialog->form()->addRow(Tr::tr("&Vary"), sweep);
    const QLineEdit *people = addLine(dialog->form(), Tr::tr("&Test people"), "testPeople",
                                      Tr::tr("such as 2, 4; empty for the published split"));
    dialog->form()->addRow(
        quietLabel(Tr::tr("Each variation trains a model of its own. The scores appear in the Experiments panel.")));
    dialog->onAccept([=, &document] {
        JobDescription job{.task = Task::Evaluate,
                           .kind = ModelKind::Captioner,
                           .study = document.study().folder(),
                           .publishedSplit = people->text().trimmed().isEmpty()};
        for (const QString &person : people->text().split(u',', Qt::SkipEmptyParts))
            job.people << person.trimmed();
        std::optional<std::size_t> last;
        for (const JobDescription &variation : sweepJobs(Sweep(sweep->currentIndex()), job, document.recordings()))
            last = document.jobs().add(variation, last);
    });
    dialog->open();
}

} // namespace ks
