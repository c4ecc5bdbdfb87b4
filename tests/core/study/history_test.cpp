#include "core/base/error.h"
#include "core/base/random.h"
#include "core/study/decision_store.h"
#include "core/study/history.h"
#include "core/study/integrity.h"
#include "core/study/ontology_revision.h"
#include "core/study/run_store.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

Interval randomSpan(Random &random)
{
    const Micros start = random.between(0, 50);
    return {start * second, (start + random.between(1, 10)) * second};
}

void editAtRandom(Study &study, Random &random)
{
    const std::vector<Activity> activities = loadOntology(study).inTreeOrder();
    const Id activity = random.pick(activities).id;
    const QString word = toText(random.bits());
    const std::vector<std::function<void()>> edits{
        [&] { paintLabel(study, 1, randomSpan(random), activity); },
        [&] { paintLabel(study, 2, randomSpan(random), activity); },
        [&] { removeLabel(study, random.between(1, 40)); },
        [&] { addActivity(study, word, activity); },
        [&] { renameActivity(study, activity, word); },
        [&] { moveActivity(study, activity, random.pick(activities).id); },
        [&] { removeActivity(study, activity); },
        [&] { mergeActivity(study, activity, random.pick(activities).id); },
        [&] { splitActivity(study, activity, word, {random.between(1, 40)}); },
        [&] { groupActivities(study, {activity, random.pick(activities).id}, word); },
        [&] { setNodeSettings(study, activity, {word}); },
        [&] { setPhrase(study, activity, word); },
        [&] { setSentenceTemplate(study, {word}); },
    };
    random.pick(edits)();
}

class HistoryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void paintingEqualsPaintingEachSecond()
    {
        const Scratch scratch;
        scratch.import("a.csv", rampCsv(minute));
        Study study = Study::open(scratch.study());
        const std::vector<Id> activities{addActivity(study, "a"), addActivity(study, "b"), addActivity(study, "c")};
        Random random(3);
        std::vector<Id> expected(60);
        for (int stroke = 0; stroke < 100; ++stroke) {
            const Interval span = randomSpan(random);
            const Id activity = random.pick(activities);
            study.db().transaction([&] { paintLabel(study, 1, span, activity); });
            std::fill(expected.begin() + span.start / second, expected.begin() + span.end / second, activity);
            const Segments labels = loadSegments(study, 1, TierKind::Labels);
            for (Micros index = 0; index < 60; ++index) {
                const Segment *label = itemAt(labels, index * second);
                QCOMPARE(label != nullptr ? label->activity : 0, expected[index]);
            }
        }
        QCOMPARE(checkStudy(study), QStringList());
    }

    void undoAndRedoPassThroughEveryState()
    {
        const Scratch scratch;
        scratch.import("a.csv", rampCsv(minute));
        scratch.import("b.csv", rampCsv(minute + second));
        Study study = Study::open(scratch.study());
        addStarterOntology(study, starterOntology("hapt"));
        const Study observer = Study::open(scratch.study());
        History history(study);
        Random random(4);
        QStringList states{dump(observer)};
        for (int step = 0; step <= 150; ++step) {
            refusalOf([&] {
                history.edit("edit", [&] { step == 100 ? removeRecording(study, 1) : editAtRandom(study, random); });
            });
            if (dump(observer) != states.back())
                states << dump(observer);
        }
        QCOMPARE_GT(states.size(), 80);
        for (qsizetype state = states.size() - 1; state-- > 0;) {
            history.undo();
            QCOMPARE(dump(observer), states[state]);
        }
        QVERIFY(history.nextUndo() == nullptr);
        for (const QString &state : states.mid(1)) {
            history.redo();
            QCOMPARE(dump(observer), state);
        }
    }

    void refreshedPredictionsEqualTheStoredOnes()
    {
        const Scratch scratch;
        scratch.import("walk.csv", rampCsv(minute));
        Study study = Study::open(scratch.study());
        const Id activity = addActivity(study, "a");
        Random random(4);
        Segments known;
        for (int step = 0; step < 300; ++step) {
            const Id run = beginRun(
                study, {.task = Task::Apply, .model = random.chance(0.9) ? QString("m") : QString("n")}, "cpu");
            const Micros start = random.between(0, 50) * second;
            const Interval range{start, start + random.between(1, 9) * second};
            const Segments found = random.chance(0.9) ? Segments{{range, activity}} : Segments();
            random.chance(0.05) ? storePredictions(study, run, 1, found)
                                : amendPredictions(study, run, 1, range, found);
            const Segments before = known;
            const bool changed = refreshPredictions(study, 1, known);
            QCOMPARE(known, loadSegments(study, 1, TierKind::Predictions));
            QCOMPARE(changed, known != before);
            QCOMPARE(lengthOf(unite(spansOf(known), {})), lengthOf(spansOf(known)));
        }
    }

    void aFailedEditLeavesNoTrace()
    {
        const Scratch scratch;
        Study study = Study::create(scratch.study());
        History history(study);
        const auto addTwice = [&] {
            addActivity(study, "Sit down");
            addActivity(study, "sit_DOWN");
        };
        VERIFY_CONTAINS(refusalOf([&] { history.edit("Add", addTwice); }), "already is an activity");
        QCOMPARE(dump(study), "");
        QVERIFY(history.nextUndo() == nullptr);
    }

    void undoNeverOverwritesAnotherWritersLabel()
    {
        const Scratch scratch;
        scratch.import("a.csv", rampCsv(minute));
        Study study = Study::open(scratch.study());
        History history(study);
        const Id activity = addActivity(study, "walking");
        const Id label = paintLabel(study, 1, {0, 9 * second}, activity);
        history.edit("Delete", [&] { removeLabel(study, label); }, {1, {0, 9 * second}});

        Study other = Study::open(scratch.study());
        paintLabel(other, 1, {second, 2 * second}, activity);
        const QString before = dump(other);
        VERIFY_CONTAINS(refusalOf([&] { history.undo(); }), "can no longer be taken back");
        QCOMPARE(dump(other), before);
    }

    void restoringAVersionUndoesAnyRearrangement()
    {
        const Scratch scratch;
        Study study = Study::create(scratch.study());
        addStarterOntology(study, starterOntology("hapt"));
        const Ontology original = loadOntology(study);
        const std::vector<Activity> activities = original.inTreeOrder();
        Random random(11);
        for (int trial = 0; trial < 20; ++trial) {
            study.db().transaction([&] {
                for (int move = 0; move < 10; ++move)
                    refusalOf([&] { moveActivity(study, random.pick(activities).id, random.pick(activities).id); });
                renameActivity(study, random.pick(activities).id, "renamed");
                refusalOf([&] {
                    groupActivities(study, {random.pick(activities).id, random.pick(activities).id}, "new group");
                });
                QCOMPARE_GT(ontologyChanges(original, loadOntology(study)).size(), 1);
                adoptOntology(study, original, Matching::ByIdThenName);
            });
            QCOMPARE(ontologyChanges(original, loadOntology(study)), QStringList());
        }
    }

    void theOntologyStaysATreeThatCoversItsLabels()
    {
        const Scratch scratch;
        scratch.import("a.csv", rampCsv(minute));
        Study study = Study::open(scratch.study());
        const Id group = addActivity(study, "'; DROP TABLE activities; --");
        const Id child = addActivity(study, "walking", group);
        paintLabel(study, 1, {0, second}, child);
        VERIFY_CONTAINS(refusalOf([&] { moveActivity(study, group, child); }), "into itself");
        VERIFY_CONTAINS(refusalOf([&] { removeActivity(study, child); }), "used by 1 label.");
        removeActivity(study, group);
        QCOMPARE(loadOntology(study).children(0), std::vector{child});
    }
};
KS_TEST(HistoryTest)

} // namespace
} // namespace ks::test

#include "history_test.moc"
