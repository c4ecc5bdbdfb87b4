#include "core/study/memory_store.h"
#include "core/study/model_selection.h"
#include "core/study/orientation_store.h"
#include "tests/support/programs.h"
#include "tests/support/turned_sensor.h"
#include "tests/widgets/support/user.h"
#include "widgets/common/placement_box.h"

#include <QtWidgets>

namespace ks::test {
namespace {

void waitForDiary(User &user)
{
    user.awaitJobs();
    QTest::qWait(20);
    QTRY_VERIFY_WITH_TIMEOUT(user.window().commands()[Command::SavePdf]->isEnabled(), 60'000);
}

Mounting loadOpenMounting(User &user)
{
    return loadMounting(user.document().study(), user.document().current().recording.id).value_or(Mounting());
}

QString getPredictingModel(User &user, const QString &recordingName)
{
    const Study &study = user.document().study();
    return modelBehind(study, findRecording(study, recordingName).id, TierKind::Predictions);
}

bool isLabelVisible(User &user, const QString &name)
{
    return user.window().findChild<QLabel *>(name)->isVisible();
}

class BuiltinModelWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void dropOnStartPageGivesAPdfInThreeActions()
    {
        const Scratch scratch;
        User user;
        user.window().resize(1366, 700);
        user.drop({scratch.write("patient.csv", createTurnedSensorCsv(20 * minute))});
        QTRY_VERIFY(user.window().document() != nullptr);
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        // The user does not wait for the model.
        QTRY_VERIFY_WITH_TIMEOUT(user.window().commands()[Command::SavePdf]->isEnabled(), 60'000);
        VERIFY_CONTAINS(user.message(), "Kinescribe/patient");
        user.find<QToolButton>("mainAction").click();
        user.saveAs(scratch.path("report.pdf"));
        for (const QString &expected : QStringList{"built-in model", "(a guess, ", "Walking time", "Wear periods"})
            VERIFY_CONTAINS(textOfPdf(scratch.path("report.pdf")), expected);
        waitForDiary(user);
        QVERIFY(!user.document().current().captions.empty());
        QCOMPARE(user.window().size(), QSize(1366, 700));

        // A second drop of the same file never opens or changes the first study.
        user.choose(Command::CloseStudy);
        user.drop({scratch.path("patient.csv")});
        QTRY_VERIFY(user.window().document() != nullptr);
        QCOMPARE(user.document().study().name(), "patient 2");
        user.awaitJobs();
    }

    void correctingTheGuessRerunsTheModel()
    {
        const Scratch scratch;
        Study::create(scratch.study());
        User user(scratch.study());
        user.drop({scratch.write("a.csv", createTurnedSensorCsv(10 * minute))});
        user.awaitJobs();
        QCOMPARE(getPredictingModel(user, "a"), builtinModelName);
        user.choose(Command::Diary);
        waitForDiary(user);
        VERIFY_CONTAINS(user.find<QLabel>("guessText").text(), "(a guess, ");
        const BodyRegion guessedRegion = loadOpenMounting(user).region;
        user.find<QPushButton>("guessButton").click();
        waitForDiary(user);
        QVERIFY(!loadOpenMounting(user).guessConfidence && !isLabelVisible(user, "guessText"));
        QCOMPARE(loadOpenMounting(user).region, guessedRegion);

        user.choose(Command::Undo);
        waitForDiary(user);
        QVERIFY(loadOpenMounting(user).guessConfidence);
        user.type("guessPlacement", "Left_Forearm");
        user.find<QPushButton>("guessButton").click();
        waitForDiary(user);
        QCOMPARE(loadOpenMounting(user).region, BodyRegion::Wrist);

        user.choose(Command::ConfirmPlacement);
        user.type("placement", "ankle");
        user.acceptDialog();
        waitForDiary(user);
        QVERIFY(user.document().current().predictions.empty());
        QTRY_VERIFY(isLabelVisible(user, "offerText"));
        VERIFY_CONTAINS(user.find<QLabel>("offerText").text(), "its placement is \"ankle\"");
        user.find<QComboBox>("offerPlacement").setCurrentText("right hip");
        user.find<QPushButton>("offerButton").click();
        waitForDiary(user);
        QCOMPARE(loadOpenMounting(user).region, BodyRegion::Trunk);
        QVERIFY(!user.document().current().predictions.empty());
    }

    void marksCorrectTheWearPeriods()
    {
        const Scratch scratch;
        scratch.import("a.csv", createTurnedSensorCsv(40 * minute, 20 * minute), {.placement = "waist"});
        User user(scratch.study());
        user.choose(Command::Diary);
        waitForDiary(user);
        user.find<QPushButton>("offerButton").click();
        waitForDiary(user);
        user.press(QKeySequence("Ctrl+Shift+W"));
        auto &table = user.find<QTableView>("wearPeriods");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        QCOMPARE_GT(table.model()->index(1, 4).data().toString().chopped(1).toInt(), 120);
        table.setCurrentIndex(table.model()->index(1, 0));
        QCOMPARE(user.document().selection(), loadOpenMounting(user).periods.at(1).span);

        user.document().select({minute, 39 * minute});
        user.choose(Command::MarkUnchanged);
        waitForDiary(user);
        QCOMPARE(loadOpenMounting(user).periods.size(), 1U);
        user.choose(Command::Undo);
        waitForDiary(user);
        QCOMPARE(loadOpenMounting(user).periods.size(), 2U);

        user.document().select({minute, 2 * minute});
        user.choose(Command::MarkRemounted);
        waitForDiary(user);
        QTRY_COMPARE(table.model()->rowCount(), 4);
        QCOMPARE(table.model()->headerData(3, Qt::Vertical).toString(), "Mark: put back");
        user.document().select({0, minute});
        user.choose(Command::RemoveOrientationMark);
        VERIFY_CONTAINS(user.message(), "no orientation mark");
        table.setCurrentIndex(table.model()->index(3, 0));
        user.choose(Command::RemoveOrientationMark);
        waitForDiary(user);
        QTRY_COMPARE(table.model()->rowCount(), 2);
    }

    void bannerOffersAKnownPostureWithoutAnAxis()
    {
        const Scratch scratch;
        Study::create(scratch.study());
        User user(scratch.study());
        user.choose(Command::Diary);
        user.choose(Command::Import);
        QTest::keyClicks(&user.find<QPlainTextEdit>("paths"), scratch.write("a.csv", createStationaryCsv(10 * minute)));
        user.find<PlacementBox>("placement").setCurrentText("lower back");
        user.acceptDialog();
        waitForDiary(user);
        QTRY_VERIFY(isLabelVisible(user, "axisText"));
        user.find<QPushButton>("axisButton").click();
        VERIFY_CONTAINS(user.find<QLabel>("evidence").text(), "Drag across");
        user.document().select({minute, 2 * minute});
        user.find<QPushButton>("axisButton").click();
        user.pick("Known posture here: sitting");
        waitForDiary(user);
        QCOMPARE(loadOpenMounting(user).periods.at(0).source, AxisSource::Mark);
        QTRY_VERIFY(!isLabelVisible(user, "axisText"));
    }

    void importSkipsLabelledIncompatibleAndOwnModelRecordings()
    {
        const Scratch scratch;
        addSessions(scratch.study(), 2, 2 * minute);
        Study::open(scratch.study()).db().run("UPDATE recordings SET simulated = 0");
        ask({"train", "classifier", scratch.study(), "--name", "m", "--encoder", "features"});
        User user(scratch.study());
        const auto importFile = [&](const QString &name, const QByteArray &content, const QString &placement) {
            user.choose(Command::Import);
            QTest::keyClicks(&user.find<QPlainTextEdit>("paths"), scratch.write(name + ".csv", content));
            user.find<PlacementBox>("placement").setCurrentText(placement);
            user.acceptDialog();
            user.awaitJobs();
            return getPredictingModel(user, name);
        };
        const auto getDefaultModel = [&](Command command) {
            user.choose(command);
            const QString name = user.find<QComboBox>("model").currentData().toString();
            user.find<QDialog>().reject();
            return name;
        };
        QCOMPARE(importFile("own", createStationaryCsv(minute), "waist"), QString());
        QCOMPARE(getDefaultModel(Command::Classify), "m");
        QCOMPARE(getDefaultModel(Command::Caption), builtinModelName);
        QCOMPARE(importFile("ankle", createStationaryCsv(2 * minute), "ankle"), QString());
        QCOMPARE(importFile("labelled",
                            createStationaryCsv(3 * minute).replace("\n", ",sitting\n").replace("),sitting", "),label"),
                            "hip"),
                 QString());
        QCOMPARE(user.labels().size(), 1U);
        QCOMPARE(importFile("hip", createTurnedSensorCsv(4 * minute), "hip"), builtinModelName);
        QCOMPARE(getDefaultModel(Command::Classify), builtinModelName);

        user.document().open(findRecording(user.document().study(), "labelled").id);
        user.choose(Command::Classify);
        user.acceptDialog();
        user.awaitJobs();
        QCOMPARE(getPredictingModel(user, "labelled"), builtinModelName);
    }

    void whyMemoryAndTheQueueUseTheBuiltinModel()
    {
        const Scratch scratch;
        scratch.import("a.csv", createTurnedSensorCsv(10 * minute), {.placement = "waist"});
        ask({"classify", scratch.study()});
        User user(scratch.study());
        const Study &study = user.document().study();
        const auto countConfirmed = [&] {
            return std::ranges::count(loadEpisodes(study, findBuiltinModelId(study), "a"), true, &Episode::confirmed);
        };
        user.choose(Command::NextSuggestion);
        QVERIFY(!user.document().selection().empty());

        user.choose(Command::Diary);
        waitForDiary(user);
        const Segment segment =
            std::ranges::max(user.document().current().predictions, {}, [](const Segment &candidate) {
                return candidate.activity != 0 ? candidate.span.length() : 0;
            });
        user.document().reveal(segment.span);
        user.choose(Command::Confirm);
        QTRY_VERIFY_WITH_TIMEOUT(countConfirmed() > 0, 60'000);

        user.choose(Command::Research);
        auto &tabs = user.find<QTabWidget>("insights");
        VERIFY_CONTAINS(User::find<QLabel>(*tabs.currentWidget(), "insightStatus").text(), "of the study's own");
        tabs.setCurrentIndex(1);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QTreeWidget>("whySteps").topLevelItemCount() > 0, 60'000);
        VERIFY_CONTAINS(User::find<QLabel>(*tabs.currentWidget(), "insightStatus").text(), "built-in model");
        tabs.setCurrentIndex(4);
        QTRY_VERIFY(user.find<QAbstractItemView>("episodes").model()->rowCount() > 0);
    }
};
KS_TEST(BuiltinModelWindowTest)

} // namespace
} // namespace ks::test

#include "builtin_model_window_test.moc"
