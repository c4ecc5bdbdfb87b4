#include "core/base/files.h"
#include "core/study/integrity.h"
#include "tests/support/programs.h"
#include "tests/widgets/support/user.h"
#include "widgets/common/theme.h"

#include <QProcess>
#include <QTranslator>
#include <QtWidgets>
#include <csignal>

namespace ks::test {
namespace {

class WindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBadFileIsExplainedAndCanBeImportedWithOptions()
    {
        const Scratch scratch;
        Study::create(scratch.study());
        User user(scratch.study());
        user.drop({scratch.write(
            "local.csv",
            "time,acc_x (g),acc_y (g),acc_z (g)\n2026-03-20 14:00:00,0,0,1\n2026-03-20 14:00:01,0,0,1\n")});
        user.awaitJobs();
        VERIFY_CONTAINS(user.message(), "local.csv, line 2: \"2026-03-20 14:00:00\" has no time zone");
        QVERIFY(user.document().recordings().empty());

        user.find<QDialog>().reject();
        QTest::mouseClick(&user.find<QPushButton>("remedy"), Qt::LeftButton);
        user.find<QLineEdit>("zone").setText("Asia/Tokyo");
        user.acceptDialog();
        user.awaitJobs();
        QCOMPARE(user.document().current().recording.clock.wallTime(0).toString(Qt::ISODate),
                 "2026-03-20T14:00:00+09:00");

        user.drop({scratch.write("labels.csv", "start,end,activity\n0,1,lying\n")});
        user.awaitJobs();
        QCOMPARE(user.labels().size(), 1U);
    }

