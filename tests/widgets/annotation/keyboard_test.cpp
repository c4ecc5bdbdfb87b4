#include "core/annotation/team.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/study/ontology_store.h"
#include "core/study/run_store.h"
#include "core/study/segment_store.h"
#include "tests/widgets/support/user.h"
#include "widgets/annotation/video_panel.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace ks::test {
namespace {

void press(User &user, const QString &keys)
{
    for (const QString &key : keys.split(u' '))
        user.press(QKeySequence(key));
}

class KeyboardTest : public QObject
{
    Q_OBJECT

    QString stored() const { return Stored(m_scratch->study()).labels.join(", "); }

    std::unique_ptr<Scratch> m_scratch;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->import("walk.csv", rampCsv(minute));
        m_scratch->import("labels.csv", "start,end,activity\n10,20,walking\n30,40,sitting\n", {.labelsFor = "walk"});
    }

    void splitJoinNudgeAndFillAGap()
    {
        User user(m_scratch->study());
        user.timeline().viewport().movePlayhead(14 * second);
        press(user, "S 2");
        QCOMPARE(stored(), "10-14 walking, 14-20 sitting, 30-40 sitting");
        press(user, "J Shift+Right Alt+Left");
        QCOMPARE(stored(), "10-13.8 walking, 13.8-40.2 sitting");
        press(user, "G /");
        user.type("typed", "wal");
        user.press(Qt::Key_Return);
        QCOMPARE(stored(), "10-13.8 walking, 13.8-40.2 sitting, 40.2-60 walking");
        press(user, "Q Q");
        QCOMPARE(user.timeline().viewport().playhead(), 10 * second);
    }

    void markingWhilePlayingChainsAndEscapeStoresNothing()
    {
        User user(m_scratch->study());
        const QString before = dump(user.document().study());
        press(user, "> > M Space");
        QTRY_VERIFY(user.document().selection().length() > second / 4);
        press(user, "Esc 1 Space");
        QCOMPARE(dump(user.document().study()), before);

        user.timeline().viewport().movePlayhead(45 * second);
        press(user, "M PgDown PgDown 1 PgDown 2 Esc");
        QVERIFY2(stored().endsWith("45-45.4 walking, 45.4-45.6 sitting"), qPrintable(stored()));
    }

    void tiersKeepTheirFormsApartFromTheLabels()
    {
        User user(m_scratch->study());
        for (const int form : {1, 2, 3}) {
            user.press(Qt::CTRL | Qt::Key_P);
            user.type("typed", "add tier");
            user.press(Qt::Key_Return);
            user.type("name", fill("t%1", form));
            user.find<QComboBox>("form").setCurrentIndex(form);
            user.acceptDialog();
        }
        user.drag(User::FirstSignal + 2, 5, 15);
        user.type("text", "stumbles");
        user.acceptDialog();
        user.window().activateWindow();
        user.timeline().setFocus();
        user.timeline().viewport().movePlayhead(3 * second);
        press(user, "Esc Up 1 Up");
        user.document().select({0, 20 * second});
        press(user, "1 2");
        const std::vector<Tier> tiers = loadTiers(Study::open(m_scratch->study()), 1);
        QCOMPARE(tiers.at(0).rows(), (std::vector{0, 1}));
        QCOMPARE(tiers.at(1).marks.at(0).span, (Interval{3 * second, 3 * second + 1}));
        QCOMPARE(tiers.at(2).marks.at(0).text, "stumbles");
        QCOMPARE(stored(), "10-20 walking, 30-40 sitting");
    }

    void theScreenEqualsTheDiskAfterAnyEditsAndUndos()
    {
        User user(m_scratch->study());
        Random random(9);
        for (int step = 0; step < 150; ++step) {
            const Micros start = random.between(0, 55) * second;
            if (random.chance(0.3)) {
                random.chance(0.6) ? user.document().undo() : user.document().redo();
            } else {
                user.document().select({start, start + random.between(1, 5) * second});
                user.timeline().labeller().label(random.between(1, 2));
                user.timeline().labeller().splitAt(start + second / 2);
            }
            QCOMPARE(user.labels(), loadSegments(user.document().study(), 1, TierKind::Labels));
        }
        QCOMPARE(user.message(), "");
    }

    void theTableFiltersAndRelabelsInOneStep()
    {
        User user(m_scratch->study());
        auto &table = user.find<QTableView>("segments");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        user.type("segmentFilter", "SIT >5");
        QTRY_COMPARE(table.model()->rowCount(), 1);
        table.selectAll();
        user.find<QPushButton>("relabelChosen").click();
        QTRY_COMPARE(QApplication::activeWindow(), QApplication::activeModalWidget());
        user.type("typed", "walk");
        user.press(Qt::Key_Return);
        QCOMPARE(stored(), "10-20 walking, 30-40 walking");
        user.find<QTabWidget>("annotationTabs").setCurrentIndex(5);
        const QAbstractItemModel &history = *user.find<QTableView>("audit").model();
        QTRY_VERIFY(history.index(0, 2).data().toString().startsWith("Label segments (1) as \"walking\" in walk"));
    }

    void disagreementsAreSettledOneByOne()
    {
        Study study = Study::open(m_scratch->study());
        handOut(study, loadRecordings(study), m_scratch->path("ana"));
        Study theirs = Study::open(m_scratch->path("ana"));
        paintLabel(theirs, 1, {10 * second, 25 * second}, 1);
        mergeBack(study, theirs, "Ana");
        User user(m_scratch->study());
        press(user, "Shift+D Shift+W Shift+Q");
        QCOMPARE(stored(), "10-20 walking, 20-25 walking, 30-40 sitting");
        QCOMPARE(user.find<QLabel>("teamStatus").text(), "To settle: 0");
    }

