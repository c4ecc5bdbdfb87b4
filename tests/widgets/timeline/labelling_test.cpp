#include "tests/widgets/support/user.h"

#include <QComboBox>
#include <QMenu>

namespace ks::test {
namespace {

class LabellingTest : public QObject
{
    Q_OBJECT

    /// The labels on disk, in whole seconds.
    QString stored() const
    {
        const Study study = Study::open(m_scratch->study());
        QStringList labels;
        for (const Segment &label : loadSegments(study, 1, TierKind::Labels))
            labels << fill("%1-%2 %3", std::lround(toSeconds(label.span.start)), std::lround(toSeconds(label.span.end)),
                           segmentName(label, loadOntology(study)));
        return labels.join(", ");
    }

    std::unique_ptr<Scratch> m_scratch;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->import("walk.csv", rampCsv(minute));
        m_scratch->import("labels.csv", "start,end,activity\n10,20,walking\n30,40,sit & <b>rest\n",
                          {.labelsFor = "walk"});
    }

    void aDragAsksForTheActivityAndCommitsAtOnce()
    {
        User user(m_scratch->study());
        user.drag(User::FirstSignal, 25, 15);
        user.pick("sit && <b>rest");
        QCOMPARE(stored(), "10-15 walking, 15-25 sit & <b>rest, 30-40 sit & <b>rest");
        const QImage lane = user.look(User::Labels);
        QCOMPARE(lane.pixelColor(lane.width() * 12 / 60, 2),
                 user.document().colours().of(user.labels().front().activity));

        user.press(QKeySequence::Undo);
        QCOMPARE(stored(), "10-20 walking, 30-40 sit & <b>rest");
        user.choose(Command::Redo);
        QCOMPARE(user.labels().size(), 3U);
    }

    void aChosenActivityLabelsWithoutAsking()
    {
        User user(m_scratch->study());
        QTest::keyClicks(&user.find<QComboBox>("brush"), "w");
        user.drag(User::Labels, 50, 70);
        QCOMPARE(stored(), "10-20 walking, 30-40 sit & <b>rest, 50-60 walking");
        QCOMPARE(user.labels().back().origin, Origin::Person);
    }

    void aNewActivityAndItsLabelAreOneStep()
    {
        User user(m_scratch->study());
        const QString before = dump(user.document().study());
        user.drag(User::Labels, 2, 5);
        user.pick("New activity…");
        user.acceptDialog();
        VERIFY_CONTAINS(user.find<QLabel>("refusal").text(), "needs a name");
        user.type("name", "jumping");
        user.acceptDialog();
        QVERIFY(stored().startsWith("2-5 jumping, "));
        user.choose(Command::Undo);
        QCOMPARE(dump(user.document().study()), before);
    }

    void deleteAndUndoShowWhereTheyAct()
    {
        User user(m_scratch->study());
        user.click(User::Labels, 35);
        user.press(Qt::Key_Delete);
        QCOMPARE(stored(), "10-20 walking");
        user.timeline().viewport().show({0, second});
        VERIFY_CONTAINS(user.window().commands()[Command::Undo]->text(), "Delete the label");
        user.press(QKeySequence::Undo);
        QCOMPARE(user.labels().size(), 2U);
        QVERIFY(user.timeline().viewport().range().contains(35 * second));
    }

    void anEdgeCanBeDragged()
    {
        User user(m_scratch->study());
        user.drag(User::Labels, 19.8, 33);
        QCOMPARE(stored(), "10-33 walking, 33-40 sit & <b>rest");
        user.drag(User::Labels, 10.2, 14);
        QCOMPARE(stored(), "14-33 walking, 33-40 sit & <b>rest");
    }

    void escapeAbandonsADrag()
    {
        User user(m_scratch->study());
        QTest::keyClicks(&user.find<QComboBox>("brush"), "w");
        QWidget *canvas = user.timeline().canvas();
        QTest::mousePress(canvas, Qt::LeftButton, {}, user.pointAt(User::Labels, 45));
        QTest::mouseMove(canvas, user.pointAt(User::Labels, 55));
        user.press(Qt::Key_Escape);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, user.pointAt(User::Labels, 55));
        QCOMPARE(user.labels().size(), 2U);
    }

    void keysAloneRelabel()
    {
        User user(m_scratch->study());
        user.press(Qt::Key_Period);
        user.press(Qt::Key_Period);
        user.press(Qt::Key_L);
        user.pick("walking");
        QCOMPARE(stored(), "10-20 walking, 30-40 walking");
    }
};
KS_TEST(LabellingTest)

} // namespace
} // namespace ks::test

#include "labelling_test.moc"
