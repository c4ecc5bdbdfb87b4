#include "core/base/random.h"
#include "core/study/integrity.h"
#include "core/study/segment_store.h"
#include "core/study/tier_store.h"
#include "tests/support/days.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/widgets/support/user.h"

#include <QtWidgets>

namespace ks::test {
namespace {

/// These close the study, block, or reach the network at once.
bool leaves(Command command)
{
    using enum Command;
    return std::ranges::count(std::array{Quit, CloseStudy, OpenSample, About, DownloadMantis8M, DownloadMantisV2},
                              command) > 0;
}

/// The other dialogs download, train, or cannot be undone.
bool mayAccept(Command command)
{
    using enum Command;
    return std::ranges::count(std::array{GetDataSet, Train, Evaluate, SweepCaptioner, Classify, Caption, LanguageModel,
                                         ErasePerson, FindCommand},
                              command) == 0;
}

void answerWhatOpened(User &user, Random &random, bool accepts)
{
    for (int depth = 0; depth < 6; ++depth) {
        QWidget *open = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                     : QApplication::activeModalWidget();
        if (open == nullptr)
            break;
        if (accepts && depth < 2 && !open->inherits("QFileDialog") && random.chance(0.8)) {
            auto *line = open->findChild<QLineEdit *>();
            if (line != nullptr && random.chance(0.7))
                line->setText(
                    random.pick(QStringList{"", "sit", "<b>%1</b>'; --", "走路", "=1+1", QString(300, u'x')}));
            QTest::keyClick(open, Qt::Key_Down);
            QTest::keyClick(line != nullptr ? line : open, Qt::Key_Return);
        } else {
            open->close();
        }
        QTest::qWait(1);
    }
    for (QDialog *sheet : user.window().findChildren<QDialog *>("cheatSheet"))
        sheet->close();
}

QStringList faultsIn(const QWidget &window)
{
    QStringList faults;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const bool isControl =
            std::ranges::any_of(std::array{"QAbstractButton", "QLineEdit", "QComboBox", "QAbstractSpinBox",
                                           "QAbstractItemView", "QPlainTextEdit"},
                                [&](const char *type) { return widget->inherits(type); });
        const QWidget *holder = widget->parentWidget();
        // Parts of Qt's own controls, and tool bar buttons, which have their menu entries.
        const bool isPart =
            widget->inherits("QHeaderView") || widget->window() != &window ||
            std::ranges::any_of(std::array{"QAbstractSpinBox", "QComboBox", "QLineEdit", "QTabBar", "QDockWidget",
                                           "QTableView", "QKeySequenceEdit", "QMenuBar"},
                                [&](const char *type) {
                                    return holder->inherits(type) &&
                                           !(widget->inherits("QAbstractItemView") && holder->inherits("QDockWidget"));
                                }) ||
            (holder->inherits("QToolBar") && widget->inherits("QToolButton"));
        if (!isControl || isPart)
            continue;
        const QAccessibleInterface *control = QAccessible::queryAccessibleInterface(widget);
        const bool hasLabel = !control->relations(QAccessible::Label).isEmpty();
        const bool named = hasLabel || !widget->accessibleName().isEmpty() ||
                           (widget->inherits("QAbstractButton") && !control->text(QAccessible::Name).isEmpty());
        const QString what = fill("%1 \"%2\" in %3", std::string_view(widget->metaObject()->className()),
                                  widget->objectName(), window.windowTitle());
        // A control that is not on offer has no label yet.
        if (!named && !widget->isHidden())
            faults << what + " has no name";
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 && widget->focusProxy() == nullptr)
            faults << what + " takes no focus";
    }
    return faults;
}

class WanderingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRandomWalkKeepsTheScreenTrueAndCanBeUndone()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, minute);
        Days{.duration = 9 * hour, .labels = routine(1)}.addTo(scratch.study());
        // The built-in model, which adds activities, does not start by itself on simulated recordings.
        Study::open(scratch.study()).db().run("UPDATE recordings SET simulated = 1");
        User user(scratch.study());
        const QString before = dump(user.document().study());
        Random random(std::uint32_t(qEnvironmentVariableIntValue("KINESCRIBE_SEED")));
        for (int step = 0; step < rounds(300); ++step) {
            const auto command = Command(random.between(0, int(Command::About)));
            if (const Micros length = user.document().current().recording.duration; random.chance(0.4) && length > 0) {
                const Micros start = random.between(0, length - 2);
                user.timeline().viewport().movePlayhead(start);
                user.document().select({start, random.between(start + 1, length)});
            }
            if (leaves(command) || !user.window().commands()[command]->isEnabled())
                continue;
            user.choose(command);
            answerWhatOpened(user, random, mayAccept(command));
            const OpenRecording &shown = user.document().current();
            QCOMPARE(shown.labels, loadSegments(user.document().study(), shown.recording.id, TierKind::Labels));
            QCOMPARE(shown.tiers, loadTiers(user.document().study(), shown.recording.id));
        }
        user.awaitJobs();
        QCOMPARE(checkStudy(user.document().study()), QStringList());
        while (user.document().history().nextUndo() != nullptr)
            user.document().undo();
        QCOMPARE(dump(user.document().study()), before);
    }

    void everyControlHasANameAndTakesTheFocus()
    {
        const Scratch scratch;
        Days{.duration = 9 * hour, .labels = routine(1)}.addTo(scratch.study());
        User user(scratch.study());
        user.choose(Command::Diary);
        QTRY_VERIFY(user.window().commands()[Command::Report]->isEnabled());
        user.document().select({0, minute});
        QStringList faults = faultsIn(user.window());
        Random random(0);
        for (int number = 0; number <= int(Command::About); ++number) {
            const auto command = Command(number);
            if (leaves(command) || command == Command::RemoveRecording ||
                !user.window().commands()[command]->isEnabled())
                continue;
            user.choose(command);
            if (const QWidget *dialog = QApplication::activeModalWidget();
                dialog != nullptr && !dialog->inherits("QFileDialog"))
                faults << faultsIn(*dialog);
            answerWhatOpened(user, random, false);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};
KS_TEST(WanderingTest)

} // namespace
} // namespace ks::test

#include "wandering_test.moc"