    void theDialogsExportHandOutAndMerge()
    {
        User user(m_scratch->study());
        user.choose(Command::ExportLabels);
        user.acceptDialog();
        user.saveAs(m_scratch->path("out.csv"));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(m_scratch->path("out.csv"))), "10,20,walking");

        user.choose(Command::HandOut);
        user.acceptDialog();
        user.saveAs(m_scratch->path("part"));
        Study part = Study::open(m_scratch->path("part"));
        paintLabel(part, 1, {0, 5 * second}, 1);
        user.choose(Command::MergeBack);
        user.saveAs(m_scratch->path("part"));
        user.type("annotator", "B");
        user.acceptDialog();
        QCOMPARE(user.document().current().tiers.at(0).title(), "Labels (B)");
    }

    void theQueueAcceptsRejectsAndLearnsFromACorrection()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 3, 4 * minute);
        Study study = Study::open(scratch.study());
        for (const Segment &label : loadSegments(study, 1, TierKind::Labels))
            removeLabel(study, label.id);
        for (const Task task : {Task::Train, Task::Apply})
            QCOMPARE(
                runInWorker({.task = task, .study = scratch.study(), .model = "m", .encoder = EncoderKind::Features})
                    .state,
                Job::State::Done);
        User user(scratch.study());
        user.document().open(1);
        const auto confirmed = [&] { return study.db().value<int>("SELECT count(*) FROM episodes WHERE confirmed"); };
        press(user, "R");
        const Place rejected{user.document().current().recording.id, user.document().selection()};
        press(user, "Backspace");
        QVERIFY(user.document().selection() != rejected.span);
        QVERIFY(loadLabelsIn(study, rejected.recording, rejected.span).first.empty());

        const Segment longest =
            std::ranges::max(loadSegments(study, 1, TierKind::Predictions), {}, [&](const Segment &found) {
                return found.span == rejected.span ? 0 : found.span.length();
            });
        user.document().show({1, longest.span});
        user.timeline().labeller().label(
            loadOntology(study).find(longest.activity == loadOntology(study).find("sitting") ? "walking" : "sitting"));
        QTRY_VERIFY_WITH_TIMEOUT(confirmed() > 0, patience);

        press(user, "Shift+A");
        const Segments labels = loadSegments(study, 1, TierKind::Labels);
        QCOMPARE(std::ranges::count(labels, Origin::Person, &Segment::origin), 1);
        QCOMPARE_GT(std::ranges::count(labels, Origin::Accepted, &Segment::origin), 3);
    }

    void acceptingTakesWhatTheLaneShowsAfterARescoring()
    {
        Study study = Study::open(m_scratch->study());
        const auto suggest = [&](const QString &activity) {
            storePredictions(study, beginRun(study, {.task = Task::Apply, .model = "m"}, "cpu"), 1,
                             {{{45 * second, 55 * second}, loadOntology(study).find(activity), 0.6}});
        };
        suggest("walking");
        User user(m_scratch->study());
        press(user, "R");
        suggest("sitting");
        QTRY_COMPARE(user.document().current().predictions.at(0).activity, loadOntology(study).find("sitting"));
        press(user, "A");
        QCOMPARE(user.labels().at(2).activity, loadOntology(study).find("sitting"));
    }

    void altAndADigitReachTheSecondTenActivities()
    {
        Study study = Study::open(m_scratch->study());
        for (int number = 3; number <= 20; ++number)
            addActivity(study, fill("task%1", number));
        User user(m_scratch->study());
        press(user, "G Alt+1 G Alt+0");
        QCOMPARE(stored(), "0-10 task11, 10-20 walking, 20-30 task20, 30-40 sitting");
    }

    void aVideoStepsByFrameAndCanGoMissing()
    {
        // Ten frames a second, each brighter than the last.
        QByteArray film = "YUV4MPEG2 W32 H32 F10:1 Ip A1:1 C420\n";
        for (int frame = 0; frame < 50; ++frame)
            film += "FRAME\n" + QByteArray(1024, char(20 + 4 * frame)) + QByteArray(512, char(128));
        Study study = Study::open(m_scratch->study());
        setVideo(study, 1, {m_scratch->write("a.y4m", film), Alignment::through({{0, 2 * second}})});
        {
            User user(m_scratch->study());
            auto &video = dynamic_cast<VideoPanel &>(user.find<QWidget>("video"));
            user.timeline().viewport().movePlayhead(3'050'000);
            QTRY_COMPARE(video.frameOnShow().start, second);
            for (const auto &[key, frame] :
                 {std::pair("PgDown", 11), {"PgDown", 12}, {"PgUp", 11}, {"PgUp", 10}, {"PgUp", 9}}) {
                press(user, QString::fromUtf8(key));
                QTRY_COMPARE(video.frameOnShow().start, frame * second / 10);
            }
        }
        QVERIFY(QFile::rename(m_scratch->path("a.y4m"), m_scratch->path("b.y4m")));
        User user(m_scratch->study());
        user.choose(Command::LinkVideo);
        auto &chooser = user.find<QFileDialog>();
        User::find<QLineEdit>(chooser, "fileNameEdit").setText(m_scratch->path("b.y4m"));
        static_cast<QDialog &>(chooser).accept();
        QTRY_COMPARE(loadVideo(study, 1), (VideoLink{m_scratch->path("b.y4m"), Alignment::through({{0, 2 * second}})}));
        QCOMPARE(user.labels().size(), 2U);
    }
};
KS_TEST(KeyboardTest)

} // namespace
} // namespace ks::test

#include "keyboard_test.moc"
