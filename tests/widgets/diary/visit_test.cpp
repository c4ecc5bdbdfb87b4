#include "core/base/files.h"
#include "core/simulation/sample_study.h"
#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "tests/support/days.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/widgets/support/user.h"
#include "widgets/diary/chart_view.h"

#include <QtWidgets>

namespace ks::test {
namespace {

void awaitFigures(User &user)
{
    QTest::qWait(20);
    QTRY_VERIFY_WITH_TIMEOUT(user.window().commands()[Command::Report]->isEnabled(), 60'000);
    QTest::qWait(20);
}

class VisitTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fromADroppedFileToASignedReport()
    {
        const Scratch colleague;
        addSessions(colleague.study(), 3, 5 * minute);
        Study::open(colleague.study()).db().run("UPDATE recordings SET simulated = 0");
        ask({"train", "classifier", colleague.study(), "--name", "m", "--encoder", "features"});
        ask({"model", "export", colleague.study(), colleague.path("waist.ksmodel")});
        addSimulations(colleague.path("day"), {benchmarkDays(9 * hour, 25)});
        QStringList lines = call({"samples", colleague.path("day"), "benchmark"}).out.split(u'\n', Qt::SkipEmptyParts);
        for (QString &line : lines | std::views::drop(1))
            line = QString::number(1'772'431'200 + line.section(u',', 0, 0).toDouble(), 'f', 2) +
                   line.mid(line.indexOf(u','));

        const Scratch scratch;
        Study::create(scratch.study());
        User user(scratch.study());
        user.drop({scratch.write("day.csv", lines.join(u'\n').toUtf8()), colleague.path("waist.ksmodel")});
        user.awaitJobs();
        awaitFigures(user);
        // With the placement known, the colleague's model takes over from the built-in one.
        VERIFY_CONTAINS(user.find<QLabel>("guessText").text(), "a guess");
        user.find<QComboBox>("guessPlacement").setCurrentText("waist");
        user.find<QPushButton>("guessButton").click();
        user.awaitJobs();
        QCOMPARE(modelBehind(user.document().study(), 1, TierKind::Predictions), "waist");
        awaitFigures(user);

        // A confirmation enters the memory, and leaves the findings whole.
        const Segment longest = std::ranges::max(user.document().current().predictions, {}, [](const Segment &one) {
            return one.activity != 0 ? one.span.length() : 0;
        });
        user.document().reveal(longest.span);
        user.choose(Command::Confirm);
        QTRY_VERIFY_WITH_TIMEOUT(
            user.document().study().db().value<int>("SELECT count(*) FROM episodes WHERE confirmed") > 0, patience);
        QCOMPARE(lengthOf(spansOf(loadSegments(user.document().study(), 1, TierKind::Predictions))), 9 * hour);
        QTRY_COMPARE(user.document().runs().front().finished, true);
        awaitFigures(user);

        user.choose(Command::Report);
        user.type("reviewer", "R");
        user.acceptDialog();
        user.saveAs(scratch.path("day.pdf"));
        VERIFY_CONTAINS(textOfPdf(scratch.path("day.pdf")), "Signed off by R");
        VERIFY_CONTAINS(textOfPdf(scratch.path("day.pdf")), "Sit-to-stands");
        awaitFigures(user);
        VERIFY_CONTAINS(user.find<QLabel>("visitFacts").text(), "signed by R");
    }

    void aStripANumberAndASentenceOpenTheirSignal()
    {
        const Scratch scratch;
        Days{.duration = 2 * day, .labels = routine(2)}.addTo(scratch.study());
        User user(scratch.study());
        user.choose(Command::Diary);
        awaitFigures(user);
        auto &strips = dynamic_cast<ChartView &>(user.find<QWidget>("strips"));
        const QRectF plot = VisitChart::plotIn(strips.placeOfRow(1));
        QTest::mouseClick(&strips, Qt::LeftButton, {},
                          QPointF(plot.left() + plot.width() * 10 / 24, plot.center().y()).toPoint());
        QCOMPARE(user.document().selection(), (Interval{day + 9 * hour + 10 * minute, day + 12 * hour}));
        QTest::keyClick(&strips, Qt::Key_Right);
        QCOMPARE(user.document().selection(), (Interval{day + 12 * hour, day + 12 * hour + 20 * minute}));

        user.find<QTabWidget>("visitTabs").setCurrentIndex(2);
        const auto cell = [&](const QString &title) {
            const QAbstractItemModel &model = *user.find<QTableView>("figures").model();
            int row = 0;
            while (row < model.rowCount() && model.headerData(row, Qt::Vertical) != title)
                ++row;
            return model.index(row, 1);
        };
        user.find<QTableView>("figures").setCurrentIndex(cell("Walking time"));
        QCOMPARE(user.document().selection(), (Interval{9 * hour, 9 * hour + 10 * minute}));
        user.document().select({9 * hour, 9 * hour + 4 * minute});
        user.choose(Command::Correct);
        user.type("typed", "sweep");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(cell("Walking time").data().toString(), "6 min");
        user.choose(Command::Undo);
        QTRY_COMPARE(cell("Walking time").data().toString(), "10 min");

        auto &days = user.find<QListView>("days");
        days.setCurrentIndex(days.model()->index(0, 0));
        QTest::keyClick(&days, Qt::Key_Right);
        QTest::mouseClick(days.viewport(), Qt::LeftButton, {}, days.visualRect(days.model()->index(1, 0)).center());
        QCOMPARE(user.document().selection(), (Interval{0, 7 * hour}));

        user.choose(Command::AskDiary);
        user.type("question", "When did he eat on Tuesday?");
        QTest::keyClick(&user.find<QLineEdit>("question"), Qt::Key_Return);
        QTRY_COMPARE(user.find<QPlainTextEdit>("answer").toPlainText(), "Eating: Tue 3 Mar 2026, 12:00 – 12:20.");
        QTest::mouseClick(user.find<QListView>("answerLinks").viewport(), Qt::LeftButton, {}, {30, 10});
        QCOMPARE(user.document().selection().start, day + 12 * hour);
    }

    void aLongVisitScrolls()
    {
        const Scratch scratch;
        Days days{.duration = 20 * day};
        for (Micros start = hour; start < days.duration - day; start += day)
            days.gaps.push_back({start, start + 23 * hour});
        days.addTo(scratch.study());
        User user(scratch.study());
        user.choose(Command::Diary);
        awaitFigures(user);
        const auto &strips = dynamic_cast<ChartView &>(user.find<QWidget>("strips"));
        QTRY_VERIFY(strips.height() > strips.placeOfRow(19).bottom());
        QCOMPARE_LT(strips.parentWidget()->height(), strips.height());
    }

    void unreviewedOutputLooksDifferent()
    {
        const Scratch scratch;
        Days{}.addTo(scratch.study());
        Study study = Study::open(scratch.study());
        storePredictions(study, beginRun(study, {.task = Task::Apply, .model = "m"}, "cpu"), 1,
                         {{{0, day}, loadOntology(study).find("sitting")}});
        User user(scratch.study());
        user.choose(Command::Diary);
        awaitFigures(user);
        const auto look = [&] {
            auto &strips = dynamic_cast<ChartView &>(user.find<QWidget>("strips"));
            return strips.grab().toImage().pixel(VisitChart::plotIn(strips.placeOfRow(0)).center().toPoint());
        };
        const auto remark = [&] {
            return user.find<QListView>("days").model()->index(0, 0).data(Qt::UserRole).toString();
        };
        const QRgb pale = look();
        VERIFY_CONTAINS(remark(), "not reviewed");
        user.choose(Command::NextDay);
        user.choose(Command::Confirm);
        awaitFigures(user);
        QCOMPARE_LT(qGray(look()), qGray(pale));
        QVERIFY(!remark().contains("not reviewed"));
    }

    void statusRulesExportAndErasure()
    {
        const Scratch scratch;
        Days{.labels = routine(1)}.addTo(scratch.study());
        Days{.name = "short", .person = "B", .duration = 9 * hour}.addTo(scratch.study());
        User user(scratch.study());
        user.choose(Command::Diary);
        awaitFigures(user);
        const QAbstractItemModel &people = *user.find<QListView>("people").model();
        QTRY_COMPARE(people.index(1, 0).data().toString(), "B · Not OK");
        QCOMPARE(people.index(0, 0).data().toString(), "A · Check");

        user.choose(Command::DiaryRules);
        user.find<QDoubleSpinBox>("validHours").setValue(8);
        user.find<QDoubleSpinBox>("validDays").setValue(1);
        user.find<QTabWidget>("ruleTabs").setCurrentIndex(1);
        user.find<QDoubleSpinBox>("amount").setValue(900);
        user.acceptDialog();
        QTRY_COMPARE(people.index(1, 0).data().toString(), "B · OK");
        QCOMPARE(user.find<QTabWidget>("readingTabs").tabText(1), "Flags");

        user.choose(Command::SetStatus);
        user.find<QComboBox>("status").setCurrentIndex(3);
        user.acceptDialog();
        VERIFY_CONTAINS(user.find<QLabel>("refusal").text(), "reason");
        user.type("reason", "worn by the dog");
        user.acceptDialog();
        QTRY_COMPARE(people.index(0, 0).data().toString(), "A · Not OK");

        awaitFigures(user);
        user.choose(Command::ExportVisit);
        user.find<QCheckBox>("pseudonymise").click();
        user.acceptDialog();
        user.saveAs(scratch.path("days.csv"));
        QVERIFY(readFile(scratch.path("days.csv")).contains("\nP-"));

        user.choose(Command::ErasePerson);
        user.type("code", "A");
        user.acceptDialog();
        user.awaitJobs();
        VERIFY_CONTAINS(user.message(), "The person is erased.");
        QCOMPARE(people.rowCount(), 1);
        QCOMPARE(user.document().history().nextUndo(), nullptr);
    }
};
KS_TEST(VisitTest)

} // namespace
} // namespace ks::test

#include "visit_test.moc"
