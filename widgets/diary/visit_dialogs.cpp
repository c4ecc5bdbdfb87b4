#include "widgets/diary/visit_dialogs.h"

#include "core/base/files.h"
#include "core/exports/export.h"
#include "core/report/visit_files.h"
#include "widgets/common/controls.h"
#include "widgets/diary/rules_dialog.h"
#include "widgets/jobs/model_scheduler.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ks {
namespace {

using Shown = std::shared_ptr<const VisitSummary>;

/// The figures are worked out anew for the file, by the calculation that the screen uses, after any model job
/// that is pending for the person.
void askWhereToWrite(Document &document, QWidget *owner, const Visit &visit, const VisitFormat &format,
                     bool pseudonymised)
{
    const Identity identity =
        pseudonymised ? Identity::pseudonymOf(document.study(), visit.person()) : Identity{visit.person()};
    QSet<QString> taken;
    const QString name = fileNameFor(
        identity.person + (format.name == "pdf" ? QString() : u'-' + format.name.section(u'-', 0, 0)), taken);
    askFileToWrite(owner, name + u'.' + format.suffix, {fill("%1 (*.%2)", format.title, format.suffix)},
                   [&document, format, identity, first = visit.parts.front().recording](const QString &path) {
                       document.jobs().add(
                           fill(Tr::tr("Export %1"), QDir(path).dirName()),
                           [=, folder = document.study().folder()](const Progress &progress) {
                               Study study = Study::open(folder);
                               for (const VisitSummary &summary : summarise(study, first.person, progress)) {
                                   if (summary.visit.partOf(first.id) != nullptr) {
                                       writeFile(path, format.write(summary, identity));
                                       return Json{{"summary", fill(Tr::tr("Wrote %1."), path)}, {"file", path}};
                                   }
                               }
                               throw Error(Tr::tr("The recording is no longer in the study."));
                           },
                           findPendingApplyJob(document, first.person));
                   });
}

QCheckBox *addPseudonymBox(FormDialog &dialog)
{
    auto *box = new QCheckBox(Tr::tr("&Pseudonymise"));
    box->setObjectName("pseudonymise");
    dialog.form()->addRow({}, box);
    dialog.form()->addRow(
        {},
        quietLabel(Tr::tr(
            "That replaces the person's code, shifts the dates by whole weeks, and leaves out names and free text.")));
    return box;
}

void askForStatus(Document &document, QWidget *owner, const Shown &summary)
{
    auto *dialog = new FormDialog(owner, Tr::tr("Review status"), Tr::tr("Apply"));
    auto *status = new QComboBox;
    status->setObjectName("status");
    status->addItem(fill(Tr::tr("By the rules: %1 (%2)"), statusName(summary->ruledStatus), summary->ruledReason));
    for (const ReviewStatus one : {ReviewStatus::Ok, ReviewStatus::Check, ReviewStatus::NotOk})
        status->addItem(statusName(one));
    status->setCurrentIndex(summary->review.status ? int(summary->status()) + 1 : 0);
    dialog->form()->addRow(Tr::tr("&Status"), status);
    QLineEdit *reason = addLine(dialog->form(), Tr::tr("&Reason"), "reason");
    reason->setText(summary->review.reason);
    dialog->onAccept([=, &document] {
        VisitReview review = loadReview(document.study(), summary->visit);
        review.status =
            status->currentIndex() == 0 ? std::nullopt : std::optional(ReviewStatus(status->currentIndex() - 1));
        review.reason = review.status ? reason->text().simplified() : QString();
        document.commit(Tr::tr("Review a visit"), [&](Study &study) { setReview(study, summary->visit, review); });
    });
    dialog->open();
}

void askForReport(Document &document, QWidget *owner, const Shown &summary)
{
    auto *dialog = new FormDialog(owner, Tr::tr("Report"), Tr::tr("Write the PDF…"));
    dialog->setMinimumWidth(560);
    auto *notes = new QPlainTextEdit(summary->review.notes);
    notes->setObjectName("notes");
    notes->setTabChangesFocus(true);
    dialog->form()->addRow(Tr::tr("&Notes"), notes);
    QLineEdit *reviewer = addLine(dialog->form(), Tr::tr("&Reviewer"), "reviewer");
    reviewer->setText(annotatorName());
    auto *signs = new QCheckBox(Tr::tr("&Sign these figures off"));
    signs->setObjectName("sign");
    signs->setChecked(!document.study().isReadOnly());
    dialog->form()->addRow({}, signs);
    const QCheckBox *pseudonymised = addPseudonymBox(*dialog);
    dialog->onAccept([=, &document] {
        VisitReview review =
            signs->isChecked() ? summary->signedBy(reviewer->text(), notes->toPlainText()) : summary->review;
        review.notes = notes->toPlainText();
        if (Json(review) != Json(summary->review))
            document.commit(Tr::tr("Review a visit"), [&](Study &study) { setReview(study, summary->visit, review); });
        askWhereToWrite(document, owner, summary->visit, visitFormats().front(), pseudonymised->isChecked());
    });
    dialog->open();
}

void openPdfFileDialog(Document &document, QWidget *owner, const Shown &summary)
{
    askWhereToWrite(document, owner, summary->visit, visitFormats().front(), false);
}

void askToExportVisit(Document &document, QWidget *owner, const Shown &summary)
{
    auto *dialog = new FormDialog(owner, Tr::tr("Export"), Tr::tr("Export…"));
    auto *formats = new QComboBox;
    formats->setObjectName("format");
    for (const VisitFormat &format : std::span(visitFormats()).subspan(1))
        formats->addItem(format.title);
    dialog->form()->addRow(Tr::tr("&Format"), formats);
    const QCheckBox *pseudonymised = addPseudonymBox(*dialog);
    dialog->onAccept([=, &document] {
        askWhereToWrite(document, owner, summary->visit, visitFormats().at(formats->currentIndex() + 1),
                        pseudonymised->isChecked());
    });
    dialog->open();
}

void askToErase(Document &document, QWidget *owner)
{
    const QString person = document.current().recording.person;
    auto *dialog = new FormDialog(owner, Tr::tr("Erase a person"), Tr::tr("Erase for good"));
    dialog->form()->addRow(
        plainLabel(fill(Tr::tr("This removes the signals, labels, memory, examples in models and history of %1, from "
                               "the backups too. It cannot be undone, and nor can any earlier step afterwards."),
                        person)));
    const QLineEdit *typed = addLine(dialog->form(), Tr::tr("&Type the person's code"), "code");
    dialog->onAccept([=, &document] {
        if (typed->text().trimmed() != person)
            throw Error(Tr::tr("That is not the person's code."));
        if (!document.jobs().isIdle())
            throw Error(Tr::tr("Wait for the jobs to end, or cancel them."));
        document.forgetHistory();
        document.jobs().add({.task = Task::Erase, .study = document.study().folder(), .people = {person}});
    });
    dialog->open();
}

} // namespace

void bindVisitDialogs(Clinic &clinic, const Commands &commands, QWidget *owner)
{
    Document &document = clinic.document();
    commands.bind(Command::DiaryRules, owner, [&document, owner] { askForRules(document, owner); });
    commands.bind(Command::ErasePerson, owner, [&document, owner] { askToErase(document, owner); });
    for (const auto &[command, ask] : {std::pair(Command::SetStatus, &askForStatus),
                                       {Command::SavePdf, openPdfFileDialog},
                                       {Command::Report, askForReport},
                                       {Command::ExportVisit, askToExportVisit}})
        commands.bind(command, owner,
                      [&clinic, owner, open = ask] { open(clinic.document(), owner, clinic.summary()); });
    const auto enable = [&clinic, &commands] {
        for (const Command command : {Command::SetStatus, Command::SavePdf, Command::Report, Command::ExportVisit})
            commands[command]->setEnabled(clinic.summary() && clinic.state().isEmpty());
        commands[Command::ErasePerson]->setEnabled(!clinic.document().recordings().empty());
    };
    QObject::connect(&clinic, &Clinic::stateChanged, owner, enable);
    QObject::connect(&clinic, &Clinic::summaryChanged, owner, enable);
    enable();
}

} // namespace ks
