#include "core/base/files.h"
#include "core/base/random.h"
#include "tests/support/days.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QThread>
#include <csignal>
#include <filesystem>
#include <sys/resource.h>
#include <unistd.h>

namespace ks::test {
namespace {

/// Runs the command line, and kills it with its worker after so many microseconds, unless that is negative.
bool survives(const QStringList &words, qint64 delay)
{
    QProcess process;
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(cliPath(), words);
    if (process.waitForStarted() && delay >= 0) {
        QThread::usleep(delay);
        kill(-pid_t(process.processId()), SIGKILL);
    }
    return process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

class FaultsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aKillLosesNoAcknowledgedEdit()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, 2 * minute);
        scratch.import("walk.csv", rampCsv(20 * minute));
        Random random(1);
        QStringList acknowledged;
        std::array<qint64, 4> longest{};
        int killed = 0;
        for (int round = -4; round < rounds(16); ++round) {
            const auto kind = std::size_t(round + 4) % 4;
            const int at = 2 * (round + 4);
            const QString old = scratch.path(fill("old%1", at));
            std::filesystem::copy(sourcePath("tests/core/study/format-2").toStdString(), old.toStdString(),
                                  std::filesystem::copy_options::recursive);
            const std::array<QStringList, 4> calls{
                QStringList{"label", scratch.study(), "walk", "sitting", "--from", toText(at), "--to", toText(at + 1)},
                {"import", scratch.study(),
                 scratch.write(fill("r%1.csv", at), rampCsv(kind == 1 ? (600 + at) * second : 0))},
                {"train", "classifier", scratch.study(), "--name", "m", "--steps", "5", "--exclude-people", "walk"},
                {"info", old}};
            // The first round of each kind runs whole, and shows how long it takes.
            QElapsedTimer timer;
            timer.start();
            const bool done =
                survives(calls.at(kind), round < 0 ? -1 : random.between(longest.at(kind) / 3, longest.at(kind)));
            QVERIFY(done || round >= 0);
            longest.at(kind) = round < 0 ? timer.nsecsElapsed() / 1000 : longest.at(kind);
            killed += done ? 0 : 1;
            if (done && kind == 0)
                acknowledged << fill("%1-%2 sitting", at, at + 1);

            QCOMPARE(call({"check", kind == 3 ? old : scratch.study()}).out, "The study is whole.\n");
            QCOMPARE(Stored(old, "imu").labels.size(), 4);
            const QStringList labels = Stored(scratch.study(), "walk").labels;
            QVERIFY(std::ranges::all_of(acknowledged, [&](const QString &label) { return labels.contains(label); }));
        }
        qInfo("%d of %d runs were killed before their end", killed, rounds(16));
    }

    void aFullDiskRefusesAndLosesNothing()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        Random random(2);
        QString noise = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
        for (int row = 0; row < 100'000; ++row)
            noise += csvRow(row / 50.0, random.normal(1), random.normal(1), random.normal(1));
        const QString before = dump(Study::open(scratch.study()));
        // To a program, a limit on the size of files is a disk that fills.
        const auto limited = [](int blocks, const QStringList &words) {
            return run("sh",
                       QStringList{"-c", fill(R"(trap '' XFSZ; ulimit -f %1; exec "$@")", blocks), "sh", cliPath()} +
                           words);
        };
        const Reply import = limited(600, {"import", scratch.study(), scratch.write("noise.csv", noise.toUtf8())});
        QCOMPARE(import.status, 1);
        VERIFY_CONTAINS(import.errors, "disk");
        QCOMPARE(limited(8, {"label", scratch.study(), "walk", "sitting", "--from", "0", "--to", "1"}).status, 1);
        QCOMPARE(dump(Study::open(scratch.study())), before);
        QCOMPARE(call({"check", scratch.study()}).status, 0);
    }

    void aFileThatDoesNotFitLeavesTheOldOne()
    {
        const Scratch scratch;
        const QString path = scratch.write("labels.csv", "old");
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            const QByteArray content(random.between(2, 40'000), 'x');
            const rlimit less{rlim_t(random.between(0, content.size() - 1)), limit.rlim_max};
            setrlimit(RLIMIT_FSIZE, &less);
            const QString refusal = refusalOf([&] { writeFile(path, content); });
            setrlimit(RLIMIT_FSIZE, &limit);
            VERIFY_CONTAINS(refusal, "File too large");
            QCOMPARE(readFile(path), "old");
        }
    }

    void aHandOutThatFailsTakesBackOnlyItsOwn()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        QDir(scratch.path("study/signals")).removeRecursively();
        QVERIFY(QDir().mkpath(scratch.path("part/.git")));
        VERIFY_CONTAINS(call({"hand-out", scratch.study(), scratch.path("part"), "walk"}).errors, "Cannot read");
        QCOMPARE(QDir(scratch.path("part")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{".git"});
    }

    void aReadOnlyStudyOfAnyFormatIsReadAndLeftAlone()
    {
        const Scratch scratch;
        Days{.duration = 9 * hour}.addTo(scratch.study());
        std::filesystem::copy(sourcePath("tests/core/study/format-2").toStdString(), scratch.path("old").toStdString(),
                              std::filesystem::copy_options::recursive);
        run("chmod", {"-R", "a-w", scratch.study(), scratch.path("old")});
        const auto writableAgain = qScopeGuard([&] { run("chmod", {"-R", "u+w", scratch.path(".")}); });
        // Root may write anywhere unless it gives that right up.
        const auto asUser = [](const QStringList &words) {
            return geteuid() != 0 ? call(words)
                                  : run("setpriv", QStringList{"--bounding-set=-dac_override",
                                                               "--inh-caps=-dac_override", cliPath()} +
                                                       words);
        };
        const QByteArray before = readFile(scratch.path("old/study.db"));
        VERIFY_CONTAINS(asUser({"summary", scratch.study(), "--person", "A"}).out, "9 h");
        VERIFY_CONTAINS(asUser({"recording", scratch.path("old"), "imu"}).out, "sitting");
        VERIFY_CONTAINS(asUser({"label", scratch.study(), "week", "sitting", "--from", "0", "--to", "1"}).errors,
                        "read-only");
        VERIFY_CONTAINS(asUser({"train", "classifier", scratch.study(), "--name", "m"}).errors, "read-only");
        QCOMPARE(readFile(scratch.path("old/study.db")), before);
    }

    void aDamagedModelIsNamedAndADamagedDatabaseRestored()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 1, 2 * minute);
        ask({"train", "classifier", scratch.study(), "--name", "m", "--encoder", "features"});
        const QString model = QDir(scratch.path("study/models")).entryInfoList(QDir::Files).at(0).filePath();
        writeFile(model, readFile(model).chopped(9));
        VERIFY_CONTAINS(call({"classify", scratch.study(), "--model", "m"}).errors,
                        "The model \"m\" is missing or damaged");
        VERIFY_CONTAINS(call({"restore", scratch.study()}).errors, "sound");

        const QStringList labels = Stored(scratch.study()).labels;
        Study::open(scratch.study()).backUp();
        scratch.write("study/backups/study-9999.db", "newer, and broken too");
        scratch.write("study/study.db", QByteArray(9000, 'x'));
        QCOMPARE(call({"restore", scratch.study()}).status, 0);
        QCOMPARE(Stored(scratch.study()).labels, labels);
    }
};
KS_TEST(FaultsTest)

} // namespace
} // namespace ks::test

#include "faults_test.moc"
