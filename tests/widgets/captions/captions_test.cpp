#include "core/study/ontology_store.h"
#include "core/study/segment_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"
#include "tests/widgets/support/user.h"
#include "widgets/captions/clip_view.h"
#include "widgets/common/card_list.h"
#include "widgets/timeline/line_chart.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace ks::test {
namespace {

class CaptionsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() { addSessions(m_scratch.study(), 4, 2 * minute); }

    void aTrainingIsWatchedStoppedAndResumed()
    {
        User user(m_scratch.study());
        user.choose(Command::Train);
        user.find<QComboBox>("kind").setCurrentIndex(int(ModelKind::Captioner));
        user.find<QSpinBox>("steps").setValue(200);
        user.acceptDialog();
        const auto &chart = user.find<LineChart>("curves");
        QTRY_COMPARE_WITH_TIMEOUT(chart.lines().size(), 2U, patience);
        auto &button = user.find<QPushButton>("stopOrResume");
        QTest::mouseClick(&button, Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(button.text(), "Resume", patience);
        QVERIFY(user.document().models().empty());
        QTest::mouseClick(&button, Qt::LeftButton);
        user.awaitJobs();
        VERIFY_CONTAINS(user.message(), "Resumed from step");
        QCOMPARE(chart.lines().front().points.back().x(), 200.0);
    }

    void aCorrectedCaptionSurvivesRewording()
    {
        runInWorker(
            {.task = Task::Apply, .kind = ModelKind::Captioner, .study = m_scratch.study(), .model = "captioner"});
        User user(m_scratch.study());
        user.choose(Command::Diary);
        const QAbstractItemModel &diary = *user.find<QListView>("diary").model();
        const auto rowsWith = [&](const QString &text) {
            return diary.match(diary.index(0, 0), Qt::DisplayRole, text, -1, Qt::MatchContains).size();
        };
        user.document().select(user.document().current().captions.front().span);
        user.choose(Command::WriteCaption);
        user.type("caption", "the person <b>walks</b> with a stick");
        VERIFY_CONTAINS(user.find<QLabel>("understood").text(), "walking");
        user.acceptDialog();
        user.raise("templatesDock");
        user.type("subject", "the resident");
        user.press(Qt::Key_Return);
        QCOMPARE(rowsWith("The person <b>walks</b> with a stick"), 1);
        QCOMPARE(rowsWith("The person"), 1);
        QCOMPARE_GT(rowsWith("The resident"), 0);
        user.choose(Command::Undo);
        user.choose(Command::Undo);
        QCOMPARE(rowsWith("stick"), 0);
    }

    void aDisagreementIsFlaggedAndFound()
    {
        Study study = Study::open(m_scratch.study());
        const Recording recording = findRecording(study, "s1");
        storePredictions(study, beginRun(study, {.task = Task::Apply, .model = "other"}, "cpu"), recording.id,
                         {{recording.extent(), addActivity(study, "juggling")}});
        User user(m_scratch.study());
        user.choose(Command::Diary);
        user.choose(Command::NextDispute);
        QCOMPARE(user.document().selection(), user.document().current().disputes.at(0).span);
        VERIFY_CONTAINS(user.find<QListView>("diary").currentIndex().data(AlertRole).toString(),
                        "the classifier says juggling");
    }

    void aWordShowsItsAttentionAndTheClipItsSignal()
    {
        runInWorker({.task = Task::Evaluate,
                     .kind = ModelKind::Captioner,
                     .study = m_scratch.study(),
                     .people = {"P4"},
                     .trainingSteps = 60});
        User user(m_scratch.study());
        user.choose(Command::Research);
        user.raise("comparisonDock");
        auto &list = user.find<QListView>("clips");
        QCOMPARE(list.model()->rowCount(), 4);
        list.setCurrentIndex(list.model()->index(3, 0));
        auto &view = user.find<ClipView>("clip");
        const QImage plain = view.grab(view.signalRect()).toImage();
        QTest::mouseMove(&view, view.placeOfWord(2).center());
        QTRY_VERIFY(view.grab(view.signalRect()).toImage() != plain);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.signalRect().center());
        QCOMPARE(user.document().current().recording.name, "s4");
        QCOMPARE(user.document().selection().length(), 30 * second);
    }

    void aDroppedModelIsImported()
    {
        const QString file = m_scratch.path("colleague.ksmodel");
        runInWorker({.task = Task::Export, .study = m_scratch.study(), .modelFile = file});
        const Scratch clinic;
        Study::create(clinic.study());
        User user(clinic.study());
        user.drop({file});
        QTRY_COMPARE_WITH_TIMEOUT(user.document().models().size(), 1U, patience);
        user.awaitJobs();
        VERIFY_CONTAINS(user.message(), "Streams: waist");
        QVERIFY(user.document().ontology().find("walking") != 0);
    }
};
KS_TEST(CaptionsTest)

} // namespace
} // namespace ks::test

#include "captions_test.moc"