    void aNewerStudyIsRefusedAndTheOpenOneStays()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(second));
        Study::create(scratch.path("newer")).db().script("PRAGMA user_version = 999");
        User user(scratch.study());
        user.drop({scratch.path("newer")});
        VERIFY_CONTAINS(user.message(), "saved by a newer Kinescribe");
        QCOMPARE(user.document().current().recording.name, "walk");
    }

    void aKilledWorkerOffersARetryWhichCanBeCancelled()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 1, 2 * minute);
        User user(scratch.study());
        user.choose(Command::Train);
        user.find<QSpinBox>("steps").setValue(1'000'000);
        user.acceptDialog();
        const auto &row = user.find<QWidget>("job0");
        const auto status = [&] { return User::find<QLabel>(row, "status").text(); };
        QTRY_VERIFY_WITH_TIMEOUT(status().contains("Training"), patience);
        QCOMPARE(kill(pid_t(user.document().jobs().workerProcessId(0)), SIGKILL), 0);
        user.awaitJobs();
        VERIFY_CONTAINS(user.message(), "The worker stopped before the job was done");

        QTest::mouseClick(&user.find<QPushButton>("remedy"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(status().contains("Training"), patience);
        user.click(User::Labels, 1);
        user.choose(Command::DeleteLabel);
        QCOMPARE(user.document().selectedLabel(), nullptr);
        QTest::mouseClick(&User::find<QPushButton>(row), Qt::LeftButton);
        user.awaitJobs();
        QCOMPARE(status(), "Cancelled");
        QCOMPARE(checkStudy(user.document().study()), QStringList());
    }

    void aRecordingIsDescribedRemovedAndBroughtBack()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, minute);
        User user(scratch.study());
        user.choose(Command::NextRecording);
        user.choose(Command::EditRecording);
        user.type("name", "s1");
        user.acceptDialog();
        VERIFY_CONTAINS(user.find<QLabel>("refusal").text(), "already named");
        user.type("name", "renamed");
        user.acceptDialog();

        const QString before = dump(user.document().study());
        user.choose(Command::RemoveRecording);
        QCOMPARE(user.document().current().recording.name, "s1");
        user.choose(Command::Undo);
        QCOMPARE(dump(user.document().study()), before);
        user.choose(Command::Redo);
        user.choose(Command::CloseStudy);
        const Study study = Study::open(scratch.study());
        QCOMPARE(study.signalsFolder().entryList(QDir::Files), QStringList{findRecording(study, "s1").signalFile});
        QCOMPARE(study.backupsFolder().entryList(QDir::Files).size(), 1);
    }

    void itFollowsACommandAndOpensPastADamagedSignal()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 1, minute);
        const Study study = Study::open(scratch.study());
        QVERIFY(study.signalsFolder().remove(findRecording(study, "s1").signalFile));
        User user(scratch.study());
        VERIFY_CONTAINS(user.document().current().damage, "missing or damaged");
        QVERIFY(!user.labels().empty());

        scratch.import("walk.csv", rampCsv(second));
        QTRY_COMPARE(user.find<QListView>("recordings").model()->rowCount(), 2);
        user.choose(Command::NextRecording);
        QCOMPARE(user.timeline().rows().size(), 5U);
    }

    void aDamagedDatabaseIsRestoredFromItsBackup()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 1, minute);
        Study::open(scratch.study()).backUp();
        const QByteArray whole = readFile(scratch.path("study/study.db"));
        scratch.write("study/study.db", whole.left(whole.size() / 2).leftJustified(whole.size(), 'x'));
        User user(scratch.study());
        VERIFY_CONTAINS(user.message(), "last sound backup");
        user.find<QPushButton>("remedy").click();
        QTRY_VERIFY(user.window().document() != nullptr);
        QVERIFY(!user.labels().empty());
    }

    void twoWindowsAndACommandShareAStudy()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        scratch.import("l.csv", "start,end,activity\n50,60,sitting\n", {.labelsFor = "walk"});
        User one(scratch.study());
        User other(scratch.study());
        QProcess command;
        for (Micros start = 0; start < 30 * second; start += 3 * second) {
            command.start(cliPath(), {"label", scratch.study(), "walk", "sitting", "--from", toText(start / second + 2),
                                      "--to", toText(start / second + 3)});
            for (const auto &[user, from] : {std::pair(&one, start), {&other, start + second}}) {
                user->document().select({from, from + second});
                user->timeline().labeller().label(1);
            }
            QVERIFY(command.waitForFinished(patience) && command.exitCode() == 0);
        }
        one.document().undo();
        QTRY_COMPARE(other.labels().size(), 30U);
        QTRY_COMPARE(one.labels(), other.labels());
    }

    void keysThemeAndLayoutAreRemembered()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        User user(scratch.study());
        user.choose(Command::EditKeys);
        auto &key = user.find<QKeySequenceEdit>("zoom-in");
        key.setKeySequence(Qt::Key_F);
        user.acceptDialog();
        VERIFY_CONTAINS(user.find<QLabel>("refusal").text(), "is the key of both");
        key.setKeySequence(Qt::Key_I);
        user.acceptDialog();
        user.press(Qt::Key_I);
        QCOMPARE(user.timeline().viewport().range().length(), minute / 2);

        user.choose(Command::DarkTheme);
        QCOMPARE_LT(user.look(User::Captions).pixelColor(400, 2).lightness(), 60);
        user.find<QDockWidget>("activitiesDock").close();
        user.choose(Command::CloseStudy);

        MainWindow later;
        later.show();
        later.openPaths({scratch.study()});
        QCOMPARE(later.commands()[Command::ZoomIn]->shortcut(), QKeySequence(Qt::Key_I));
        QVERIFY(later.commands()[Command::DarkTheme]->isChecked());
        QVERIFY(later.findChild<QDockWidget *>("activitiesDock")->isHidden());
    }

    void everyWorkspaceFitsASmallScreenInEveryLanguage()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 1, minute);
        for (const auto &[language, diary] : {std::pair("de", "Tagebuch"), {"zh_CN", "日记"}, {"en", "Diary"}}) {
            const QList<QTranslator *> before = qApp->findChildren<QTranslator *>();
            const auto restore = qScopeGuard([&, usual = QLocale()] {
                qDeleteAll(qApp->findChildren<QTranslator *>().mid(before.size()));
                QLocale::setDefault(usual);
            });
            useLanguage(QLocale(QString::fromUtf8(language)));
            User user(scratch.study());
            QCOMPARE(user.window().commands()[Command::Diary]->iconText(), QString::fromUtf8(diary));
            for (const Command workspace : {Command::Research, Command::Diary, Command::Annotate}) {
                user.choose(workspace);
                QCOMPARE_LE(user.window().minimumSizeHint().width(), 1366);
                QCOMPARE_LE(user.window().minimumSizeHint().height(), 700);
            }
        }
    }

    void noTwoCommandsShareAKey()
    {
        User user;
        QSet<QKeySequence> keys;
        for (int command = 0; command <= int(Command::About); ++command) {
            for (const QKeySequence &key : user.window().commands()[Command(command)]->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
    }
};
KS_TEST(WindowTest)

} // namespace
} // namespace ks::test

#include "window_test.moc"
