#include "core/base/files.h"
#include "core/simulation/sample_study.h"
#include "tests/widgets/support/user.h"
#include "widgets/window/sample_jobs.h"

#include <QtWidgets>

namespace ks::test {
namespace {

/// 80 s of an accelerometer that bounces during the given stretches.
QByteArray walkingAndResting(const Intervals &walking)
{
    Random random(std::uint32_t(walking.size()));
    QString table = "time (s),acc_x (g),acc_y (g),acc_z (g)\n";
    for (Micros time = 0; time < 80 * second; time += second / 25) {
        const double bounce = itemAt(walking, time) != nullptr ? 0.4 * std::sin(11 * toSeconds(time)) : 0;
        table += csvRow(toSeconds(time), 1 + bounce + random.normal(0.01), bounce / 3 + random.normal(0.01),
                        random.normal(0.01));
    }
    return table.toUtf8();
}

QStringList sentences(User &user)
{
    const QAbstractItemModel &model = *user.find<QListView>("diary").model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, 0).data().toString();
    return texts;
}

void clickRow(QListView &list, int row)
{
    QTest::qWait(20);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
    QTest::qWait(20);
}

class JourneyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void importLabelTrainCaptionAndReopen()
    {
        const Scratch scratch;
        User user;
        user.drop({scratch.write("morning.csv", walkingAndResting({{0, 20 * second}, {40 * second, minute}}))});
        QTRY_VERIFY(user.window().document() != nullptr);
        user.awaitJobs();
        QCOMPARE(user.document().current().recording.name, "morning");
        user.choose(Command::Annotate);

        for (const auto &[from, activity] : {std::pair(0, "pacing"), {20, "resting"}}) {
            user.drag(User::FirstSignal, from, from + 20);
            user.pick("New activity…");
            user.type("name", QString::fromUtf8(activity));
            user.acceptDialog();
            user.drag(User::FirstSignal, from + 40, from + 60);
            user.pick(QString::fromUtf8(activity));
        }
        user.choose(Command::Train);
        QTest::keyClick(&user.find<QComboBox>("kind"), Qt::Key_Down);
        user.find<QSpinBox>("steps").setValue(80);
        user.acceptDialog();
        user.awaitJobs();
        VERIFY_CONTAINS(user.message(), "morning (1 min 20 s): no placement, 3 IMU channels, 25 Hz.");
        QCOMPARE(user.document().models().size(), 1U);

        user.choose(Command::Import);
        QTest::keyClicks(&user.find<QPlainTextEdit>("paths"),
                         scratch.write("evening.csv", walkingAndResting({{30 * second, 55 * second}})));
        user.type("person", "B");
        user.acceptDialog();
        user.awaitJobs();
        QCOMPARE(user.document().current().recording.person, "B");
        user.choose(Command::Caption);
        user.acceptDialog();
        user.awaitJobs();
        user.choose(Command::Diary);
        user.raise("diaryDock");
        user.raise("recordingsDock");
        const QString told = "The person is resting then is pacing and finally is resting";
        QCOMPARE(sentences(user), QStringList{told});

        user.choose(Command::CloseStudy);
        clickRow(user.find<QListView>("recentStudies"), 0);
        QTRY_VERIFY(user.window().document() != nullptr);
        QCOMPARE(sentences(user), QStringList{told});
        VERIFY_NEAR(user.document().current().captions.at(0).actions.at(1).span.start, 30 * second, 2 * second);
        clickRow(user.find<QListView>("recordings"), 1);
        QCOMPARE(user.labels().size(), 4U);
    }

    void theSampleStudyFillsItsDiaryAndSaysThatItIsSimulated()
    {
        User user;
        user.choose(Command::OpenSample);
        user.awaitJobs();
        user.raise("diaryDock");
        user.raise("recordingsDock");
        QCOMPARE(user.document().recordings().size(), 6U);
        QVERIFY(std::ranges::all_of(user.document().recordings(), &Recording::simulated));
        QCOMPARE(user.timeline().rows().size(), 8U);
        QCOMPARE(user.find<QLabel>("simulatedBadge").text(), "Simulated");
        VERIFY_CONTAINS(user.window().windowTitle(), "simulated");
        VERIFY_CONTAINS(user.find<QLabel>("diarySource").text(), "simulated");

        clickRow(user.find<QListView>("recordings"), 5);
        QVERIFY(!user.document().current().predictions.empty());
        QCOMPARE(sentences(user).first(), "Mon 2 Mar 2026");
        QCOMPARE(sentences(user).count("The sensor is not worn"), 2);

        clickRow(user.find<QListView>("diary"), 3);
        const Interval told = user.document().current().captions.at(2).span;
        const Interval shown = user.timeline().viewport().range();
        QCOMPARE(told.clippedTo(shown), told);
        QCOMPARE_LT(shown.length(), 2 * told.length());

        // Rewording needs no new run, and a second visit no new job.
        user.raise("templatesDock");
        user.type("subject", "S6");
        user.choose(Command::CloseStudy);
        user.choose(Command::OpenSample);
        QVERIFY(user.document().jobs().jobs().empty());
        user.raise("diaryDock");
        QVERIFY(sentences(user).first().startsWith("S6 "));
    }
};
KS_TEST(JourneyTest)

} // namespace
} // namespace ks::test

#include "journey_test.moc"
